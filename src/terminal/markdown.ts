// Discord's markdown as a terminal shows it.

import type { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];

export interface Look {
  paint(style: Style, text: string): string;
  nameOf(userId: string): string;
}

type Rule = readonly [
  pattern: string,
  show: (inner: string, look: Look, again: (text: string) => string) => string,
];

/** Text up to a closing mark, stepping over escapes and code. */
const BODY = '((?:\\\\[^]|`[^`]*`|[^\\\\`])+?)';

const styled =
  (style: Style): Rule[1] =>
  (inner, look, again) =>
    look.paint(style, again(inner));

const dateOf = (seconds: string): string =>
  new Date(Number(seconds) * 1000).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Each pattern has one group. */
const INLINE: readonly Rule[] = [
  ['\\\\([^a-zA-Z\\d\\s])', (character) => character],
  ['```(?:\\w*\\n)?([^]*?)\\n?```', (code) => code],
  ['`([^`]+)`', (code, look) => look.paint('cyan', code)],
  [`\\*\\*${BODY}\\*\\*(?!\\*)`, styled('bold')],
  [`__${BODY}__(?!_)`, styled('underline')],
  [`~~${BODY}~~`, styled('strikethrough')],
  [`\\|\\|${BODY}\\|\\|`, styled('inverse')],
  [`\\*(?=\\S)${BODY}(?<![^\\\\]\\*)\\*(?!\\*)`, styled('italic')],
  [`\\b_${BODY}_\\b`, styled('italic')],
];

const FULL: readonly Rule[] = [
  ...INLINE,
  ['^-# (.*)', styled('dim')],
  ['^#{1,3} (.*)', styled('bold')],
  ['^> (.*)', (line, _, again) => `  ${again(line)}`],
  ['<@([^>\\s]+)>', (id, look) => `@${look.nameOf(id)}`],
  ['<#([^>\\s]+)>', (id) => `#${id}`],
  ['<t:(-?\\d+)(?::\\w)?>', dateOf],
  ['\\[((?:\\\\.|[^\\\\[\\]])+)\\]\\(<?https?://[^\\s)]+\\)', (text, _, again) => again(text)],
];

function renderer(rules: readonly Rule[]): (text: string, look: Look) => string {
  const pattern = new RegExp(rules.map(([source]) => source).join('|'), 'gm');
  const render = (text: string, look: Look): string =>
    text.replace(pattern, (whole, ...groups: (string | undefined)[]) => {
      const index = groups.findIndex((group) => group !== undefined);
      return rules[index]?.[1](groups[index] ?? '', look, (inner) => render(inner, look)) ?? whole;
    });
  return render;
}

export const renderText = renderer(FULL);

/** Discord draws only inline styles in a title or a field's name. */
export const renderTitle = renderer(INLINE);
