import { expect, test } from 'vitest';
import { openFight } from '../encounter/fixtures.ts';

test('the defaults', async () => {
  const { play } = await openFight();
  expect((await play('/encounter settings')).data).toEqual({
    grades: 'fifth',
    stacking: 'add',
    'firearm-steps': 'penalty',
    square: '1.5 m',
    deadline: 'off',
    ammo: 'true',
    'entered-rolls': 'gm',
  });
});

test.each([
  ['grades:tenth', 'situation:herculean', 13, 7],
  ['grades:flat', 'situation:hard', 44, 45],
  ['stacking:hardest', 'situation:hard crowd:edge', 33, 44],
  ['firearm-steps:always', 'weapon:Rifle', 65, 98],
])('%s changes a shot with %s from %i to %i', async (setting, options, ...expected) => {
  const { play } = await openFight();
  const needed = async () =>
    (await play(`/shoot target:Rat shooter:Bran roll:97 ${options}`)).data.shots[0].needed;
  const before = await needed();
  await play(`/encounter settings ${setting}`, '/encounter settings deadline:3d');
  expect([before, await needed()]).toEqual(expected);
});

test('square scales the map', async () => {
  const { play } = await openFight();
  await play('/map place who:Bran, Orc at:A1, D1', '/encounter settings square:10');
  expect((await play('/odds target:Orc shooter:Bran')).data.shots[0].hit).toBeCloseTo(0.44);
});

test('ammo:false counts nothing', async () => {
  const { play, loaded } = await openFight();
  await play('/encounter settings ammo:false', 'as Ben', '/shoot target:Rat', '/shoot target:Rat');
  expect(await loaded('Cora')).toBe(1);
});

test.each(['deadline:soon', 'deadline:-3d', 'square:0', 'grades:third'])(
  '%s is refused, with the rest of its command',
  async (bad) => {
    const { play, refusal } = await openFight();
    await refusal(`/encounter settings ammo:false ${bad}`);
    expect((await play('/encounter settings')).data.ammo).toBe('true');
  },
);
