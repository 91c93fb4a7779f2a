import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refused } from '../../src/common/refusal.ts';
import {
  arcOf,
  COMPASS,
  isNear,
  isOnLine,
  metersBetween,
  readSquare,
  squareName,
} from '../../src/rules/grid.ts';

const at = (column, row, span = 1, facing = null) => ({ column, row, span, facing });
const turned = (facing, turn) => facing && COMPASS[turn(COMPASS.indexOf(facing)) % 8];
const rotate = (p) =>
  at(
    100 - p.row - p.span,
    p.column,
    p.span,
    turned(p.facing, (index) => index + 2),
  );
const mirror = (p) =>
  at(
    100 - p.column - p.span,
    p.row,
    p.span,
    turned(p.facing, (index) => 8 - index),
  );

/** What `fact` says of the places under all eight rotations and mirrorings, without repeats. */
function everyWay(fact, ...places) {
  const answers = [];
  for (let turn = 0, now = places; turn < 4; turn++, now = now.map(rotate))
    answers.push(fact(...now), fact(...now.map(mirror)));
  return [...new Set(answers)];
}

const place = (size) =>
  fc
    .tuple(fc.nat(size), fc.nat(size), fc.integer({ min: 1, max: 4 }), fc.constantFrom(...COMPASS))
    .map((parts) => at(...parts));
const center = (p) => [p.column + p.span / 2, p.row + p.span / 2];
const seeded = { seed: 4, numRuns: 1000 };

describe('squares', () => {
  test.each([
    ['A1', 0, 0],
    ['C7', 2, 6],
    [' c 7 ', 2, 6],
    ['c-07', 2, 6],
    ['Ｃ７', 2, 6],
    ['Z1', 25, 0],
    ['AA12', 26, 11],
    ['CV100', 99, 99],
  ])('reads %s', (text, column, row) => expect(readSquare(text)).toEqual({ column, row }));

  test.each(['A0', 'A101', 'CW1', 'AAAA1', `A${'9'.repeat(400)}`])(
    'refuses a square off the map: %#',
    (text) => expect(readSquare(text).reason).toContain('off the map, which runs from A1 to CV100'),
  );

  test.each(['', 'C', '7', '7C', 'C7.5', 'C7 D8', 'Я3'])('refuses "%s"', (text) =>
    expect(readSquare(text).reason).toContain('such as C7'),
  );

  test('does not run two numbers together', () => expect(refused(readSquare('C1 2'))).toBe(true));

  test('every name reads back', () => {
    const squares = Array.from({ length: 100 }, (_, column) => ({ column, row: 99 - column }));
    expect(squares.map(squareName).map(readSquare)).toEqual(squares);
  });
});

describe('distance', () => {
  test.each([
    ['the same square', at(0, 0), 1500, 0],
    ['side by side', at(1, 0), 1500, 2],
    ['two squares', at(2, 0), 1500, 3],
    ['a diagonal', at(1, 1), 1500, 3],
    ['a whole hypotenuse', at(6, 8), 1500, 15],
    ['50 × 1.1, which floating point puts over 55', at(30, 40), 1100, 55],
    ['a millimeter over', at(1, 0), 1001, 2],
    ['the middle of a large creature', at(5, 7, 3), 1500, 15],
    ['the far corner', at(99, 99), 1500, 211],
    ['vast squares', at(60, 80), 1_000_000, 100_000],
  ])('%s', (_, other, squareMm, meters) =>
    expect(everyWay((a, b) => metersBetween(a, b, squareMm), at(0, 0), other)).toEqual([meters]),
  );
});

describe('near', () => {
  test.each([
    ['side by side', at(6, 5), 1500, true],
    ['at a corner', at(6, 6), 1500, true],
    ['a square between', at(7, 5), 1500, false],
    ["at a large creature's far corner", at(2, 2, 3), 1500, true],
    ['a square from a large creature', at(1, 2, 3), 1500, false],
    ['side by side on big squares', at(6, 5), 1501, false],
    ['sharing a big square', at(4, 4, 2), 3000, true],
  ])('%s', (_, other, squareMm, near) => {
    expect(everyWay((a, b) => isNear(a, b, squareMm), at(5, 5), other)).toEqual([near]);
    expect(isNear(other, at(5, 5), squareMm)).toBe(near);
  });
});

