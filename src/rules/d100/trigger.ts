import { refuse, type Result } from '../../common/refusal.ts';
import { count } from '../../common/text.ts';
import type { Weapon } from '../weapon.ts';
import type { Mode } from './difficulty.ts';

export const MOST_ROUNDS = 100;
const USUAL_BURST = 3;

/** What is fired when no weapon is named. It counts as a firearm only in automatic fire. */
export function unnamedWeapon(mode: Mode, rounds = USUAL_BURST): Weapon {
  const weapon = { name: '', force: 'large', traits: [] } as const;
  return mode === 'single' ? weapon : { ...weapon, class: 'other', burst: rounds, cyclic: MOST_ROUNDS };
}

export const canFire = (weapon: Weapon, mode: Mode): boolean =>
  mode === 'single' || (mode === 'burst' ? weapon.burst : weapon.cyclic) !== undefined;

interface Trigger {
  readonly mode: Mode;
  /** As typed. Full auto without it fires all that it can. */
  readonly rounds: number | undefined;
  readonly targets: number;
}

/** The rounds that one gun spends. */
export function roundsFired(
  weapon: Weapon,
  loaded: number,
  { mode, rounds, targets }: Trigger,
): Result<number> {
  const { name, burst, cyclic } = weapon;
  if (mode === 'single') return 1;
  if (mode === 'burst') {
    if (burst === undefined)
      return refuse(`The ${name} cannot fire bursts. Use /shoot, or name another weapon.`);
    if ((rounds ?? 0) > burst) return refuse(`A burst from the ${name} is at most ${count(burst, 'round')}.`);
    return Math.min(rounds ?? burst, loaded);
  }
  if (cyclic === undefined)
    return refuse(`The ${name} cannot fire full auto. Use /shoot, or name another weapon.`);
  const wanted = rounds ?? Math.min(cyclic, loaded);
  if (wanted > cyclic) return refuse(`The ${name} fires at most ${count(cyclic, 'round')} on full auto.`);
  if (wanted > loaded)
    return refuse(`The ${name} has only ${count(loaded, 'round')} left. Fire fewer, or reload.`);
  if (wanted < targets) return refuse(`${targets} targets need at least ${targets} rounds: one for each.`);
  return wanted;
}
