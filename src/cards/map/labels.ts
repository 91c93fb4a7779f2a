import anyAscii from 'any-ascii';
import { capitalize, fold, tidy } from '../../common/text.ts';

const segmenter = new Intl.Segmenter('en');
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

export const characters = (text: string): string[] => Array.from(segmenter.segment(text), (s) => s.segment);

/** The name with whatever no font can draw spelled out in Latin letters, rather than as empty boxes. */
export function legible(name: string, canDraw: (character: string) => boolean): string {
  const spell = (character: string): string => (anyAscii(character) || '?').replaceAll(/[:_]+/g, ' ');
  const all = characters(name);
  // A word half in one script and half in another reads worse than either.
  const whole = all.every(canDraw);
  const keep = (character: string): boolean => whole || (canDraw(character) && !WIDE.test(character));
  return tidy(all.map((character) => (keep(character) ? character : spell(character))).join(''));
}

/** A short label for each name, no two alike: `Bra` for Bran, `O12` for Orc 12, else a number. */
export function labelsFor(names: readonly string[]): string[] {
  const choices = names.map(abbreviations);
  const labels: (string | undefined)[] = names.map(() => undefined);
  const taken = new Set<string>();
  for (const rank of [0, 1, 2, 3]) {
    const wishes = choices.map((own, index) => labels[index] ?? own[rank] ?? '');
    const claims = Map.groupBy(wishes.keys(), (index) => fold(wishes[index] ?? ''));
    // A label that two names would share goes to neither, since it would be read as either.
    for (const [key, [index = 0, rival]] of claims) {
      if (key !== '' && rival === undefined && !taken.has(key)) labels[index] = wishes[index];
      taken.add(key);
    }
  }
  let spare = 0;
  return labels.map((label) => label ?? `#${++spare}`);
}

function abbreviations(name: string): string[] {
  const [, stem = name, number = ''] = /^(.*?)(\d{1,3})\W*$/.exec(name) ?? [];
  const words = (stem.match(/[\p{L}\p{M}\p{N}\p{Emoji_Presentation}]+/gu) ?? []).map(characters);
  const letters = words.flat();
  const [first = '', second = '', third = ''] = letters;
  const last = letters.at(-1) ?? '';
  const initials = words.map(([initial]) => initial).slice(0, number ? 2 : 3);
  const opening = first + second + (WIDE.test(first) ? '' : third);
  const lettered = words.length > 1 && words.at(-1)?.length === 1;
  const stems = number
    ? [first, initials.length > 1 ? initials.join('') : first + second, first + second, first + last]
    : [lettered ? first + last : opening, initials.join(''), first + second + last, first + third + last];
  return stems.map((text) => capitalize(text) + number);
}
