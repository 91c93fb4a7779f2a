import { z } from 'zod';
import { refuse, refused, type Result } from '../common/refusal.ts';

export function parseJson(text: string): Result<unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(`That file is cut short or damaged (${(error as Error).message}). Export it again.`);
  }
}

export const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);

/** Counts before it reads, so that a huge list costs nothing. */
export const listOf = <T extends z.ZodType>(item: T, most: number): z.ZodType<z.output<T>[]> =>
  z.array(z.unknown()).max(most).pipe(z.array(item));

/** Makes one of the game's own readers a step of a schema. */
export const readBy =
  <T, U>(read: (value: T) => Result<U>) =>
  (value: T, context: z.RefinementCtx): U => {
    const result = read(value);
    if (!refused(result)) return result;
    context.addIssue({ code: 'custom', message: result.reason });
    return z.NEVER;
  };

/** A refusal starts with `where`, then gives the path to the first fault. Lists are counted from 1. */
export function conform<T>(schema: z.ZodType<T>, value: unknown, where: string): Result<T> {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  const steps = path.map((step) => (typeof step === 'number' ? ` ${step + 1}` : `, ${String(step)}`));
  return refuse(`${where}${steps.join('')}: ${message.replace(/\.?$/, '.')}`);
}
