const REMEMBERED = 10_000;
const folded = new Map<string, string>();

const foldAnew = (text: string): string =>
  text
    .replace(/[‘’‛ʼ`´′]/g, "'")
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[\s\p{Cf}]/gu, '')
    .normalize('NFC')
    .toLowerCase();

/**
 * The form in which names are compared: without case, accents, spacing or kinds of apostrophe.
 * Every lookup folds every name in the encounter, so short texts are remembered.
 */
export function fold(text: string): string {
  const known = folded.get(text);
  if (known !== undefined) return known;
  if (folded.size >= REMEMBERED) folded.clear();
  const form = foldAnew(text);
  if (text.length <= 100) folded.set(text, form);
  return form;
}

/** The form in which our own keywords are compared, so that `very-easy` is `Very Easy`. */
export const keyword = (text: string): string => fold(text).replace(/[-_]/g, '');

/** One line with single spaces, without control characters or overrides of the writing direction. */
export function tidy(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}\u200b\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
}

export const isNone = (text: string): boolean => /^none$/i.test(text);

/** The items of a list, split at commas and semicolons that stand outside brackets. */
export function splitList(text: string): string[] {
  const items = text.match(/(?:\([^()]*(?:\)|$)|\[[^[\]]*(?:\]|$)|[^,;，；、])+/g) ?? [];
  return items.map((item) => item.trim()).filter((item) => item !== '');
}

/** At most `length` UTF-16 units, never cut inside a character. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `a, b and c`, with those past `most` counted, if they are several. */
export function series(items: readonly string[], joint: 'and' | 'or' = 'and', most = 10): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${joint} ${shown.at(-1)}`;
}

const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 } as const;
const SPAN =
  /(\d+(?:[.,]\d+)?)(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:rs?|ours?)?|d(?:ays?)?|w(?:eeks?)?)/g;

/** Seconds in a span such as `24h`, `3 days` or `1d 12h`. */
export function readSeconds(text: string): number | undefined {
  const typed = /\d \d/.test(text) ? '' : fold(text.replace(/, | and /g, ' '));
  if (typed === '' || typed.replace(SPAN, '') !== '') return undefined;
  const spans = [...typed.matchAll(SPAN)].map(
    ([, amount = '', unit = '']) =>
      Number(amount.replace(',', '.')) * SECONDS[unit[0] as keyof typeof SECONDS],
  );
  return Math.round(spans.reduce((total, span) => total + span, 0));
}
