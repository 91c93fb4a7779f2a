const MARKS = /[\\*_~|`[\]<>@]|:(?=\/\/|\w+:)|^[-#]|(?<=^\d+)\.(?= )/g;
const STYLES = /[\\*_~|`]/g;

const withBackslash = (mark: string): string => `\\${mark}`;

/** Text that Discord shows exactly as typed: no styles, links, mentions, emoji codes or lists. */
export const escape = (text: string): string => text.replace(MARKS, withBackslash);

/** The same for a title or a field's name, where only inline styles are drawn. */
export const escapeTitle = (text: string): string => text.replace(STYLES, withBackslash);

/** Nothing can be escaped inside code, so a backtick becomes its look-alike. */
export const code = (text: string): string => `\`${text.replaceAll('`', 'ˋ')}\``;

/** Shown in each reader's own time zone: `R` as "in 2 days", `f` as a date and time. */
export const timestamp = (milliseconds: number, style: 'R' | 'f'): string =>
  `<t:${Math.floor(milliseconds / 1000)}:${style}>`;
