import { createHmac } from 'node:crypto';
import seedrandom from 'seedrandom';

export interface Dice {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
}

export type Draw = readonly [sides: number, face: number];

export interface RecordedDice extends Dice {
  readonly draws: readonly Draw[];
}

const RANGE = 2 ** 32;

/** Draws again when a number falls in the uneven remainder, which would favor the low faces. */
function drawEvenly(generator: seedrandom.PRNG, sides: number): number {
  const even = Math.floor(RANGE / sides) * sides;
  for (;;) {
    const number = generator.int32() >>> 0;
    if (number < even) return number - Math.floor(number / sides) * sides + 1;
  }
}

/** Seeds by way of a hash, as seedrandom treats `1` and `11` alike; and only once a die is wanted. */
export function diceStream(secret: string, label: string): Dice {
  let generator: seedrandom.PRNG | undefined;
  return {
    roll(sides) {
      generator ??= seedrandom(createHmac('sha256', secret).update(label).digest('hex'));
      return drawEvenly(generator, sides);
    },
  };
}

/** The same dice, with a record of what was drawn. */
export function seededDice(secret: string, label: string): RecordedDice {
  const stream = diceStream(secret, label);
  const draws: Draw[] = [];
  return {
    draws,
    roll(sides) {
      const face = stream.roll(sides);
      draws.push([sides, face]);
      return face;
    },
  };
}
