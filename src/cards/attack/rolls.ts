import { escape } from '../../chat/markdown.ts';
import type { D100View, ShotView } from '../../encounter/secrets.ts';
import { d100Face } from '../../encounter/story.ts';
import type { Modifier } from '../../rules/d100/difficulty.ts';
import { bold, small, type Section } from '../card.ts';
import { gradeLine, modifierLine, windowsLine } from './difficulty.ts';

// The first half of a d100 card: how hard it was, and what the dice said.

const MOST_CROWDS = 5;

const SIGNS = { hit: '🎯', stray: '⚠️', miss: '💨', fumble: '💥' };

const gradeOf = ({ guns }: D100View, { difficulty, gun }: ShotView): string =>
  gradeLine(difficulty, guns[gun]?.skill ?? null);

const victimOf = ({ allies }: D100View, { victim }: ShotView): string =>
  `${bold(victim?.name ?? 'the crowd')}${allies.includes(victim?.id ?? '') ? ' (same team!)' : ''}`;

/** Numbered as the die that chooses among them, if there is a choice. */
function bystandersLine({ bystanders, victimRoll }: ShotView, numbered: boolean): string {
  const names = bystanders.map(({ name }, index) => {
    const text = `${numbered && bystanders.length > 1 ? `\`${index + 1}\` ` : ''}${escape(name)}`;
    return index + 1 === victimRoll ? `**${text}**` : text;
  });
  return names.length > 0 ? small(`Bystanders: ${names.join(' · ')}`) : '';
}

function oneRoll(view: D100View, shot: ShotView): Section[] {
  const { difficulty, roll, outcome, critical, victimRoll, bystanders } = shot;
  const chosen =
    victimRoll === null ? 'It strays into' : `🎲 d${bystanders.length}: **${victimRoll}**, so it is`;

  return [
    { name: 'Difficulty', lines: [...difficulty.modifiers.map(modifierLine), gradeOf(view, shot)] },
    {
      name: 'Roll',
      lines: [
        `🎲 d100: **${d100Face(roll ?? 0)}**, ${critical ? 'a critical hit' : `a ${outcome}`}`,
        windowsLine(difficulty),
        outcome === 'stray' && `${chosen} ${victimOf(view, shot)}`,
        (outcome !== 'stray' || victimRoll !== null) && bystandersLine(shot, outcome === 'stray'),
      ],
    },
  ];
}

function rowFor(view: D100View, shot: ShotView): string {
  const { target, roll, outcome, critical, victimRoll, bystanders } = shot;
  const die = victimRoll === null ? '' : ` on a d${bystanders.length} of ${victimRoll}`;
  const result =
    outcome === 'stray' ? `strays into ${victimOf(view, shot)}${die}` : critical ? 'critical' : outcome;
  return `${SIGNS[outcome]} ${escape(target.name)}: ${roll === null ? 'no roll' : `**${d100Face(roll)}**, ${result}`}`;
}

const isIn = ({ difficulty }: ShotView, { label, steps }: Modifier): boolean =>
  difficulty.modifiers.some((other) => other.label === label && other.steps === steps);

/** Under the rolls that it goes for: what sets them apart from the others, and what they needed. */
function reasonsLine(view: D100View, shot: ShotView, shared: readonly Modifier[]): string {
  const { modifiers, strayUpTo } = shot.difficulty;
  const own = modifiers.filter((one) => !shared.some(({ label }) => label === one.label));
  const grade = `${gradeOf(view, shot).replaceAll('**', '')}${strayUpTo === null ? '' : `, strays to ${strayUpTo}`}`;
  return small(`↳ ${[...own.map(modifierLine), grade].join(' · ')}`);
}

/** What all the rolls share is said once. */
function manyRolls(view: D100View): Section[] {
  const { shots, guns } = view;
  const alike = (some: readonly ShotView[]): ShotView[][] => [
    ...Map.groupBy(some, ({ difficulty }) => JSON.stringify(difficulty)).values(),
  ];
  const [first] = shots;
  if (!first) return [];
  const isUniform = alike(shots).length === 1;
  const shared = first.difficulty.modifiers.filter((one) => shots.every((shot) => isIn(shot, one)));
  const rolls = guns.map(({ name }, index) => ({
    name: guns.length > 1 ? `Rolls: ${name}` : 'Rolls',
    lines: alike(shots.filter(({ gun }) => gun === index)).flatMap((group) => [
      ...group.map((shot) => rowFor(view, shot)),
      !isUniform && group[0] && reasonsLine(view, group[0], shared),
    ]),
  }));
  const crowds = [...new Set(shots.map((shot) => bystandersLine({ ...shot, victimRoll: null }, true)))];
  const grade = isUniform ? [gradeOf(view, first), windowsLine(first.difficulty)] : [];
  return [
    { name: 'Difficulty', lines: [...shared.map(modifierLine), ...grade, ...crowds.slice(0, MOST_CROWDS)] },
    ...rolls,
  ];
}

export function rollSections(view: D100View): Section[] {
  const [only, ...others] = view.shots;
  return only && others.length === 0 ? oneRoll(view, only) : manyRolls(view);
}

/** For a later step of the attack, whose first card has shown the arithmetic. */
export function recapSections(view: D100View): Section[] {
  const live = view.shots.filter(({ outcome }) => outcome !== 'miss');
  const lines = live.map((shot) => {
    const { grade, needed } = shot.difficulty;
    return `${rowFor(view, shot)} · ${grade}${needed === null ? '' : ` ${needed}`}`;
  });
  return [{ name: live.length > 1 ? 'Rolls' : 'Roll', lines }];
}
