import type { Conditions } from './conditions.ts';
import type { Size } from './d20/size.ts';
import type { BodyPlan, Cover, Location } from './d100/body.ts';
import type { Held } from './magazine.ts';
import type { Shield } from './weapon.ts';

export const RULE_SETS = ['d100', 'd20', 'thac0'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** Anyone named in an attack. A stranger has an id too, but no sheet behind it. */
export interface Who {
  readonly id: string;
  readonly name: string;
}

/** Points lost, by the index of the location. Under d20 there is only location 0. */
export type Losses = Readonly<Record<number, number>>;

/** What the rules need to know of someone. Whatever is left out is unknown, or takes the rules' default. */
export interface Sheet extends Who {
  readonly weapons: Readonly<Record<string, Held>>;
  readonly wounds: Losses;
  readonly conditions: Conditions;

  // d100
  readonly siz?: number;
  readonly con?: number;
  readonly str?: number;
  readonly skill?: number;
  readonly evade?: number;
  readonly endurance?: number;
  readonly willpower?: number;
  readonly damageModifier?: string;
  readonly body?: BodyPlan | readonly Location[];
  /** Armor points, in the order of the body's locations. */
  readonly armor?: readonly number[];
  readonly sundered: Losses;
  readonly shield?: Shield;
  /** The locations that the shield guards passively. */
  readonly guard?: readonly string[];
  readonly cover?: Cover;

  // d20
  readonly size?: Size;
  readonly hp?: number;
  readonly ac?: number;
  readonly bonus?: number;
  readonly thac0?: number;
  readonly style?: number;
  readonly coverPenalty?: number;
}

export type Sheets<S extends Sheet = Sheet> = Readonly<Record<string, S>>;

export const blankSheet = ({ id, name }: Who): Sheet => ({
  id,
  name,
  weapons: {},
  wounds: {},
  sundered: {},
  conditions: {},
});

export const whoIs = ({ id, name }: Who): Who => ({ id, name });

/** Adds to a loss, or with a negative amount mends it. Nothing mends past whole. */
export function lose(losses: Losses, location: number, amount: number): Losses {
  const { [location]: before = 0, ...others } = losses;
  return before + amount > 0 ? { ...others, [location]: before + amount } : others;
}
