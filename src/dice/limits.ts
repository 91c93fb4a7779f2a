import { refuse, type Refusal } from '../common/refusal.ts';

export const LIMITS = {
  rollDice: 1000,
  formulaDice: 50,
  number: 1_000_000,
  length: 500,
  nesting: 20,
  repeats: 20,
} as const;

export const TOO_LONG: Refusal = refuse(
  `Dice can be at most ${LIMITS.length} characters long. Shorten them.`,
);

export const TOO_LARGE: Refusal = refuse('A number in dice can be at most 1,000,000. Use a smaller one.');
