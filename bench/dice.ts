import { refused } from '../src/common/refusal.ts';
import { seededDice } from '../src/dice/dice.ts';
import { rollAll } from '../src/dice/rolls.ts';

/** Notation that means the same to both. */
const MIX = [
  'd20',
  '1d20+5',
  '2d6+1',
  'd%',
  '4d6kh3',
  '2d20kl1+7',
  '3d6!',
  '4dF',
  '(2d6+3)*2',
  '1d8+2d6-1d4+3',
  '8d6',
  '20d10',
];
const ROUNDS = 7;
const ROUND_MS = 200;
const GOAL = 5;

function perSecond(rollMix: () => void): number {
  const start = performance.now();
  let rolls = 0;
  for (; performance.now() - start < ROUND_MS; rolls += MIX.length) rollMix();
  return (rolls * 1000) / (performance.now() - start);
}

const median = (rates: number[]): number => rates.toSorted((a, b) => a - b)[rates.length >> 1] ?? 0;

const shown = (rate: number): string => `${Math.round(rate).toLocaleString('en').padStart(9)} a second`;

/** Each side parses, rolls and writes out the working, in turns, with no cache. */
export async function benchDice(): Promise<void> {
  const { DiceRoll } = await import('@dice-roller/rpg-dice-roller');
  const ours = (): void => {
    const dice = seededDice('benchmark', String(Math.random()));
    for (const text of MIX) if (refused(rollAll(text, dice))) throw new Error(`${text} was refused`);
  };
  const theirs = (): void => {
    for (const text of MIX) if (!new DiceRoll(text).output) throw new Error(`${text} gave nothing`);
  };
  const rounds = Array.from({ length: ROUNDS }, () => [perSecond(ours), perSecond(theirs)] as const);
  const ourRate = median(rounds.map(([rate]) => rate));
  const theirRate = median(rounds.map(([, rate]) => rate));
  console.log(`Parse and roll: ${MIX.length} expressions, median of ${ROUNDS} rounds`);
  console.log(`  Strayshot                    ${shown(ourRate)}`);
  console.log(`  @dice-roller/rpg-dice-roller ${shown(theirRate)}`);
  console.log(`  Ratio ${(ourRate / theirRate).toFixed(1)} (goal: ${GOAL} or more)`);
}
