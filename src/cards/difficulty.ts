import { escape } from '../chat/markdown.ts';
import { signed } from '../common/text.ts';
import { d100Face } from '../encounter/story.ts';
import type { Difficulty, Modifier } from '../rules/d100/difficulty.ts';
import { judgeRoll } from '../rules/d100/shot.ts';

export const amountLine = (amount: number, label: string): string =>
  `\`${amount === 0 ? '±0' : signed(amount)}\` ${escape(label)}`;

export const modifierLine = ({ steps, label }: Modifier): string => amountLine(steps, label);

export function gradeLine({ grade, scaling, needed }: Difficulty, skill: number | null): string {
  if (needed === null || skill === null) return `**${grade}**${scaling && `: skill ${scaling}`}`;
  return scaling === ''
    ? `**${grade}**: needs **${needed}**, the full skill`
    : `**${grade}**: skill ${skill} ${scaling} = **${needed}** needed`;
}

/** `1–44 hit · 45–65 stray · 66–00 miss`, as the rule judges each face. */
export function windowsLine(difficulty: Difficulty): string {
  const outcomes = Array.from({ length: 100 }, (_, index) =>
    judgeRoll(difficulty, index + 1).outcome.replace('fumble', 'miss'),
  );
  const spans = [...new Set(outcomes)].map((outcome) => {
    const [from, to] = [outcomes.indexOf(outcome) + 1, outcomes.lastIndexOf(outcome) + 1];
    return `${from === to ? from : `${from}–${d100Face(to)}`} ${outcome}`;
  });
  return spans.join(' · ');
}
