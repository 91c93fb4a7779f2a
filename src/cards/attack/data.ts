import type { AttackView, D100View, D20View, HitView } from '../../encounter/secrets.ts';
import { lands } from '../../rules/d20/shot.ts';

const hitData = ({ victim, location, damage }: HitView): object => ({
  victim: victim.name,
  location,
  damage,
});

function d100Data({ shots, waiting, fired }: D100View): object {
  const undecided = waiting.some(({ kind }) => kind === 'defense');
  return {
    fired,
    waiting: [...new Set(waiting.map(({ who }) => who.name))],
    shots: shots.map(
      ({ target, roll, difficulty, outcome, critical, victim, verdict, hits, collateral }) => ({
        target: target.name,
        roll,
        needed: difficulty.needed,
        outcome,
        critical,
        victim: victim?.name ?? null,
        effects: undecided ? 0 : verdict.shooterWins,
        hits: hits.map(hitData),
        collateral: collateral.map(hitData),
      }),
    ),
  };
}

function d20Data({
  target,
  shot: { roll, needed, outcome, critical, victim, damage, meleeRoll },
}: D20View): object {
  const total = damage?.total ?? null;
  const hits = lands({ outcome }) ? [{ victim: victim.name, location: null, damage: total }] : [];
  const shot = {
    target: target.name,
    roll,
    needed,
    outcome,
    critical,
    victim: victim.name,
    effects: 0,
    hits,
    meleeRoll,
    damage: total,
  };
  return { fired: 1, waiting: [], shots: [shot] };
}

/** The attack for programs. */
export const attackData = (view: AttackView): object => ({
  shot: view.number === 0 ? null : view.number,
  ...(view.rules === 'd100' ? d100Data(view) : d20Data(view)),
});
