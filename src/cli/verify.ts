import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { refuse, refused, type Result } from '../common/refusal.ts';
import { readExport } from '../sheets/format.ts';
import { conform, parseJson, whole } from '../sheets/json.ts';
import { textOf } from '../sheets/text.ts';
import { tallyText, verify, type Throws } from '../sheets/verify.ts';

const Draws = z.array(z.tuple([whole(1, 2 ** 32), z.int()]));

const Log = z.array(
  z.object({
    number: z.int(),
    interactionId: z.string(),
    draws: Draws,
    entered: Draws,
    final: z.boolean().optional(),
  }),
);

const Export = z.object({
  dice: z.object({ commitment: z.string(), secret: z.string().nullable(), entries: z.int() }),
  log: Log,
  logFiles: z.array(z.string().regex(/^[\w.-]+$/)).default([]),
});

async function jsonAt(path: string, decode: (bytes: Uint8Array) => string): Promise<Result<unknown>> {
  try {
    const text = decode(await readFile(path));
    return /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  } catch (error) {
    return refuse(`I cannot read ${path}: ${(error as Error).message}`);
  }
}

/** A long log comes in files of its own, beside the export. */
async function* pagesOf(
  { log, logFiles }: z.output<typeof Export>,
  folder: string,
): AsyncGenerator<Result<Throws[]>> {
  yield log;
  for (const name of logFiles) {
    const json = await jsonAt(join(folder, name), (bytes) => gunzipSync(bytes).toString());
    yield refused(json) ? json : conform(Log, json, `In ${name}, entry`);
  }
}

/** Prints the verdict on an exported log that passes, and refuses any other. */
export async function verifyFile(path: string): Promise<Result<void>> {
  const json = await jsonAt(path, textOf);
  const file = refused(json) ? json : readExport(Export, json);
  if (refused(file)) return file;
  const tally = await verify(file.dice, pagesOf(file, dirname(path)));
  if (refused(tally)) return refuse(`Not verified. ${tally.reason}`);
  return console.log(`Verified. ${tallyText(tally)}
Check in the channel that the encounter ended at #${tally.entries}, and began with this commitment:
${file.dice.commitment}`);
}
