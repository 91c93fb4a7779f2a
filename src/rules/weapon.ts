/** One ladder for a weapon's Force and a shield's size. */
export const FORCES = ['small', 'medium', 'large', 'huge', 'enormous'] as const;
export type Force = (typeof FORCES)[number];

export const FIREARM_CLASSES = ['pistol', 'smg', 'carbine', 'rifle', 'sniper', 'other'] as const;
export type FirearmClass = (typeof FIREARM_CLASSES)[number];

export const TRAITS = ['impale', 'sunder', 'bleed', 'stun', 'entangle', 'area'] as const;
export type Trait = (typeof TRAITS)[number];

export interface Weapon {
  readonly name: string;
  /** Only firearms have one. */
  readonly class?: FirearmClass;
  readonly damage?: string;
  /** The shooter's damage modifier is added. */
  readonly addsModifier?: boolean;
  readonly force: Force;
  /** Meters, each bound included. */
  readonly range?: readonly [close: number, effective: number, long: number];
  /** Turns to refill. A weapon without it is always ready. */
  readonly load?: number;
  readonly capacity?: number;
  readonly burst?: number;
  readonly cyclic?: number;
  readonly traits: readonly Trait[];
}

export interface Shield {
  readonly name: string;
  readonly size: Force;
  readonly ap: number;
  /** How many locations it can guard. */
  readonly covers: number;
}

export type Band = 'close' | 'effective' | 'long';

/** Null beyond long range. A weapon of unknown range is never close and never long. */
export function bandAt({ range }: Weapon, meters: number): Band | null {
  if (!range) return 'effective';
  const [close, effective, long] = range;
  if (meters > long) return null;
  return meters > effective ? 'long' : meters > close ? 'effective' : 'close';
}

export const isFirearm = (weapon: Weapon): boolean => weapon.class !== undefined;

export const isOneHanded = (weapon: Weapon): boolean =>
  weapon.class === 'pistol' || weapon.class === 'smg' || weapon.class === 'carbine';

/** `L`, `large` or any start of the word. */
export const readForce = (text: string): Force | undefined =>
  FORCES.find((force) => text !== '' && force.startsWith(text.toLowerCase()));
