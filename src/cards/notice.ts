import { escape } from '../chat/markdown.ts';
import type { Notice } from '../encounter/action.ts';
import type { Decision } from '../encounter/decide.ts';
import type { Veil } from '../encounter/secrets.ts';
import type { Card } from './card.ts';

/** Who did it: Discord shows that for a command, but not for a press. */
export const signature = (veil: Veil, { by, body }: Decision['entry']): string =>
  `by ${veil.participant(by)}${body.gm ? ', as GM' : ''}`;

export function noticeCard(veil: Veil, entry: Decision['entry'], { title, lines }: Notice): Card {
  return {
    title,
    lines: veil.sayAll(lines).map(escape),
    footer: [`#${entry.number}`, signature(veil, entry)],
  };
}
