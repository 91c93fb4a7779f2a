import { escape } from '../chat/markdown.ts';
import { count, series, signed } from '../common/text.ts';
import { isStranger } from '../encounter/attack/attack.ts';
import type { D100View, DefenseView, HitView, ShotView } from '../encounter/secrets.ts';
import { d100Face, defenseText, hitText } from '../encounter/story.ts';
import type { Modifier } from '../rules/d100/difficulty.ts';
import { EFFECTS } from '../rules/d100/effects.ts';
import { choiceName } from '../rules/d100/picks.ts';
import { bold, small, type Lines, type Section } from './card.ts';
import { gradeLine, modifierLine, windowsLine } from './difficulty.ts';

/** With more rounds than this, each shows its location and damage but not its working. */
const MOST_WORKINGS = 8;

const SIGNS = { hit: '🎯', stray: '⚠️', miss: '💨', fumble: '💥' };

const ally = ({ allies }: D100View, { victim }: ShotView): string =>
  allies.includes(victim?.id ?? '') ? ' (same team!)' : '';

const rolled = ({ roll }: ShotView): string => `**${d100Face(roll ?? 0)}**`;

function singleRoll(view: D100View, shot: ShotView): Section[] {
  const { difficulty, outcome, critical, victim, victimRoll, bystanders } = shot;
  const draw = bystanders.map(({ name }, index) =>
    index + 1 === victimRoll ? `**${index + 1} ${escape(name)}**` : `${index + 1} ${escape(name)}`,
  );
  const chosen =
    victimRoll === null
      ? bystanders.length === 1
        ? 'The only bystander:'
        : 'It finds'
      : `🎲 d${bystanders.length}: **${victimRoll}**, so it is`;
  const atRisk =
    outcome !== 'stray' &&
    bystanders.length > 0 &&
    small(`Near the shot: ${escape(series(bystanders.map(({ name }) => name)))}`);
  return [
    {
      name: 'Difficulty',
      lines: [...difficulty.modifiers.map(modifierLine), gradeLine(difficulty, view.guns[0]?.skill ?? null)],
    },
    {
      name: 'Roll',
      lines: [
        `🎲 d100: ${rolled(shot)}, ${critical ? 'a critical hit' : `a ${outcome}`}`,
        difficulty.needed !== null && small(windowsLine(difficulty)),
        outcome === 'stray' && victim && `${chosen} ${bold(victim.name)}${ally(view, shot)}`,
        victimRoll !== null && small(draw.join(' · ')),
        atRisk,
      ],
    },
  ];
}

const sameAs =
  (a: Modifier) =>
  (b: Modifier): boolean =>
    a.label === b.label && a.steps === b.steps;

/** What all rolls share is said once; each row adds only what is its own. */
function manyRolls(view: D100View): Section[] {
  const { shots, guns } = view;
  const [first] = shots;
  if (!first) return [];
  const shared = first.difficulty.modifiers.filter((one) =>
    shots.every(({ difficulty }) => difficulty.modifiers.some(sameAs(one))),
  );
  const gradeOf = ({ difficulty, gun }: ShotView): string => gradeLine(difficulty, guns[gun]?.skill ?? null);
  const windowsOf = ({ difficulty }: ShotView): string =>
    difficulty.needed === null ? '' : windowsLine(difficulty);
  const alike = shots.every(
    ({ difficulty: { needed, strayUpTo, steps } }) =>
      needed === first.difficulty.needed &&
      strayUpTo === first.difficulty.strayUpTo &&
      steps === first.difficulty.steps,
  );

  function row(shot: ShotView): Lines {
    const { target, difficulty, outcome, victim, victimRoll, bystanders } = shot;
    const own = difficulty.modifiers
      .filter((one) => !shared.some(sameAs(one)))
      .map(({ label, steps }) => `${escape(label)} ${signed(steps)}`);
    const grade = alike
      ? []
      : [
          gradeOf(shot).replaceAll('**', ''),
          ...(difficulty.strayUpTo === null ? [] : [`strays to ${difficulty.strayUpTo}`]),
        ];
    const die = victimRoll === null ? '' : ` (d${bystanders.length}: ${victimRoll})`;
    const result =
      outcome === 'stray'
        ? `strays into ${bold(victim?.name ?? 'the crowd')}${die}${ally(view, shot)}`
        : shot.critical
          ? 'critical'
          : outcome;
    return [
      `${SIGNS[outcome]} ${escape(target.name)}: ${shot.roll === null ? 'Hopeless' : `${rolled(shot)}, ${result}`}`,
      own.length + grade.length > 0 && small([...own, ...grade].join(' · ')),
    ];
  }
  const crowd = first.bystanders.map(({ name }, index) => `${index + 1} ${escape(name)}`).join(' · ');
  const oneCrowd = shots.every(
    ({ bystanders }) => bystanders.map(({ id }) => id).join() === first.bystanders.map(({ id }) => id).join(),
  );
  return [
    {
      name: 'Difficulty',
      lines: [
        ...shared.map(modifierLine),
        alike && gradeOf(first),
        alike && windowsOf(first) && small(windowsOf(first)),
        oneCrowd && crowd && small(`Bystanders: ${crowd}`),
      ],
    },
    ...guns.map(({ name }, index) => ({
      name: guns.length > 1 ? `Rolls: ${name}` : 'Rolls',
      lines: shots.filter(({ gun }) => gun === index).flatMap(row),
    })),
  ];
}

