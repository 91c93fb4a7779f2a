import { splitNotes } from '../common/names.ts';
import type { Result } from '../common/refusal.ts';
import { readName } from '../encounter/actions/fields.ts';
import { cleanName, overlong } from '../encounter/lookup.ts';
import { LIMITS } from '../encounter/state.ts';

/** One that is too long loses what is in brackets, then its last words. It keeps the number it ends on. */
export function shortName(long: string): Result<string> {
  if (!overlong(cleanName(long))) return readName(long);
  const number = / \d{1,3}$/.exec(cleanName(long))?.[0] ?? '';
  const stem = cleanName(splitNotes(long).name) || cleanName(long);
  const letters = Array.from(stem.endsWith(number) ? stem.slice(0, stem.length - number.length) : stem);
  const room = LIMITS.name - number.length;
  const lastSpace = letters.length > room ? letters.lastIndexOf(' ', room) : room;
  return readName(letters.slice(0, lastSpace > 0 ? lastSpace : room).join('') + number);
}
