import type { Who } from '../sheet.ts';
import type { Aftermath } from './aftermath.ts';
import type { Defense, Verdict } from './defense.ts';
import type { Side } from './effects.ts';
import { effectOf, type Choice } from './picks.ts';
import type { Hit, Round } from './round.ts';
import { checkOf, type Gun, type Shot } from './shot.ts';

/** An attack roll and all that has come of it so far. */
export interface RuledShot extends Shot {
  readonly verdict: Verdict;
  readonly picks: Partial<Record<Side, readonly Choice[]>>;
  /** To the shooter, if they were not asked and left effects unused. */
  readonly advice?: string;
  readonly hits: readonly Hit[];
  /** Hits that an effect made. */
  readonly collateral: readonly Hit[];
}

export interface Volley {
  readonly shooter: Who;
  readonly guns: readonly [Gun, ...Gun[]];
  readonly shots: readonly RuledShot[];
  readonly defenses: readonly Defense[];
}

export const gunOf = ({ guns }: Pick<Volley, 'guns'>, shot: Shot): Gun => guns[shot.gun] ?? guns[0];

const allPicks = ({ picks }: RuledShot): Choice[] => Object.values(picks).flat();

function strikeRounds(shot: RuledShot, round: Round, aftermath: Aftermath): Hit[] {
  const { victim, verdict, rounds } = shot;
  if (!victim || verdict.result !== 'struck') return [];
  const withEffects = (picks: readonly Choice[]): Round =>
    picks.reduce((shaped, pick) => effectOf(pick)?.before?.(shaped, pick.detail) ?? shaped, round);
  const striking = rounds > 1 ? aftermath.dice.roll(rounds) : 1;
  return Array.from({ length: striking }, (_, index) =>
    aftermath.strike(
      victim,
      withEffects(index === 0 ? allPicks(shot) : (shot.picks.defender ?? [])),
      checkOf(shot),
    ),
  );
}

function settleShot(volley: Volley, shot: RuledShot, aftermath: Aftermath): RuledShot {
  const gun = gunOf(volley, shot);
  const round: Round = {
    weapon: gun.weapon,
    modifier: gun.modifier,
    long: shot.band === 'long',
    cover: shot.outcome === 'hit' ? shot.cover : null,
    parry: shot.verdict.parried ? 'by size' : undefined,
  };
  const hits = strikeRounds(shot, round, aftermath);
  const landing = { shooter: volley.shooter, gun, shot, aftermath, round, hit: hits[0] ?? null };
  const collateral = allPicks(shot).flatMap(
    (pick) => effectOf(pick)?.after?.({ ...landing, detail: pick.detail }) ?? [],
  );
  return { ...shot, hits, collateral };
}

/** Everyone has answered: the rounds land, effects follow, and wounds are reckoned. */
export function settle(volley: Volley, aftermath: Aftermath): RuledShot[] {
  const shots = volley.shots.map((shot) => settleShot(volley, shot, aftermath));
  for (const { who } of volley.defenses.filter(({ choice }) => choice === 'evade')) {
    const picks = shots.filter(({ victim }) => victim?.id === who.id).flatMap(allPicks);
    if (!picks.some((pick) => effectOf(pick)?.staysUp)) aftermath.afflict(who, { name: 'prone' });
  }
  aftermath.close();
  return shots;
}
