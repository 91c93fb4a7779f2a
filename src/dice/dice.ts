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
export function seededDice(secret: string, label: string): RecordedDice {
  const draws: Draw[] = [];
  let generator: seedrandom.PRNG | undefined;
  return {
    draws,
    roll(sides) {
      generator ??= seedrandom(createHmac('sha256', secret).update(label).digest('hex'));
      const face = drawEvenly(generator, sides);
      draws.push([sides, face]);
      return face;
    },
  };
}
