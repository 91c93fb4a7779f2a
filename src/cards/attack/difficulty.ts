import { escape } from '../../chat/markdown.ts';
import { signed } from '../../common/text.ts';
import { d100Face } from '../../encounter/story.ts';
import type { Difficulty, Modifier } from '../../rules/d100/difficulty.ts';
import { judgeRoll } from '../../rules/d100/shot.ts';
import { small } from '../card.ts';

export const amountLine = (amount: number, label: string): string =>
  `\`${amount === 0 ? '±0' : signed(amount)}\` ${escape(label)}`;

export const modifierLine = ({ steps, label }: Modifier): string => amountLine(steps, label);

export function gradeLine({ grade, scaling, needed }: Difficulty, skill: number | null): string {
  if (needed === null || skill === null) return `**${grade}**${scaling && `: skill ${scaling}`}`;
  return `**${grade}**: needs **${needed}**${scaling && ` (${skill} ${scaling})`}`;
}

/** `1–44 hit · 45–65 stray · 66–00 miss`, as the rule judges each face. Nothing if the number is secret. */
export function windowsLine(difficulty: Difficulty): string {
  if (difficulty.needed === null) return '';
  const spans: { from: number; to: number; outcome: string }[] = [];
  for (let face = 1; face <= 100; face++) {
    const { outcome } = judgeRoll(difficulty, face);
    const last = spans.at(-1);
    if (last && (last.outcome === outcome || outcome === 'fumble')) last.to = face;
    else spans.push({ from: face, to: face, outcome });
  }
  return small(
    spans
      .map(({ from, to, outcome }) => `${from === to ? from : `${from}–${d100Face(to)}`} ${outcome}`)
      .join(' · '),
  );
}
