import { expect, it } from 'vitest';
import { levelOf } from '../../../src/rules/d100/check.ts';
import { difficultyOf, USUAL_RULES } from '../../../src/rules/d100/difficulty.ts';
import { fire, judgeRoll } from '../../../src/rules/d100/shot.ts';
import { loaded } from '../../dice/loaded.ts';
import { facesOf, runsOf } from '../../support/dice.ts';
import { aimAt, who } from './volley.ts';

it.each([
  [0, '1-5 success, 6-98 failure, 99-100 fumble'],
  [3, '1 critical, 2-5 success, 6-98 failure, 99-100 fumble'],
  [60, '1-6 critical, 7-60 success, 61-98 failure, 99-100 fumble'],
  [65, '1-7 critical, 8-65 success, 66-98 failure, 99-100 fumble'],
  [100, '1-10 critical, 11-95 success, 96-98 failure, 99-100 fumble'],
  [101, '1-11 critical, 12-95 success, 96-99 failure, 100 fumble'],
  [130, '1-13 critical, 14-95 success, 96-99 failure, 100 fumble'],
])('against %i: %s', (needed, runs) => {
  expect(runsOf(facesOf(100).map((roll) => levelOf({ roll, needed })))).toBe(runs);
});

it.each([
  [65, {}, '1-65 hit, 66-98 miss, 99-100 fumble'],
  [65, { crowd: 'edge' }, '1-44 hit, 45-65 stray, 66-98 miss, 99-100 fumble'],
  [65, { crowd: 'through' }, '1-33 hit, 34-65 stray, 66-98 miss, 99-100 fumble'],
  [65, { crowd: 'edge', meters: 30 }, '1-33 hit, 34-44 stray, 45-98 miss, 99-100 fumble'],
  [65, { crowd: 'edge', meters: 30, aim: true }, '1-44 hit, 45-98 miss, 99-100 fumble'],
  [65, { crowd: 'through', aim: true }, '1-44 hit, 45-65 stray, 66-98 miss, 99-100 fumble'],
  [65, { crowd: 'edge', mode: 'fullauto' }, '1-13 hit, 14-33 stray, 34-98 miss, 99-100 fumble'],
  [65, { crowd: 'edge', siz: 30 }, '1-65 hit, 66-95 stray, 96-98 miss, 99-100 fumble'],
  [120, { crowd: 'edge' }, '1-80 hit, 81-95 stray, 96-98 miss, 99-100 fumble'],
  [180, { crowd: 'edge' }, '1-95 hit, 96-99 miss, 100 fumble'],
  [6, { crowd: 'through' }, '1-5 hit, 6 stray, 7-98 miss, 99-100 fumble'],
  [4, { crowd: 'through' }, '1-5 hit, 6-98 miss, 99-100 fumble'],
  [20, { crowd: 'edge', siz: 100, situation: 'easy' }, '1-40 hit, 41-98 miss, 99-100 fumble'],
])('skill %i with %j: %s', (skill, circumstances: object, runs) => {
  const difficulty = difficultyOf(
    skill,
    { meters: 10, siz: 13, crowd: 'none', mode: 'single', ...circumstances },
    USUAL_RULES,
  );
  expect(runsOf(facesOf(100).map((roll) => judgeRoll(difficulty, roll).outcome))).toBe(runs);
});

it('gives each bystander one face of the victim die', () => {
  const aim = aimAt('Orc', { needed: 44, strayUpTo: 65, bystanders: ['Bran', 'Cora', 'Dov'].map(who) });
  const drawn = facesOf(3).map((face) => {
    const dice = loaded(50, face);
    const [{ victim, victimRoll }] = fire([aim], [], dice);
    return [victim?.name, victimRoll, dice.sides];
  });
  expect(drawn).toEqual([
    ['Bran', 1, [100, 3]],
    ['Cora', 2, [100, 3]],
    ['Dov', 3, [100, 3]],
  ]);
});

it('strays into someone in the crowd if nobody was named', () => {
  const [shot] = fire([aimAt('Orc', { needed: 44, strayUpTo: 65 })], [50], loaded());
  expect(shot.victim?.name).toBe('someone in the crowd');
});

it('gives entered rolls to the targets in order, skips a Hopeless one and rolls the rest', () => {
  const aims = [aimAt('A'), aimAt('B', { needed: null }), aimAt('C'), aimAt('D')];
  expect(fire(aims, [10, 20], loaded(30)).map(({ roll }) => roll)).toEqual([10, null, 20, 30]);
});
