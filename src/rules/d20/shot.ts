import type { Dice } from '../../dice/dice.ts';
import { rollChecked, type Damage } from '../damage.ts';
import { attackedBy, type Targeting, type Member } from './melee.ts';

export const USUAL_THAC0 = 20;

export const precisionPenalty = (style: number): number => [-4, -2][style] ?? 0;

export interface D20Aim {
  readonly target: Member;
  readonly draw: Targeting;
  readonly bonus: number;
  /** Null where AC counts upward. */
  readonly thac0: number | null;
  /** Levels of the Precision style. */
  readonly style: number;
  readonly damage: string | null;
  readonly area: boolean;
}

export interface Adjustment {
  readonly label: string;
  readonly amount: number;
}

export interface ToHit {
  readonly victim: Member;
  readonly adjustments: readonly Adjustment[];
  readonly roll: number;
  readonly total: number;
  /** The best AC that the total hits. */
  readonly reaches: number;
  /** The lowest face that hits, if the victim's AC is known. */
  readonly needed: number | null;
  readonly outcome: 'hit' | 'stray' | 'miss' | 'fumble' | 'unknown';
  readonly critical: boolean;
}

export interface D20Shot extends ToHit {
  readonly meleeRoll: number | null;
  /** Damage if it hits, if it may have hit, or if it goes off regardless. */
  readonly damage: Damage | null;
}

function adjustmentsFor({ draw, style }: D20Aim, victim: Member): Adjustment[] {
  const precision = style === 0 ? 'Precision' : `Precision, style ${style}`;
  return [
    draw.kind === 'precision' && { label: precision, amount: precisionPenalty(style) },
    victim.back && { label: 'Flat-footed', amount: 1 },
    victim.cover > 0 && { label: 'Cover', amount: -victim.cover },
  ].filter((adjustment) => adjustment !== false);
}

export function toHit(aim: D20Aim, victim: Member, roll: number): ToHit {
  const adjustments = adjustmentsFor(aim, victim);
  const added = adjustments.reduce((sum, { amount }) => sum + amount, aim.bonus);
  const goal = victim.ac === null || aim.thac0 === null ? victim.ac : aim.thac0 - victim.ac;
  const needed = goal === null ? null : Math.min(20, Math.max(2, goal - added));
  const total = roll + added;
  const reaches = aim.thac0 === null ? total : aim.thac0 - total;

  function outcome(): ToHit['outcome'] {
    if (roll === 1) return 'fumble';
    if (roll >= (needed ?? 20)) return victim.id === aim.target.id ? 'hit' : 'stray';
    return needed === null ? 'unknown' : 'miss';
  }
  return { victim, adjustments, roll, total, reaches, needed, outcome: outcome(), critical: roll === 20 };
}

export const lands = ({ outcome }: Pick<ToHit, 'outcome'>): boolean =>
  outcome === 'hit' || outcome === 'stray';

export const misses = ({ outcome }: Pick<ToHit, 'outcome'>): boolean =>
  outcome === 'miss' || outcome === 'fumble';

/** The dice of a shot, in the order they are thrown. */
export const sidesFor = ({ draw }: D20Aim): number[] => (draw.kind === 'die' ? [draw.sides, 20] : [20]);

export function shoot(aim: D20Aim, entered: readonly number[], dice: Dice): D20Shot {
  const [first = 0, second] = sidesFor(aim).map((sides, index) => entered[index] ?? dice.roll(sides));
  const result = toHit(aim, attackedBy(aim.draw, first), second ?? first);

  const rolled = aim.damage === null || (misses(result) && !aim.area) ? null : rollChecked(aim.damage, dice);
  return {
    ...result,
    meleeRoll: second === undefined ? null : first,
    damage: rolled && { ...rolled, total: Math.max(0, rolled.total) },
  };
}
