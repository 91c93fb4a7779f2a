import { distance } from 'fastest-levenshtein';
import { refuse, type Result } from './refusal.ts';
import { fold, series } from './text.ts';

interface Named {
  readonly name: string;
}

export function exactly<T extends Named>(items: readonly T[], typed: string): T | undefined {
  const wanted = fold(typed);
  return items.find((item) => fold(item.name) === wanted);
}

/** An exact match wins, then a unique prefix. Several matches are a question, and none is undefined. */
export function match<T extends Named>(items: readonly T[], typed: string): Result<T | undefined> {
  const wanted = fold(typed);
  if (wanted === '') return undefined;
  // A number is whole: Orc 1 is not the start of Orc 10.
  const starts = (name: string): boolean =>
    name.startsWith(wanted) && !/^\d\d/.test(name.slice(wanted.length - 1));
  const starting = items.filter((item) => starts(fold(item.name)));
  if (starting.length < 2) return starting[0];
  const names = starting.map((item) => item.name);
  return exactly(starting, typed) ?? refuse(`Which one is “${typed}”: ${series(names, 'or')}?`);
}

const letters = (text: string): string => Array.from(text).sort().join('');

/** Two neighbors swapped is one slip of the finger, though it is two edits. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}

/** The names one slip away from what was typed; two, for names of over five letters. */
export function nearMisses(items: readonly Named[], typed: string): string[] {
  const wanted = fold(typed);
  const isNear = (name: string): boolean => slipsBetween(name, wanted) <= (name.length > 5 ? 2 : 1);
  return items.map((item) => item.name).filter((name) => isNear(fold(name)));
}

/** Like `match`, for a name that has to exist. `kind` completes "There is no …". */
export function find<T extends Named>(items: readonly T[], typed: string, kind: string): Result<T> {
  const found = match(items, typed);
  if (found) return found;
  const names = items.map((item) => item.name);
  const near = [
    ...new Set([...nearMisses(items, typed), ...names.filter((name) => fold(name).includes(fold(typed)))]),
  ];
  const all = series(names, 'or', 12);
  const hint = near.length > 0 ? ` Did you mean ${series(near, 'or', 5)}?` : all && ` Choose from ${all}.`;
  return refuse(`There is no ${kind} “${typed}”.${hint}`);
}

/** `Goblin (small, AC 13)` as its name and its notes. */
export function splitNotes(item: string): { name: string; notes: string[] } {
  if (!/[([]/.test(item)) return { name: item.trim(), notes: [] };
  const brackets = /[([]([^()[\]]*)(?:[)\]]|$)/g;
  const notes = [...item.matchAll(brackets)].flatMap(([, inside = '']) => inside.split(/;|(?<!\d),|,(?!\d)/));
  return {
    name: item.replace(brackets, ' ').replace(/ +/g, ' ').trim(),
    notes: notes.map((note) => note.trim()).filter((note) => note !== ''),
  };
}

export const namesOf = (items: readonly Named[], most = 3): string =>
  series([...new Set(items.map(({ name }) => name))], 'and', most);
