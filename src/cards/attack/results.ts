import { escape } from '../../chat/markdown.ts';
import { count, series } from '../../common/text.ts';
import { isStranger } from '../../encounter/attack/attack.ts';
import type { D100View, DefenseView, HitView, ShotView } from '../../encounter/secrets.ts';
import { defenseText, hitText } from '../../encounter/story.ts';
import { succeeds } from '../../rules/d100/check.ts';
import { EFFECTS, JAM } from '../../rules/d100/effects.ts';
import { choiceName, type Choice } from '../../rules/d100/picks.ts';
import type { Who } from '../../rules/sheet.ts';
import { bold, small, type Lines, type Section } from '../card.ts';

// The second half of a d100 card: defenses, effects and damage.

/** With more rounds than this, each shows its location and damage but not its working. */
const MOST_WORKINGS = 6;

function verdictText({ result, parried, contest }: ShotView['verdict']): string {
  if (result !== 'struck') return result === 'evaded' ? '**evaded**' : '**the attack misses after all**';
  if (parried) return '**parried**';
  if (!contest || !succeeds(contest.defense)) return 'so struck';
  return contest.defense === contest.attack ? 'but the attack rolled higher' : 'but the attack is a critical';
}

function defenseLines({ shots }: D100View, defense: DefenseView): Lines {
  const verdicts = shots.filter(({ victim }) => victim?.id === defense.who.id).map(({ verdict }) => verdict);
  const contest = verdicts[0]?.contest;
  const result = contest
    ? `, a ${contest.defense}, ${[...new Set(verdicts.map(verdictText))].join('; ')}`
    : '';
  return [
    `${escape(defenseText(defense))}${result}${defense.manner && ` (${escape(defense.manner)})`}`,
    contest &&
      contest.excess !== 0 &&
      small(
        `Skill over 100: ${contest.excess ?? 'the excess'} comes off both, and the attack is a ${contest.attack}`,
      ),
  ];
}

export const defenseSection = (view: D100View): Section => ({
  name: 'Defense',
  lines: view.defenses.flatMap((defense) => defenseLines(view, defense)),
});

const picked = (picks: readonly Choice[]): string => series(picks.map((pick) => bold(choiceName(pick))));

function winLine({ name }: Who, won: number, picks: readonly Choice[]): string {
  return `${escape(name)} wins ${count(won, 'effect')}${picks.length === 0 ? ', unused' : `: ${picked(picks)}`}`;
}

function effectLines(
  { shooter, guns }: D100View,
  { picks, verdict, victim, target, gun, advice }: ShotView,
): Lines {
  const gunner =
    guns.length > 1
      ? { ...shooter, name: `${shooter.name}’s ${gun === 0 ? 'main' : 'second'} gun` }
      : shooter;
  return [
    picks.shooter && winLine(gunner, verdict.shooterWins, picks.shooter),
    advice && small(escape(advice)),
    picks.defender && winLine(victim ?? target, verdict.defenderWins, picks.defender),
    picks.fumble && `${escape(gunner.name)} suffers ${picked(picks.fumble)}`,
  ];
}

function hitLines({ location, damage, placed, working, hidden }: HitView, lead: string): Lines {
  const sums = [placed === 'chosen' ? 'Location chosen' : `Location ${placed}`, working]
    .filter(Boolean)
    .join(' · ');
  return [
    `${lead}${bold(location)}${damage === null ? (hidden ? ' (the damage is secret)' : '') : `: **${damage}**`}`,
    small(escape(sums)),
  ];
}

function roundLines({ hits, rounds, victim }: ShotView, isAlone: boolean): Lines {
  const name = bold(victim?.name ?? '');
  if (rounds === 1 || hits.length === 0)
    return hits.flatMap((hit) => hitLines(hit, isAlone ? '' : `${name}, `));
  return [
    `${name} takes ${hits.length} of ${rounds} rounds (d${rounds})`,
    ...hits.flatMap((hit) => hitLines(hit, '▸ ')),
  ];
}

function damageLines({ shots }: D100View): Lines {
  const all = shots.flatMap(({ hits, collateral }) => [...hits, ...collateral]);
  if (all.length > MOST_WORKINGS) {
    const byVictim = [...Map.groupBy(all, ({ victim }) => victim.id).values()];
    return byVictim.map(
      (hits) => `${bold(hits[0]?.victim.name ?? '')}: ${escape(hits.map(hitText).join(', '))}`,
    );
  }
  return shots.flatMap((shot) => [
    ...roundLines(shot, shots.length === 1),
    ...shot.collateral.flatMap((hit) => hitLines(hit, `${bold(hit.victim.name)}, `)),
  ]);
}

/** A stranger is not waited for, so the table is told what they may still do. */
function strangerLines({ shots, guns, number }: D100View): Lines {
  const firearm = guns.some((gun) => gun.firearm);
  const strangers = (people: readonly (Who | null)[]): string[] => [
    ...new Set(people.flatMap((who) => (who && isStranger(who) ? who.name : []))),
  ];
  const struck = strangers(shots.map(({ victim, hits }) => (hits.length > 0 ? victim : null)));
  const pickers = strangers(shots.map(({ target, picks }) => (picks.fumble ? target : null)));
  const crowded = shots.some(({ picks, bystanders }) => picks.fumble && bystanders.length > 0);
  const others = EFFECTS.filter(
    (effect) =>
      effect.sides.includes('fumble') && effect !== JAM && (crowded || effect.names !== 'bystander'),
  ).map(({ name }) => name);
  const byHand = number > 0 ? ' To apply that, clear the jam and use `/hit`.' : '';
  const who = struck.length > 2 ? 'each' : escape(series(struck));
  return [
    struck.length > 0 &&
      small(`Before armor and defense: ${who} may still Evade${firearm ? '' : ', or Parry with a shield'}.`),
    pickers.length > 0 &&
      small(
        `${escape(series(pickers))} may pick another fumble effect instead: ${series(others, 'or')}.${byHand}`,
      ),
  ];
}

export function resultSections(view: D100View): Section[] {
  const damage = damageLines(view);
  const notes = view.notes.map(escape);
  // Many get a heading of their own, and small print.
  const isLong = notes.length > 3 || view.shots.filter(({ hits }) => hits.length > 0).length > 1;
  return [
    defenseSection(view),
    { name: 'Special effects', lines: [...new Set(view.shots.flatMap((shot) => effectLines(view, shot)))] },
    {
      name: damage.length > 0 ? 'Damage' : 'Result',
      lines: [...damage, ...(isLong ? [] : notes), ...strangerLines(view)],
    },
    { name: 'Aftermath', lines: isLong ? notes.map(small) : [] },
  ];
}
