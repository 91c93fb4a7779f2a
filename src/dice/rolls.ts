import { refuse, refused, type Result } from '../common/refusal.ts';
import { boundsOf } from './bounds.ts';
import type { Dice } from './dice.ts';
import { LIMITS } from './limits.ts';
import { parse } from './parse.ts';
import { roll, totalOf, type Hand } from './rolled.ts';
import { countDice, write, type Relation, type Statement } from './syntax.ts';
import { workingOf, type Piece } from './working.ts';

export interface Roll {
  /** As understood, without its repeats and label. */
  readonly expression: string;
  readonly label: string | null;
  /** In a comparison, the left side's. */
  readonly total: number;
  /** Null without a comparison. */
  readonly success: boolean | null;
  /** Joined, they show the working, of both sides in a comparison. */
  readonly pieces: readonly Piece[];
}

const HOLDS: Readonly<Record<Relation, (total: number, target: number) => boolean>> = {
  '<': (total, target) => total < target,
  '≤': (total, target) => total <= target,
  '=': (total, target) => total === target,
  '≥': (total, target) => total >= target,
  '>': (total, target) => total > target,
};

const TOO_MANY = refuse('A roll can use at most 1,000 dice, counting rerolls and explosions. Roll fewer.');

/** The dice a statement draws before rerolls and explosions. Refused if it might have no exact total. */
function diceIn({ repeats, tree, comparison }: Statement): Result<number> {
  let dice = 0;
  for (const side of comparison ? [tree, comparison.target] : [tree]) {
    const bounds = boundsOf(side, LIMITS.rollDice);
    if (refused(bounds)) return bounds;
    dice += countDice(side);
  }
  return dice * (repeats ?? 1);
}

function rollOnce({ tree, comparison, label }: Statement, hand: Hand): Roll {
  const rolled = roll(tree, hand);
  const total = totalOf(rolled);
  if (!comparison) return { expression: write(tree), label, total, success: null, pieces: workingOf(rolled) };
  const { relation, target } = comparison;
  const rolledTarget = roll(target, hand);
  return {
    expression: `${write(tree)} ${relation} ${write(target)}`,
    label,
    total,
    success: HOLDS[relation](total, totalOf(rolledTarget)),
    pieces: workingOf(rolled, { relation, target: rolledTarget }),
  };
}

/** Refuses before any die is drawn, unless it is rerolls or explosions that pass the limit. */
export function rollAll(text: string, dice: Dice): Result<Roll[]> {
  const statements = parse(text);
  if (refused(statements)) return statements;
  const hand: Hand = { dice, spare: LIMITS.rollDice };
  for (const statement of statements) {
    const needed = diceIn(statement);
    if (refused(needed)) return needed;
    hand.spare -= needed;
  }
  if (hand.spare < 0) return TOO_MANY;
  const rolls: Roll[] = [];
  for (const statement of statements)
    for (let time = 0; time < (statement.repeats ?? 1); time++) rolls.push(rollOnce(statement, hand));
  return hand.spare < 0 ? TOO_MANY : rolls;
}
