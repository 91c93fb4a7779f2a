import { escape } from '../../chat/markdown.ts';
import { series } from '../../common/text.ts';
import type { D100View, ShotView } from '../../encounter/secrets.ts';
import { d100Face } from '../../encounter/story.ts';
import type { Modifier } from '../../rules/d100/difficulty.ts';
import { bold, small, type Lines, type Section } from '../card.ts';
import { gradeLine, modifierLine, windowsLine } from './difficulty.ts';

// The first half of a d100 card: how hard it was, and what the dice said.

const SIGNS = { hit: '🎯', stray: '⚠️', miss: '💨', fumble: '💥' };

const gradeOf = ({ guns }: D100View, { difficulty, gun }: ShotView): string =>
  gradeLine(difficulty, guns[gun]?.skill ?? null);

const victimOf = ({ allies }: D100View, { victim }: ShotView): string =>
  `${bold(victim?.name ?? 'the crowd')}${allies.includes(victim?.id ?? '') ? ' (same team!)' : ''}`;

/** Numbered as the die that chooses among them. */
function bystandersLine({ bystanders, victimRoll }: ShotView): string {
  const names = bystanders.map(({ name }, index) =>
    index + 1 === victimRoll ? `**${index + 1} ${escape(name)}**` : `${index + 1} ${escape(name)}`,
  );
  return bystanders.length > 0 ? small(`Bystanders: ${names.join(' · ')}`) : '';
}

function oneRoll(view: D100View, shot: ShotView): Section[] {
  const { difficulty, roll, outcome, critical, victimRoll, bystanders } = shot;
  const chosen =
    victimRoll === null ? 'It strays into' : `🎲 d${bystanders.length}: **${victimRoll}**, so it is`;
  const names = escape(series(bystanders.map(({ name }) => name)));
  return [
    { name: 'Difficulty', lines: [...difficulty.modifiers.map(modifierLine), gradeOf(view, shot)] },
    {
      name: 'Roll',
      lines: [
        `🎲 d100: **${d100Face(roll ?? 0)}**, ${critical ? 'a critical hit' : `a ${outcome}`}`,
        windowsLine(difficulty),
        outcome === 'stray' && `${chosen} ${victimOf(view, shot)}`,
        victimRoll === null
          ? outcome !== 'stray' && names && small(`Bystanders: ${names}`)
          : bystandersLine(shot),
      ],
    },
  ];
}

function rowFor(view: D100View, shot: ShotView): string {
  const { target, roll, outcome, critical, victimRoll, bystanders } = shot;
  const die = victimRoll === null ? '' : ` (d${bystanders.length}: ${victimRoll})`;
  const result =
    outcome === 'stray' ? `strays into ${victimOf(view, shot)}${die}` : critical ? 'critical' : outcome;
  return `${SIGNS[outcome]} ${escape(target.name)}: ${roll === null ? 'no roll' : `**${d100Face(roll)}**, ${result}`}`;
}

const isIn = ({ difficulty }: ShotView, { label, steps }: Modifier): boolean =>
  difficulty.modifiers.some((other) => other.label === label && other.steps === steps);

/** Shots of one gun that are equally hard for the same reasons, with those reasons said once. */
function alikeRolls(view: D100View, shots: readonly ShotView[], shared: readonly Modifier[]): Lines {
  const [first] = shots;
  if (!first) return [];
  const own = first.difficulty.modifiers.filter((one) => !shared.some(({ label }) => label === one.label));
  const strays = shots
    .filter(({ victimRoll }) => victimRoll !== null)
    .map((shot) => bystandersLine({ ...shot, victimRoll: null }));
  return [
    own.map(modifierLine).join(' · '),
    gradeOf(view, first),
    windowsLine(first.difficulty),
    ...shots.map((shot) => rowFor(view, shot)),
    ...new Set(strays),
  ];
}

function manyRolls(view: D100View): Section[] {
  const { shots, guns } = view;
  const shared = shots[0]?.difficulty.modifiers.filter((one) => shots.every((shot) => isIn(shot, one))) ?? [];
  const rolls = guns.map(({ name }, index) => {
    const own = shots.filter(({ gun }) => gun === index);
    const groups = [...Map.groupBy(own, ({ difficulty }) => JSON.stringify(difficulty)).values()];
    return {
      name: guns.length > 1 ? `Rolls: ${name}` : 'Rolls',
      lines: groups.flatMap((group) => alikeRolls(view, group, shared)),
    };
  });
  return [{ name: 'Difficulty', lines: shared.map(modifierLine) }, ...rolls];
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
