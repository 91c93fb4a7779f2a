import { refused } from '../common/refusal.ts';
import type { Dice } from '../dice/dice.ts';
import { parseFormula, rollFormula } from '../dice/formula.ts';

export interface Damage {
  readonly total: number;
  readonly text: string;
}

/** Rolls a formula that was checked when it was typed. */
export function rollChecked(text: string, dice: Dice, maximized = 0): Damage {
  const formula = parseFormula(text);
  if (refused(formula)) throw new Error(`Unchecked formula: ${formula.reason}`);
  return rollFormula(formula, dice, maximized);
}