function defenseLines({ shots }: D100View, defense: DefenseView): Lines {
  const against = shots.filter(({ victim }) => victim?.id === defense.who.id).map(({ verdict }) => verdict);
  const contest = against[0]?.contest;
  const results = against.map(({ result, parried, contest: one }) => {
    if (result !== 'struck')
      return result === 'evaded' ? '**evaded**, and prone' : '**the attack now misses**';
    const outrolled =
      one?.defense === one?.attack ? 'but the attack rolled higher' : 'but the attack is a critical';
    return parried
      ? '**parried**'
      : one?.defense === 'success' || one?.defense === 'critical'
        ? outrolled
        : defense.choice === 'evade'
          ? 'so struck, and prone'
          : 'so struck';
  });
  const arises = shots.some(
    ({ victim, picks }) =>
      victim?.id === defense.who.id &&
      picks.defender?.some(({ effect }) => EFFECTS.find(({ name }) => name === effect)?.staysUp),
  );
  const outcome = [...new Set(results)].join('; ').replace(arises ? ', and prone' : '', '');
  return [
    `${escape(defenseText(defense))}${contest ? `, a ${contest.defense}: ${outcome}`.replace(/: (but|so) /, ', $1 ') : ''}${defense.manner && ` (${escape(defense.manner)})`}`,
    contest &&
      contest.excess !== 0 &&
      small(
        `A skill over 100: ${contest.excess ?? 'the excess'} comes off both, and the attack counts as a ${contest.attack}`,
      ),
  ];
}

function effectLines({ shooter, waiting }: D100View, shot: ShotView): Lines {
  const { picks, verdict, victim, target } = shot;
  const line = (who: string, won: number, chosen = picks.shooter): string => {
    const names = series((chosen ?? []).map((pick) => bold(choiceName(pick))));
    return names === ''
      ? `${escape(who)} wins ${count(won, 'effect')}; none taken`
      : `${escape(who)} wins ${won}: ${names}`;
  };
  const decided = !waiting.some(({ kind }) => kind === 'defense');
  return [
    decided && picks.shooter && line(shooter.name, verdict.shooterWins),
    decided && picks.defender && line(victim?.name ?? '', verdict.defenderWins, picks.defender),
    picks.fumble &&
      `Fumble at ${escape(target.name)}: ${series(picks.fumble.map((pick) => bold(choiceName(pick))))}`,
  ];
}

function hitLines(hit: HitView, whose: string): Lines {
  const amount = hit.damage === null ? '' : `: **${hit.damage}**`;
  return [
    `${whose}${bold(hit.location)}${amount}`,
    small(
      escape(
        [hit.placed === 'chosen' ? 'location chosen' : `location ${hit.placed}`, hit.working]
          .filter(Boolean)
          .join(' · '),
      ),
    ),
  ];
}

function damageLines({ shots }: D100View): Lines {
  const brief = shots.reduce((sum, { hits }) => sum + hits.length, 0) > MOST_WORKINGS;
  return shots.flatMap(({ hits, collateral, rounds, victim }) => {
    const name = bold(victim?.name ?? '');
    const striking = rounds > 1 ? `${hits.length} of ${rounds} rounds (d${rounds})` : '';
    const extra = collateral.flatMap((hit) => hitLines(hit, `${bold(hit.victim.name)}, `));
    if (hits.length === 0) return extra;
    if (brief) return [`${name}: ${escape(hits.map(hitText).join(', '))}`, ...extra];
    const heading = striking && `${shots.length > 1 ? `${name}: ` : ''}${striking}`;
    return [
      heading,
      ...hits.flatMap((hit) => hitLines(hit, heading || shots.length === 1 ? '' : `${name}, `)),
      ...extra,
    ];
  });
}

/** A stranger is not waited for, so the table is told what they may still do. */
function strangerLines({ shots, guns }: D100View): Lines {
  const firearm = guns.some((gun) => gun.firearm);
  const struck = [
    ...new Set(shots.flatMap(({ victim }) => (victim && isStranger(victim) ? [victim.name] : []))),
  ];
  const pickers = [
    ...new Set(
      shots.flatMap(({ target, outcome }) =>
        firearm && outcome === 'fumble' && isStranger(target) ? [target.name] : [],
      ),
    ),
  ];
  const others = EFFECTS.filter(({ sides }) => sides.includes('fumble'))
    .slice(1)
    .map(({ name }) => name);
  return [
    struck.length > 0 &&
      small(
        `Before armor and defense. ${struck.length > 2 ? 'Each' : escape(series(struck))} may still Evade${firearm ? '' : ', or Parry with a shield'}.`,
      ),
    pickers.length > 0 && small(`${escape(series(pickers))} may pick ${series(others, 'or')} instead.`),
  ];
}

export const defenseSection = (view: D100View, defenses = view.defenses): Section => ({
  name: 'Defense',
  lines: defenses.flatMap((defense) => defenseLines(view, defense)),
});

export function d100Sections(view: D100View): Section[] {
  const [only, ...others] = view.shots;
  const damage = damageLines(view);
  return [
    ...(only && others.length === 0 ? singleRoll(view, only) : manyRolls(view)),
    defenseSection(view),
    { name: 'Special effects', lines: view.shots.flatMap((shot) => effectLines(view, shot)) },
    {
      name: damage.length > 0 ? 'Damage' : 'Result',
      lines: [...damage, ...view.notes.map(escape), ...strangerLines(view)],
    },
  ];
}
