import { refuse, refused, type Result } from '../common/refusal.ts';
import { addingPools, boundsOf } from './bounds.ts';
import type { Dice } from './dice.ts';
import { LIMITS, TOO_LONG } from './limits.ts';
import { parse } from './parse.ts';
import { roll, totalOf } from './rolled.ts';
import { countDice, keepsLowest, keptCount, withoutTags, write, type Pool, type Tree } from './syntax.ts';
import { workingOf } from './working.ts';

/** Dice for damage or hit points, which are sure to give a total. */
export interface Formula {
  /** As understood, without labels. It parses to the same formula. */
  readonly text: string;
  readonly tree: Tree;
}

const BUDGET = LIMITS.formulaDice;

export function parseFormula(typed: string): Result<Formula> {
  const statements = parse(typed);
  if (refused(statements)) return statements;
  const [statement, another] = statements;
  if (!statement || another || statement.repeats !== null || statement.comparison)
    return refuse('Give one sum of dice here, such as 2d6+1, with no repeats, semicolons or comparison.');
  const tree = withoutTags(statement.tree);
  const mostDice = countDice(tree, ({ count, reroll }) => count * (reroll ? 2 : 1));
  if (mostDice > BUDGET) return refuse(`Use at most ${BUDGET} dice here, counting possible rerolls.`);
  const bounds = boundsOf(tree, BUDGET);
  if (refused(bounds)) return bounds;
  const text = write(tree);
  return text.length > LIMITS.length ? TOO_LONG : { text, tree };
}

function largestDice(tree: Tree, wanted: number): Map<Pool, number> {
  const chosen = new Map<Pool, number>();
  if (wanted <= 0) return chosen;
  let left = wanted;
  for (const pool of addingPools(tree, BUDGET).sort((a, b) => b.sides - a.sides)) {
    const kept = keptCount(pool);
    const count = Math.min(left, kept);
    // Where the highest dice are dropped, a maximum counts only if the dropped ones are as high.
    if (count > 0) chosen.set(pool, keepsLowest(pool) ? count + pool.count - kept : count);
    left -= count;
  }
  return chosen;
}

/** `maximized` of the largest dice that add to the total are set at their maximum, and not drawn. */
export function rollFormula({ tree }: Formula, dice: Dice, maximized = 0): { total: number; text: string } {
  const spare = BUDGET - countDice(tree);
  const rolled = roll(tree, { dice, spare, maximized: largestDice(tree, maximized) });
  const pieces = workingOf(rolled).map(({ text, dropped }) => (dropped ? `${text} dropped` : text));
  return { total: totalOf(rolled), text: pieces.join('') };
}
