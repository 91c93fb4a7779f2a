import { downedBy } from '../conditions.ts';
import type { Sheet, Who } from '../sheet.ts';
import { contest, levelOf, margin, succeeds, type Check, type Contest } from './check.ts';
import { checkOf, type Shot } from './shot.ts';

export const DEFENSES = ['evade', 'parry', 'none'] as const;
export type DefenseChoice = (typeof DEFENSES)[number];

/** One victim's answer to the whole attack. */
export interface Defense {
  readonly who: Who;
  readonly choice: DefenseChoice;
  /** Null with no defense. */
  readonly check: Check | null;
}

/** An attack roll after its victim's defense. */
export interface Verdict {
  /** `failed`: it was judged again against a skill over 100, and is now a plain miss. */
  readonly result: 'struck' | 'evaded' | 'failed' | 'missed';
  readonly parried: boolean;
  readonly contest: Contest | null;
  readonly critical: boolean;
  /** Special effects won. */
  readonly shooterWins: number;
  readonly defenderWins: number;
}

/** Why a defense is not open to someone, as the end of a sentence about them. Null if it is. */
export function barTo(choice: DefenseChoice, sheet: Sheet, firearm: boolean): string | null {
  if (choice === 'none') return null;
  const down = downedBy(sheet);
  if (down) return `is ${down} and cannot defend`;
  if (choice === 'evade') return null;
  if (firearm) return 'cannot parry a firearm';
  if (!sheet.shield) return 'has no shield to parry with';
  return sheet.guard ? 'is guarding with the shield, so it cannot also parry' : null;
}

export const skillFor = (choice: DefenseChoice, sheet: Sheet): number | undefined =>
  choice === 'evade' ? sheet.evade : sheet.skill;

const MISSED: Verdict = {
  result: 'missed',
  parried: false,
  contest: null,
  critical: false,
  shooterWins: 0,
  defenderWins: 0,
};

function verdictOn(shot: Shot, defense: Defense | undefined): Verdict {
  if (!shot.victim) return MISSED;
  const opposed = defense?.check ? contest(checkOf(shot), defense.check) : null;
  const attack = opposed?.attack ?? levelOf(checkOf(shot));
  const answer = opposed?.defense ?? 'failure';
  if (!succeeds(attack)) return { ...MISSED, result: 'failed', contest: opposed };
  return {
    result: defense?.choice === 'evade' && opposed?.defenderWins ? 'evaded' : 'struck',
    parried: defense?.choice === 'parry' && succeeds(answer),
    contest: opposed,
    critical: attack === 'critical',
    shooterWins: margin(attack, answer),
    defenderWins: margin(answer, attack),
  };
}

/** A shooter wins effects only with each gun's first round to strike its target; a defender, against their first roll. */
export function judge<S extends Shot>(
  shots: readonly S[],
  defenses: readonly Defense[],
): (S & { verdict: Verdict })[] {
  const defenseOf = ({ victim }: Shot): Defense | undefined =>
    defenses.find(({ who }) => who.id === victim?.id);
  const judged = shots.map((shot) => ({ ...shot, verdict: verdictOn(shot, defenseOf(shot)) }));
  return judged.map((shot) => {
    const firstRound = judged.find(
      ({ gun, outcome, verdict }) => gun === shot.gun && outcome === 'hit' && verdict.result === 'struck',
    );
    const firstAtVictim = judged.find(({ victim }) => victim?.id === shot.victim?.id);
    const shooterWins = shot === firstRound ? shot.verdict.shooterWins : 0;
    const defenderWins = shot === firstAtVictim ? shot.verdict.defenderWins : 0;
    return { ...shot, verdict: { ...shot.verdict, shooterWins, defenderWins } };
  });
}
