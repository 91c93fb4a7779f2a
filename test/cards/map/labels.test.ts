import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelsFor, legible } from '../../../src/cards/map/labels.ts';

test.each([
  [
    ['Bran', 'cora', 'Orc 1', 'Orc 12'],
    ['Bra', 'Cor', 'O1', 'O12'],
  ],
  [
    ['Orc 1', 'Ogre 1'],
    ['Or1', 'Og1'],
  ],
  [
    ['Goblin Archer 1', 'Goblin Chief 1'],
    ['GA1', 'GC1'],
  ],
  [
    ['Guard A', 'Guard B'],
    ['GA', 'GB'],
  ],
  [
    ['Bran', 'Brand'],
    ['Brn', 'Brd'],
  ],
  [
    ['Александра', '弓兵隊長', 'ゴブリン 2'],
    ['Але', '弓兵', 'ゴ2'],
  ],
  [
    ['???', '!!!'],
    ['#1', '#2'],
  ],
])('%j are labeled %j', (names, labels) => expect(labelsFor(names)).toEqual(labels));

test('no two labels are alike, and none is empty', async () => {
  const name = fc.string({
    unit: fc.constantFrom('a', 'A', 'b', ' ', '1', '2', '#', '弓', '🐉'),
    maxLength: 6,
  });
  await fc.assert(
    fc.property(fc.array(name, { maxLength: 200, size: 'max' }), (names) => {
      const labels = labelsFor(names).map((label) => label.toLowerCase());
      expect(new Set(labels).size).toBe(names.length);
      expect(labels).not.toContain('');
    }),
    { seed: 4, numRuns: 50 },
  );
});

test.each([
  ['弓兵 2', 'GongBing 2'],
  ['🐉', 'dragon'],
  ['Zoë🐉', 'Zoë dragon'],
  ['Александра', 'Александра'],
])('with alphabets only, %s is written %s', (name, written) =>
  expect(legible(name, (character) => character < '\u2000')).toBe(written),
);

test('a name that can be drawn is left alone', () => expect(legible('弓兵 🐉', () => true)).toBe('弓兵 🐉'));
