import { expect, it } from 'vitest';
import { bodyOf, damageModifierOf, locationAt, stepToward } from '../../../src/rules/d100/body.ts';
import { facesOf, runsOf } from '../../support/dice.ts';
import { sheetOf } from './volley.ts';

it.each([
  [
    'humanoid',
    '1-3 Right Leg, 4-6 Left Leg, 7-9 Abdomen, 10-12 Chest, 13-15 Right Arm, 16-18 Left Arm, 19-20 Head',
  ],
  [
    'quadruped',
    '1-3 Right Hind Leg, 4-6 Left Hind Leg, 7-9 Hindquarters, 10-12 Forequarters, 13-15 Right Front Leg, 16-18 Left Front Leg, 19-20 Head',
  ],
] as const)('the d20 of a %s', (plan, runs) => {
  const body = bodyOf({ body: plan });
  expect(runsOf(facesOf(20).map((roll) => body[locationAt(body, roll)].name))).toBe(runs);
});

it.each([
  [undefined, undefined, [5, 5, 6, 7, 4, 4, 5]],
  [12, 13, [5, 5, 6, 7, 4, 4, 5]],
  [13, 13, [6, 6, 7, 8, 5, 5, 6]],
  [2, 3, [1, 1, 2, 3, 1, 1, 1]],
  [3, 3, [2, 2, 3, 4, 1, 1, 2]],
  [undefined, 40, [11, 11, 12, 13, 10, 10, 11]],
])('CON %s and SIZ %s give the hit points %j', (con, siz, points) => {
  for (const body of ['humanoid', 'quadruped'] as const)
    expect(bodyOf({ body, con, siz }).map(({ hp }) => hp)).toEqual(points);
});

const modifierAt = (sum) => damageModifierOf(sheetOf('Ann', { str: 1, siz: sum - 1 }));

it.each([
  [2, 5, '-1d8'],
  [6, 10, '-1d6'],
  [11, 15, '-1d4'],
  [16, 20, '-1d2'],
  [21, 25, '0'],
  [26, 30, '+1d2'],
  [31, 35, '+1d4'],
  [36, 40, '+1d6'],
  [41, 45, '+1d8'],
  [46, 50, '+1d10'],
  [51, 60, '+1d12'],
  [61, 70, '+2d6'],
  [71, 80, '+1d8+1d6'],
  [81, 90, '+2d8'],
  [91, 100, '+1d10+1d8'],
  [101, 110, '+2d10'],
  [111, 120, '+2d10+1d2'],
  [121, 500, undefined],
])('STR + SIZ from %i to %i is a damage modifier of %s', (least, most, modifier) => {
  expect([modifierAt(least), modifierAt(most)]).toEqual([modifier, modifier]);
});

it.each([
  [{}, '0'],
  [{ siz: 14 }, '0'],
  [{ siz: 15 }, '+1d2'],
  [{ str: 13 }, '+1d2'],
  [{ siz: 200, damageModifier: '+3d10' }, '+3d10'],
])('a sheet of %j has the damage modifier %s', (fields, modifier) => {
  expect(damageModifierOf(sheetOf('Ann', fields))).toBe(modifier);
});

it.each([
  ['humanoid', 'Right Leg', 'Head', 'Abdomen'],
  ['humanoid', 'Right Leg', 'Left Leg', 'Abdomen'],
  ['humanoid', 'Abdomen', 'Right Leg', 'Right Leg'],
  ['humanoid', 'Abdomen', 'Left Arm', 'Chest'],
  ['humanoid', 'Chest', 'Left Leg', 'Abdomen'],
  ['humanoid', 'Chest', 'Head', 'Head'],
  ['humanoid', 'Chest', 'Left Arm', 'Left Arm'],
  ['humanoid', 'Left Arm', 'Head', 'Chest'],
  ['humanoid', 'Head', 'Right Leg', 'Chest'],
  ['humanoid', 'Head', 'Head', 'Head'],
  ['quadruped', 'Right Hind Leg', 'Head', 'Left Hind Leg'],
  ['quadruped', 'Head', 'Forequarters', 'Left Front Leg'],
] as const)('on a %s, one step from %s toward %s is %s', (plan, from, to, step) => {
  const body = bodyOf({ body: plan });
  const names = body.map(({ name }) => name);
  expect(names[stepToward(body, names.indexOf(from), names.indexOf(to))]).toBe(step);
});
