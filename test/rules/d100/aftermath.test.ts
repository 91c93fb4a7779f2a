import { expect, it } from 'vitest';
import { Aftermath } from '../../../src/rules/d100/aftermath.ts';
import { loaded } from '../../dice/loaded.ts';
import { ABDOMEN, ARM, armor, attack, CHEST, HEAD, LEG, sheetOf, weaponNamed } from './volley.ts';

// Against the attack roll of 30.
const [RESISTS, FAILS] = [40, 20];

const wound = (damage, dice, orc = {}, rest = {}) =>
  attack({ damage: String(damage), sheets: { Orc: { endurance: 50, ...orc } }, dice, ...rest });
const names = ({ conditions }) => conditions().map((name) => name.replace(/ \(.*/, ''));

it.each([
  [LEG, 4],
  [ABDOMEN, 5],
  [CHEST, 6],
  [ARM, 3],
  [HEAD, 4],
])('on a d20 of %i, %i points are a Minor wound', (location, damage) => {
  expect(names(wound(damage, [location]))).toEqual([]);
});

it.each([
  [LEG, [5, 9], ['no attacks', 'prone', 'useless']],
  [ARM, [4, 7], ['no attacks', 'useless']],
  [ABDOMEN, [6, 11], ['no attacks', 'unconscious']],
  [CHEST, [7, 13], ['no attacks', 'unconscious']],
  [HEAD, [5, 9], ['no attacks', 'unconscious']],
])('on a d20 of %i, %j points are a Serious wound', (location, bounds, failed) => {
  for (const damage of bounds) {
    expect(names(wound(damage, [location, 2, RESISTS]))).toEqual(['no attacks']);
    expect(names(wound(damage, [location, 2, FAILS]))).toEqual(failed);
  }
});

it.each([
  [LEG, 10, ['out', 'prone'], ['out', 'prone', 'unconscious']],
  [ARM, 8, ['out', 'prone'], ['out', 'prone', 'unconscious']],
  [CHEST, 14, ['out', 'prone', 'unconscious'], ['dead', 'out', 'prone', 'unconscious']],
  [HEAD, 10, ['out', 'prone', 'unconscious'], ['dead', 'out', 'prone', 'unconscious']],
])('on a d20 of %i, %i points are a Major wound', (location, damage, resisted, failed) => {
  expect(names(wound(damage, [location, RESISTS]))).toEqual(resisted);
  expect(names(wound(damage, [location, FAILS]))).toEqual(failed);
});

it('stops attacks for 1d3 turns after a Serious wound', () => {
  const { after, sides } = wound(5, [HEAD, 3, RESISTS]);
  expect(sides).toEqual([20, 3, 100]);
  expect(Object.values(after.Orc.conditions)).toMatchObject([{ turns: 3 }]);
});

it('takes a quadruped’s front leg for a leg, and its quarters for its torso', () => {
  const body = 'quadruped';
  expect(names(wound(4, [ARM, 1, FAILS], { body }))).toEqual(['no attacks', 'prone', 'useless']);
  expect(names(wound(6, [ABDOMEN, 1, FAILS], { body }))).toEqual(['no attacks', 'unconscious']);
});

it('adds to earlier wounds, and asks nothing of a location that it did not damage', () => {
  expect(names(wound(1, [HEAD, 1, RESISTS], { wounds: { 6: 4 } }))).toEqual(['no attacks']);
  expect(wound(1, [HEAD], { wounds: { 6: 6 }, armor: armor(1) }).sides).toEqual([20]);
});

it('has each location resisted once, however many rounds struck it', () => {
  const { sides } = wound(4, [3, HEAD, HEAD, ARM, 1, RESISTS, 1, RESISTS], {}, { aim: { rounds: 3 } });
  expect(sides.filter((die) => die === 100)).toHaveLength(2);
});

it('is resisted only by a critical after a critical', () => {
  expect(names(wound(5, [HEAD, 1, 50], {}, { roll: 2 }))).toContain('unconscious');
  expect(names(wound(5, [HEAD, 1, 3], {}, { roll: 2 }))).not.toContain('unconscious');
});

it.each([
  [[20, 45], true],
  [[45, 20], false],
  [[null], false],
])('with attack rolls of %j, an Endurance roll of 30 fails: %s', (rolls, fails) => {
  const aftermath = new Aftermath({ Orc: sheetOf('Orc', { endurance: 50 }) }, 1, loaded(1, 30));
  const round = { weapon: { ...weaponNamed('Pistol'), damage: String(6 / rolls.length) }, at: 'Head' };
  for (const roll of rolls)
    aftermath.strike(sheetOf('Orc'), round, roll === null ? null : { roll, needed: 65 });
  aftermath.close();
  expect(Object.values(aftermath.changed.Orc.conditions).some(({ name }) => name === 'unconscious')).toBe(
    fails,
  );
});
