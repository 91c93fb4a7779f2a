import { createHmac } from 'node:crypto';
import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import seedrandom from 'seedrandom';
import { refused } from '../src/common/refusal.ts';
import { diceStream, seededDice, type Dice } from '../src/dice/dice.ts';
import { rollAll } from '../src/dice/rolls.ts';
import { figure, inTurns, printTable } from './support/figures.ts';

/** Notation that means the same to both. */
// prettier-ignore
const MIX = [
  'd20', '1d20+5', '2d6+1', 'd%', '4d6kh3', '2d20kl1+7',
  '3d6!', '4dF', '(2d6+3)*2', '1d8+2d6-1d4+3', '8d6', '20d10',
];
const TURN_MS = 150;
const SECRET = '0123456789abcdef'.repeat(4);

type Engine = { next(): number };

/** Where each side gets its numbers, asked once a roll. */
interface Source {
  ours(label: string): Dice;
  theirs(label: string): Engine;
}

const STREAM = diceStream(SECRET, 'roll');

const SOURCES: Record<string, Source> = {
  'One seeded stream, against `Math.random`': {
    ours: () => STREAM,
    theirs: () => NumberGenerator.engines.nativeMath,
  },
  'Both seeded anew for every roll': {
    ours: (label) => seededDice(SECRET, label),
    theirs(label) {
      const generator = seedrandom(createHmac('sha256', SECRET).update(label).digest('hex'));
      return { next: () => generator.int32() };
    },
  },
};

function perSecond(roll: (text: string, label: string) => boolean): { rate: number } {
  const start = performance.now();
  let rolls = 0;
  while (performance.now() - start < TURN_MS)
    for (const text of MIX) if (!roll(text, String(rolls++))) throw new Error(`${text} gave no result`);
  return { rate: (rolls * 1000) / (performance.now() - start) };
}

/** Each side parses, rolls and writes out the working, with no cache. */
export async function benchDice(): Promise<void> {
  const rows = [];
  for (const [name, source] of Object.entries(SOURCES)) {
    const { ours, theirs } = await inTurns(
      {
        ours: () => perSecond((text, label) => !refused(rollAll(text, source.ours(label)))),
        theirs: () =>
          perSecond((text, label) => {
            NumberGenerator.generator.engine = source.theirs(label);
            return new DiceRoll(text).output !== '';
          }),
      },
      { rounds: 7, warmUp: 2 },
    );
    rows.push([name, figure(ours.rate), figure(theirs.rate), figure(ours.rate / theirs.rate, 1)]);
  }
  printTable(
    'Parse and roll, a second. Goal: 5 times',
    ['Dice from', 'Strayshot', 'rpg-dice-roller', 'Ratio'],
    rows,
  );
}
