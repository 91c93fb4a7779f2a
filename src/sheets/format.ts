import { z } from 'zod';
import { refuse, type Result } from '../common/refusal.ts';
import { HEADING } from './heading.ts';
import { conform } from './json.ts';

const Heading = z.object({ strayshot: z.literal(HEADING.strayshot), format: z.unknown() });

export const isExport = (json: unknown): json is z.output<typeof Heading> => Heading.safeParse(json).success;

/** Reads the part of an export that `schema` describes. */
export function readExport<T>(schema: z.ZodType<T>, json: unknown): Result<T> {
  if (!isExport(json)) return refuse('That is not the JSON file that /encounter export makes.');
  return json.format === HEADING.format
    ? conform(schema, json, 'In the export')
    : refuse(
        `This Strayshot reads exports of format ${HEADING.format}, and that file gives another. If it is newer, update the bot.`,
      );
}
