import { refused } from '../src/common/refusal.ts';
import { seededDice, type Dice } from '../src/dice/dice.ts';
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
const ROUND_MS = 150;
const GOAL = 5;

type Roller = (text: string) => boolean;

/** The peer's own source of numbers, so that only the two rollers differ. */
const PLAIN_DICE: Dice = { roll: (sides) => Math.floor(Math.random() * sides) + 1 };

const ours =
  (dice: Dice): Roller =>
  (text) =>
    !refused(rollAll(text, dice));

function perSecond(roll: Roller): number {
  const start = performance.now();
  let rolls = 0;
  for (; performance.now() - start < ROUND_MS; rolls += MIX.length)
    if (!MIX.every(roll)) throw new Error('An expression gave no result');
  return (rolls * 1000) / (performance.now() - start);
}

/** Each side parses, rolls and writes out the working, in turns, with no cache. */
export async function benchDice(): Promise<void> {
  const { DiceRoll } = await import('@dice-roller/rpg-dice-roller');
  const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
    peer: perSecond((text) => new DiceRoll(text).output !== ''),
    plain: perSecond(ours(PLAIN_DICE)),
    seeded: perSecond(ours(seededDice('benchmark', String(round)))),
  }));
  const median = (side: keyof (typeof rounds)[0]): number =>
    rounds.map((round) => round[side]).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
  const row = (name: string, rate: number): string =>
    `  ${name.padEnd(44)}${Math.round(rate).toLocaleString('en').padStart(9)} a second  ${(rate / median('peer')).toFixed(1)}×`;

  console.log(`Parse and roll: ${MIX.length} expressions, median of ${ROUNDS} rounds; the goal is ${GOAL}×`);
  console.log(row('@dice-roller/rpg-dice-roller, Math.random', median('peer')));
  console.log(row('Strayshot, Math.random', median('plain')));
  console.log(row('Strayshot, seeded and recorded as in play', median('seeded')));
}
