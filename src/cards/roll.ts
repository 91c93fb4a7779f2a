import { escape } from '../chat/markdown.ts';
import type { Roll } from '../dice/rolls.ts';
import { small, type Card } from './card.ts';

const verdict = ({ success }: Roll): string => (success === null ? '' : success ? ', success' : ', failure');

const working = ({ pieces }: Roll): string =>
  pieces.map(({ text, dropped }) => (dropped ? `~~${escape(text)}~~` : escape(text))).join('');

/** Cut between faces, so that a thousand dice can run over several fields. */
const wrapped = (text: string): string[] => text.match(/.{1,900}(?: |$)|.{1,900}/g) ?? [];

export function rollCard(rolls: readonly Roll[]): Card {
  const [only, ...others] = rolls;
  const data = {
    rolls: rolls.map(({ expression, label, total, success }) => ({ expression, label, total, success })),
  };
  if (only && others.length === 0) {
    return {
      title: `🎲 ${only.total}${verdict(only)}${only.label === null ? '' : ` · ${only.label}`}`,
      lines: wrapped(working(only)),
      footer: [!working(only).includes(only.expression) && only.expression],
      data,
    };
  }
  const lines = rolls.flatMap((roll) => [
    `**${roll.total}**${verdict(roll)} · ${escape([roll.expression, roll.label].filter(Boolean).join(' · '))}`,
    ...wrapped(working(roll)).map(small),
  ]);
  return {
    title: `🎲 ${rolls
      .slice(0, 20)
      .map(({ total }) => total)
      .join(', ')}${rolls.length > 20 ? ', …' : ''}`,
    lines,
    data,
  };
}
