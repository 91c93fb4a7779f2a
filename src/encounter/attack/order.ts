import { refuse, type Refusal, type Result } from '../../common/refusal.ts';
import { series } from '../../common/text.ts';
import type { Crowd, Mode } from '../../rules/d100/difficulty.ts';
import type { Situation } from '../../rules/d100/grade.ts';
import type { Arc } from '../../rules/grid.ts';
import type { RuleSet } from '../../rules/sheet.ts';
import { foreignOptions, typedOf } from '../foreign.ts';

/** An attack as it was typed. */
export interface Order {
  readonly mode: Mode;
  /** A list, for full auto. */
  readonly target: string;
  readonly shooter?: string;
  readonly weapon?: string;
  readonly near?: string;
  readonly size?: string;
  readonly damage?: string;
  readonly cover?: string;
  readonly roll?: string;
  readonly note?: string;
  readonly distance?: string;

  readonly skill?: number;
  readonly crowd?: Crowd;
  readonly facing?: Arc;
  readonly situation?: Situation;
  readonly aim?: boolean;
  readonly offhand?: string;
  readonly effects?: string;
  readonly rounds?: number;

  readonly bonus?: number;
  readonly thac0?: number;
  readonly ac?: number;
  readonly precision?: boolean;
  readonly overbear?: boolean;
  readonly style?: number;
}

const D100_OPTIONS = [
  'skill',
  'crowd',
  'facing',
  'situation',
  'aim',
  'offhand',
  'effects',
  'rounds',
] as const;
const D20_OPTIONS = ['bonus', 'thac0', 'ac', 'precision', 'overbear', 'style'] as const;

export const D100_EXAMPLE = '/shoot target:Goblin skill:65 near:Bran, Cora weapon:bow';
export const D20_EXAMPLE = '/shoot target:Goblin (small, AC 13) near:Bran (AC 15) bonus:3';

/** Outside an encounter, the options say which rules are meant. */
export function rulesMeantBy(order: Order): Result<RuleSet> {
  const d100 = typedOf(order, D100_OPTIONS);
  const d20 = typedOf(order, D20_OPTIONS);
  if (d100.length > 0 && d20.length > 0) {
    const reason = `Those options mix two rule sets: ${series(d100)} (d100) and ${series(d20)} (d20). Use one or the other:`;
    return refuse(reason, D100_EXAMPLE, D20_EXAMPLE);
  }
  if (d20.length > 0) return order.thac0 === undefined ? 'd20' : 'thac0';
  const notesAc = /[([][^)]*\bac ?[-−\d]/i.test(`${order.target} ${order.near}`);
  return d100.length > 0 || order.mode !== 'single' || (order.distance !== undefined && !notesAc)
    ? 'd100'
    : 'd20';
}

export function misfit(order: Order, rules: RuleSet): Refusal | undefined {
  if (rules !== 'd100' && order.mode !== 'single') {
    return refuse(
      `Bursts and full auto belong to the d100 rules, and this is ${rules}. Take one shot at one target.`,
    );
  }
  return foreignOptions(rules, order, { d100: D100_OPTIONS, d20: D20_OPTIONS });
}
