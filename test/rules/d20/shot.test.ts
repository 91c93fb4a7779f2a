import { expect, it } from 'vitest';
import { drawFor } from '../../../src/rules/d20/melee.ts';
import { shoot } from '../../../src/rules/d20/shot.ts';
import { loaded } from '../../dice/loaded.ts';
import { facesOf, runsOf } from '../../support/dice.ts';

const member = (name, rest = {}): any => ({
  id: name,
  name,
  size: 'medium',
  ac: 13,
  back: false,
  cover: 0,
  ...rest,
});

function aimOf({ victim, near = [], precision = false, ...rest }: any) {
  const target = member('Goblin', victim);
  const draw = drawFor({ target, bystanders: near, precision, overbear: false });
  return { target, draw, bonus: 0, thac0: null, style: 0, damage: null, area: false, ...rest };
}

const PRECISE = { near: [member('Bran')], precision: true };

it.each([
  [{}, 13],
  [{ bonus: 3 }, 10],
  [{ bonus: -2 }, 15],
  [{ victim: { back: true } }, 12],
  [{ victim: { cover: 4 } }, 17],
  [{ victim: { ac: 40 } }, 20],
  [{ bonus: 11 }, 2],
  [{ bonus: 30 }, 2],
  [PRECISE, 17],
  [{ ...PRECISE, style: 1 }, 15],
  [{ ...PRECISE, style: 2 }, 13],
  [{ precision: true }, 13],
  [{ thac0: 20, victim: { ac: 6 } }, 14],
  [{ thac0: 17, victim: { ac: -2 }, bonus: 1 }, 18],
  [{ thac0: 20, victim: { ac: -5 } }, 20],
  [{ ...PRECISE, thac0: 15, victim: { ac: 8, back: true, cover: 2 } }, 12],
])('%j needs %i', (situation, needed) => {
  const shots = facesOf(20).map((roll) => shoot(aimOf(situation), [roll], loaded()));
  const expected = facesOf(20).map((roll) => ({
    needed,
    outcome: roll === 1 ? 'fumble' : roll >= needed ? 'hit' : 'miss',
    critical: roll === 20,
    meleeRoll: null,
  }));
  expect(shots).toMatchObject(expected);
});

it('gives the best AC reached if the AC is unknown', () => {
  const unknown = { victim: { ac: null }, bonus: 3, damage: '4' };
  const outcomes = facesOf(20).map((roll) => shoot(aimOf(unknown), [roll], loaded()).outcome);
  expect(runsOf(outcomes)).toBe('1 fumble, 2-19 unknown, 20 hit');
  expect(shoot(aimOf(unknown), [12], loaded())).toMatchObject({
    needed: null,
    reaches: 15,
    damage: { total: 4 },
  });
  expect(shoot(aimOf({ ...unknown, thac0: 19 }), [12], loaded()).reaches).toBe(4);
});

it('rolls the melee die first, and then against whoever it picked', () => {
  const near = [member('Grok'), member('Thok', { ac: 12, back: true })];
  const dice = loaded(6, 11);
  const shot = shoot(aimOf({ victim: { size: 'small', cover: 4 }, near }), [], dice);
  expect(dice.sides).toEqual([10, 20]);
  expect(shot).toMatchObject({ meleeRoll: 6, victim: { name: 'Thok' }, needed: 11, outcome: 'stray' });
});

it.each([
  [{}, 13, [3], 3],
  [{}, 20, [3], 3],
  [{}, 12, [], undefined],
  [PRECISE, 16, [], undefined],
  [{ ...PRECISE, area: true }, 16, [3], 3],
  [{ area: true }, 1, [3], 3],
  [{ damage: '1d6-4' }, 13, [1], 0],
])('%j on a %i with the faces %j does %s damage', (situation, roll, faces, damage) => {
  expect(shoot(aimOf({ damage: '1d6', ...situation }), [roll], loaded(...faces)).damage?.total).toBe(damage);
});
