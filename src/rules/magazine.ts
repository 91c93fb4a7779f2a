import type { Weapon } from './weapon.ts';

/** A weapon in someone's hands. */
export interface Held {
  /** The weapon's name, or `Pistol 2` for a second of its kind. */
  readonly name: string;
  readonly weapon: Weapon;
  readonly skill?: number;
  readonly scope?: number;
  /** Rounds fired since it was last full. */
  readonly spent: number;
  /** Turns put into a reload so far. */
  readonly reloading: number;
  /** Turns that Rapid Reload has taken off the next reload. */
  readonly haste: number;
  readonly jammed: boolean;
}

export const takeUp = (weapon: Weapon, name = weapon.name): Held => ({
  name,
  weapon,
  spent: 0,
  reloading: 0,
  haste: 0,
  jammed: false,
});

/** Null for a weapon that is always ready. */
export const capacityOf = ({ load, capacity = 1 }: Weapon): number | null =>
  load === undefined ? null : capacity;

export function loaded({ weapon, spent }: Held): number | null {
  const capacity = capacityOf(weapon);
  return capacity === null ? null : Math.max(0, capacity - spent);
}

export const turnsToReload = ({ weapon, reloading, haste }: Held): number =>
  Math.max(0, (weapon.load ?? 0) - reloading - haste);

/** Firing abandons a reload in progress. */
export const spend = (held: Held, rounds: number): Held =>
  capacityOf(held.weapon) === null ? held : { ...held, spent: held.spent + rounds, reloading: 0 };

const fillIfDone = (held: Held): Held =>
  turnsToReload(held) === 0 ? { ...held, spent: 0, reloading: 0, haste: 0 } : held;

export const reload = (held: Held, turns: number): Held =>
  fillIfDone({ ...held, reloading: held.reloading + turns });

export const hasten = (held: Held): Held =>
  held.spent === 0 ? held : fillIfDone({ ...held, haste: held.haste + 1 });
