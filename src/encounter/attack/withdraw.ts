import { judge } from '../../rules/d100/defense.ts';
import type { RuledShot } from '../../rules/d100/settle.ts';
import type { D100Attack } from './attack.ts';

/** Whom a roll has a claim on: its victim, or the target who picks its fumble. */
const claimOf = ({ victim, target, outcome }: RuledShot): string | undefined =>
  (outcome === 'fumble' ? target : victim)?.id;

/** A waiting attack once these combatants have left: without the rolls at them, or null if nothing is left of it. */
export function withdraw(attack: D100Attack, gone: ReadonlySet<string>): D100Attack | null {
  const isVoid = (shot: RuledShot): boolean => gone.has(claimOf(shot) ?? '');
  if (
    gone.has(attack.shooter.id) ||
    attack.shots.every((shot) => isVoid(shot) || claimOf(shot) === undefined)
  )
    return null;
  if (!attack.shots.some(isVoid)) return attack;
  const defenses = attack.defenses.filter(({ who }) => !gone.has(who.id));
  const shots = judge(
    attack.shots.map((shot) => (isVoid(shot) ? { ...shot, victim: null, picks: {} } : shot)),
    defenses,
  );
  const waiting = attack.waiting.filter(
    ({ who, shot }) => !gone.has(who.id) && !attack.shots.slice(shot, shot + 1).some(isVoid),
  );
  return { ...attack, defenses, shots, waiting };
}
