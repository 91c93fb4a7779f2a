import { expect, test } from 'vitest';
import { parseFormula, rollFormula } from '../../src/dice/formula.ts';
import { accepted, loaded, reasonOf } from './loaded.ts';

const formula = (text) => accepted(parseFormula(text));

test.each([
  ['2D6 + 1', '2d6+1'],
  ['+1d2', '1d2'],
  ['−1d4', '-1d4'],
  ['0', '0'],
  ['2d6 fire', '2d6'],
  ['1d8[fire]+d4[cold]', '1d8+1d4'],
  ['50d6', '50d6'],
])('%s is understood as %s', (typed, text) => expect(formula(typed).text).toBe(text));

test.each([
  ['2d', /cannot read/],
  ['fire', /cannot read/],
  ['', /Name some dice/],
  ['2#d6', /one sum/],
  ['d6;d6', /one sum/],
  ['d6>3', /one sum/],
  ['25d6+26d4', /50 dice/],
  ['26d6r1', /50 dice/],
  ['88888888d88888888', /1,000,000/],
  ['6/(d4-2)', /by 0/],
  ['d1000000!*1000000*1000', /too large/],
])('%s is refused', (typed, reason) => expect(reasonOf(parseFormula(typed))).toMatch(reason));

test.each([
  ['2d6+1', 0, [3, 5], 9, '2d6 (3, 5) + 1'],
  ['1d8-d4+1', 0, [2, 4], -1, '1d8 (2) − 1d4 (4) + 1'],
  ['2d6kh1*2', 0, [3, 5], 10, '2d6kh1 (3 dropped, 5) × 2'],
  ['d4+2d8', 1, [1, 2], 11, '1d4 (1) + 2d8 (8, 2)'],
  ['d4+2d8', 9, [], 20, '1d4 (4) + 2d8 (8, 8)'],
  ['d6-d12', 2, [3], 3, '1d6 (6) − 1d12 (3)'],
  ['9-(d12-d4)', 1, [3], 10, '9 − (1d12 (3) − 1d4 (4))'],
  ['-2*d12+d4', 1, [3], -2, '−2 × 1d12 (3) + 1d4 (4)'],
  ['d4/d12', 1, [2], 2, '1d4 (4) / 1d12 (2)'],
  ['2d8kh1+d4', 2, [3], 12, '2d8kh1 (8, 3 dropped) + 1d4 (4)'],
  ['2d8kl1', 1, [], 8, '2d8kl1 (8, 8 dropped)'],
  ['d6!', 1, [], 6, '1d6! (6)'],
])('%s with %i maximized', (typed, maximized, faces, total, text) => {
  const dice = loaded(...faces);
  expect(rollFormula(formula(typed), dice, maximized)).toEqual({ total, text });
  expect(dice.sides).toHaveLength(faces.length);
});

test('explosions stop at 50 dice, leaving enough for the rest', () => {
  expect(rollFormula(formula('d6!+2d4'), { roll: (sides) => sides }).total).toBe(48 * 6 + 2 * 4);
});
