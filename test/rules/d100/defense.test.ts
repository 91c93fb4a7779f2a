import { describe, expect, it } from 'vitest';
import { barTo, judge } from '../../../src/rules/d100/defense.ts';
import { fire } from '../../../src/rules/d100/shot.ts';
import { loaded } from '../../dice/loaded.ts';
import { aimAt, attack, opening, sheetOf, shieldNamed, who } from './volley.ts';

const verdictOf = (situation) => {
  const { result, shooterWins, defenderWins } = opening(situation).shot.verdict;
  return [result, shooterWins, defenderWins];
};

it.each([
  // The attack needs 65 and is critical up to 7; the defense needs 50 and is critical up to 5.
  [30, undefined, ['struck', 1, 0]],
  [7, undefined, ['struck', 2, 0]],
  [66, undefined, ['missed', 0, 0]],
  [30, ['evade', 5, 50], ['evaded', 0, 1]],
  [30, ['evade', 31, 50], ['evaded', 0, 0]],
  [30, ['evade', 30, 50], ['evaded', 0, 0]],
  [30, ['evade', 29, 50], ['struck', 0, 0]],
  [30, ['evade', 51, 50], ['struck', 1, 0]],
  [30, ['evade', 99, 50], ['struck', 2, 0]],
  [4, ['evade', 5, 50], ['evaded', 0, 0]],
  [4, ['evade', 3, 50], ['struck', 0, 0]],
  [4, ['evade', 50, 50], ['struck', 1, 0]],
  [4, ['evade', 51, 50], ['struck', 2, 0]],
  [4, ['evade', 100, 50], ['struck', 3, 0]],
  [30, ['parry', 40, 50], ['struck', 0, 0]],
  [30, ['parry', 5, 50], ['struck', 0, 1]],
  [30, ['parry', 51, 50], ['struck', 1, 0]],
])('a roll of %i against %j gives %j', (roll, defense, verdict) => {
  expect(verdictOf({ roll, defense })).toEqual(verdict);
});

it.each([
  [130, 12, undefined, ['struck', 2, 0]],
  [130, 12, ['evade', 90, 60], ['struck', 1, 0]],
  [130, 10, ['evade', 90, 60], ['struck', 2, 0]],
  [130, 20, ['evade', 30, 60], ['evaded', 0, 0]],
  [130, 20, ['evade', 31, 60], ['struck', 1, 0]],
  [65, 45, ['evade', 20, 120], ['struck', 0, 0]],
  [65, 46, ['evade', 20, 120], ['failed', 0, 0]],
  [65, 46, ['parry', 97, 120], ['failed', 0, 0]],
  [120, 81, ['evade', 20, 140], ['failed', 0, 0]],
  [65, 30, ['evade', 99, 120], ['struck', 2, 0]],
])('over 100: needing %i, a roll of %i against %j gives %j', (needed, roll, defense, verdict) => {
  expect(verdictOf({ aim: { needed }, roll, defense })).toEqual(verdict);
});

it.each([
  [44, 65, 50, undefined, ['struck', 0, 0]],
  [44, 65, 50, ['evade', 100, 60], ['struck', 0, 0]],
  [44, 65, 50, ['evade', 49, 60], ['struck', 0, 0]],
  [44, 65, 50, ['evade', 50, 60], ['evaded', 0, 0]],
  [44, 65, 50, ['evade', 6, 60], ['evaded', 0, 1]],
  [44, 65, 55, ['evade', 20, 110], ['struck', 0, 0]],
  [44, 65, 56, ['evade', 20, 110], ['failed', 0, 0]],
  [80, 120, 85, ['evade', 90, 95], ['struck', 0, 0]],
  [0, 80, 6, ['evade', 40, 60], ['evaded', 0, 0]],
])('a stray (%i, up to %i) of %i against %j gives %j', (needed, strayUpTo, roll, defense, verdict) => {
  expect(verdictOf({ aim: { needed, strayUpTo }, roll, defense })).toEqual(verdict);
});

describe('several attack rolls', () => {
  const wins = (aims, rolls, defenses: any[], side) =>
    judge(fire(aims, rolls, loaded()), defenses).map(({ verdict }) => verdict[side]);
  const evades = (name, roll) => ({ who: who(name), choice: 'evade', check: { roll, needed: 60 } });

  it('win effects only with the earliest that hit its target and was not evaded', () => {
    const aims = [aimAt('A'), aimAt('B', { needed: 44, strayUpTo: 65 }), aimAt('C'), aimAt('D'), aimAt('E')];
    expect(wins(aims, [90, 50, 30, 30, 1], [evades('C', 40)], 'shooterWins')).toEqual([0, 0, 0, 1, 0]);
  });

  it('have a first round for each gun', () => {
    const aims = [aimAt('A'), aimAt('B'), aimAt('A', { gun: 1 }), aimAt('B', { gun: 1 })];
    expect(wins(aims, [30, 30, 1, 30], [], 'shooterWins')).toEqual([1, 0, 2, 0]);
  });

  it('each meet the one defense roll, which wins effects only against the first', () => {
    const aims = [aimAt('A'), aimAt('A', { gun: 1 })];
    expect(wins(aims, [30, 50], [evades('A', 40)], 'result')).toEqual(['evaded', 'struck']);
    expect(wins(aims, [30, 50], [evades('A', 1)], 'defenderWins')).toEqual([1, 0]);
    expect(wins(aims, [90, 50], [evades('A', 1)], 'defenderWins')).toEqual([0, 1]);
  });
});

it('an Evade takes all the rounds or none, and ends prone either way', () => {
  const burst = { weapon: 'SMG', damage: '1', aim: { rounds: 3 } };
  const won = attack({ ...burst, defense: ['evade', 40, 60] });
  const lost = attack({ ...burst, defense: ['evade', 20, 60], dice: [3, 1, 7, 10] });
  expect([won.hits, won.conditions()]).toEqual([[], ['prone']]);
  expect([lost.hits.length, lost.conditions()]).toEqual([3, ['prone']]);
});

const shield = shieldNamed('Heater');

it.each([
  ['evade', {}, true, true],
  ['parry', { shield }, false, true],
  ['parry', { shield }, true, false],
  ['parry', {}, false, false],
  ['parry', { shield, guard: ['Chest'] }, false, false],
  ['evade', { conditions: { a: { name: 'prone' }, b: { name: 'pinned' } } }, false, true],
  ['evade', { conditions: { a: { name: 'out' } } }, false, false],
  ['evade', { conditions: { a: { name: 'dead' } } }, false, false],
  ['parry', { shield, conditions: { a: { name: 'unconscious' } } }, false, false],
] as const)('%s with %j, against a firearm: %s, is open: %s', (choice, fields, firearm, open) => {
  expect(barTo(choice, sheetOf('Orc', fields), firearm) === null).toBe(open);
});