describe('on the line', () => {
  test.each([
    ['straight between', at(1, 1), at(5, 1), at(3, 1), true],
    ['behind the target', at(1, 1), at(5, 1), at(6, 1), false],
    ['behind the shooter', at(1, 1), at(5, 1), at(0, 1), false],
    ['on a diagonal', at(0, 0), at(4, 4), at(2, 2), true],
    ['a corner grazed by a diagonal', at(0, 0), at(4, 4), at(2, 1), false],
    ['a corner grazed by a shallow line', at(0, 0), at(3, 1), at(2, 0), false],
    ['a corner barely cut', at(0, 0), at(99, 98), at(1, 0), true],
    ['an edge grazed between large creatures', at(0, 0, 2), at(8, 0, 2), at(4, 0), false],
    ['a large creature across that edge', at(0, 0, 2), at(8, 0, 2), at(4, 0, 2), true],
    ["a large creature's grazed corner", at(0, 0), at(9, 9), at(5, 2, 3), false],
    ['beside two who stand side by side', at(1, 1), at(2, 1), at(2, 2), false],
    ['beside two who stand corner to corner', at(1, 1), at(2, 2), at(2, 1), false],
    ["in the target's square", at(1, 1), at(2, 1), at(2, 1), true],
    ['all in one square', at(1, 1), at(1, 1), at(1, 1), true],
    ['beside two in one square', at(1, 1), at(1, 1), at(2, 1), false],
  ])('%s', (_, from, to, other, crossed) => {
    expect(everyWay(isOnLine, from, to, other)).toEqual([crossed]);
    expect(isOnLine(to, from, other)).toBe(crossed);
  });

  test('agrees with a walk along the line', async () => {
    // Steps of 1/1024 are exact in binary, and shorter than any cut on a board this small.
    const walk = (from, to, { column, row, span }) => {
      const [[x, y], [endX, endY]] = [center(from), center(to)];
      const inside = (value, first) => value > first && value < first + span;
      return Array.from({ length: 1025 }, (_, step) => step / 1024).some(
        (part) => inside(x + (endX - x) * part, column) && inside(y + (endY - y) * part, row),
      );
    };
    await fc.assert(
      fc.property(place(7), place(7), place(7), (...places) => {
        expect(everyWay(isOnLine, ...places)).toEqual([walk(...places)]);
      }),
      seeded,
    );
  });
});

describe('arcs', () => {
  const neighbors = [at(5, 4), at(6, 4), at(6, 5), at(6, 6), at(5, 6), at(4, 6), at(4, 5), at(4, 4)];

  test.each(COMPASS)('facing %s, three neighbors are in front, two aside and three behind', (facing) => {
    const clockwise = neighbors.map((_, step) => neighbors[(COMPASS.indexOf(facing) + step) % 8]);
    const arcs = clockwise.map((other) => arcOf(at(5, 5, 1, facing), other));
    expect(arcs.join(' ')).toBe('front front side back back back side front');
  });

  test('without a facing, or at the same center, all is front', () => {
    expect(new Set(neighbors.map((other) => arcOf(at(5, 5), other)))).toEqual(new Set(['front']));
    expect(everyWay(arcOf, at(4, 4, 3, 'ne'), at(5, 5))).toEqual(['front']);
  });

  // 29/70 is just over tan 22.5°, and 12/29 just under.
  test.each([
    [70, -29, 'front'],
    [29, -12, 'side'],
    [29, 12, 'side'],
    [70, 29, 'back'],
  ])('facing north, %i across and %i down is %s', (across, down, arc) =>
    expect(everyWay(arcOf, at(0, 50, 1, 'n'), at(across, 50 + down))).toEqual([arc]),
  );

  test('agrees with the angle', async () => {
    await fc.assert(
      fc.property(place(96), place(96), (viewer, other) => {
        const [[x, y], [otherX, otherY]] = [center(viewer), center(other)];
        fc.pre(x !== otherX || y !== otherY);
        const bearing = (Math.atan2(otherX - x, y - otherY) * 180) / Math.PI;
        const off = Math.abs(((bearing - 45 * COMPASS.indexOf(viewer.facing) + 900) % 360) - 180);
        expect(everyWay(arcOf, viewer, other)).toEqual([
          off <= 67.5 ? 'front' : off <= 112.5 ? 'side' : 'back',
        ]);
      }),
      seeded,
    );
  });
});
