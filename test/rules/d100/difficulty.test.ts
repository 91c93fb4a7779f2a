import { describe, expect, it } from 'vitest';
import { difficultyOf, distanceSteps, USUAL_RULES } from '../../../src/rules/d100/difficulty.ts';

const PLAIN = { meters: 10, siz: 13, crowd: 'none', mode: 'single' } as const;
const shot = (circumstances, house = {}) =>
  difficultyOf(65, { ...PLAIN, ...circumstances }, { ...USUAL_RULES, ...house });

describe('the distance table', () => {
  const COLUMNS = [
    [1, 10],
    [11, 20],
    [21, 40],
    [41, 80],
    [81, 150],
    [151, 999],
  ];

  it.each([
    [0, 20, [1, 0, -1, -1, -2, -2]],
    [21, 40, [1, 1, 0, -1, -1, -2]],
    [41, 60, [2, 1, 1, 0, -1, -1]],
    [61, 80, [2, 2, 1, 1, 0, -1]],
    [81, 100, [3, 2, 2, 1, 1, 0]],
    [101, 120, [3, 3, 2, 2, 1, 1]],
    [121, 140, [4, 3, 3, 2, 2, 1]],
    [141, 160, [4, 4, 3, 3, 2, 2]],
    [281, 300, [8, 7, 7, 6, 6, 5]],
  ])('from %i to %i m, at each corner of each cell', (nearest, farthest, row) => {
    for (const meters of [nearest, farthest]) {
      expect(COLUMNS.map(([least]) => distanceSteps(meters, least))).toEqual(row);
      expect(COLUMNS.map(([, most]) => distanceSteps(meters, most))).toEqual(row);
    }
  });
});

it.each([
  [{}, 0],
  [{ crowd: 'edge' }, 1],
  [{ crowd: 'through' }, 2],
  [{ sideArc: true }, 1],
  [{ mode: 'burst' }, 1],
  [{ mode: 'fullauto' }, 2],
  [{ pair: 'pistols' }, 1],
  [{ pair: 'guns' }, 2],
  [{ situation: 'very-easy' }, -2],
  [{ situation: 'easy' }, -1],
  [{ situation: 'standard' }, 0],
  [{ situation: 'hard' }, 1],
  [{ situation: 'formidable' }, 2],
  [{ situation: 'herculean' }, 3],
  [{ crowd: 'edge', mode: 'burst', sideArc: true, meters: 30, situation: 'easy' }, 3],
])('%j is %i steps', (circumstances, steps) => {
  expect(shot(circumstances).steps).toBe(steps);
});

it.each([
  // At SIZ 13 the table gives 0 at 10 m, +1 at 30 m, +2 at 70 m and +5 at 200 m.
  [{ meters: 70, firearm: 'pistol' }, 3, 3],
  [{ meters: 70, firearm: 'smg' }, 2, 2],
  [{ meters: 70, firearm: 'carbine' }, 2, 2],
  [{ meters: 70, firearm: 'other' }, 2, 2],
  [{ meters: 70, firearm: 'rifle' }, 1, 1],
  [{ meters: 70, firearm: 'sniper' }, 0, 0],
  [{ meters: 30, firearm: 'sniper' }, 0, -1],
  [{ meters: 10, firearm: 'pistol' }, 0, 1],
  [{ meters: 10, firearm: 'rifle' }, 0, -1],
  [{ siz: 30, firearm: 'pistol' }, -1, 0],
  [{ siz: 30, firearm: 'sniper', scope: 1 }, -1, -4],
  [{ meters: 70, scope: 1 }, 1, 1],
  [{ meters: 200, firearm: 'rifle', scope: 2 }, 2, 2],
  [{ meters: 200, firearm: 'sniper', scope: 3 }, 0, 0],
  [{ meters: 30, firearm: 'pistol', scope: 3 }, 0, -1],
  [{ meters: 30, firearm: 'sniper', crowd: 'edge' }, 1, 0],
])('class and scope: %j is %i steps, or %i if they always count', (circumstances, penalty, always) => {
  expect(shot(circumstances).steps).toBe(penalty);
  expect(shot(circumstances, { firearmSteps: 'always' }).steps).toBe(always);
});

it.each([
  [{ crowd: 'edge' }, 65, null],
  [{ crowd: 'through' }, 44, 65],
  [{ crowd: 'edge', meters: 30 }, 44, null],
  [{ crowd: 'through', meters: 30 }, 33, 44],
  [{ meters: 30, situation: 'hard' }, 44, null],
  [{ situation: 'formidable' }, 44, null],
  [{ meters: 30, firearm: 'rifle', situation: 'hard' }, 65, null],
  [{ meters: 30, firearm: 'rifle' }, 65, null],
  [{}, 65, null],
  [{ siz: 30 }, 98, null],
  [{ situation: 'easy' }, 98, null],
  [{ mode: 'burst' }, 44, null],
  [{ sideArc: true, pair: 'pistols' }, 33, null],
])('aimed, %j needs %i and strays up to %s', (circumstances, needed, strayUpTo) => {
  expect(shot({ ...circumstances, aim: true })).toMatchObject({ needed, strayUpTo });
});

it.each([
  [{ crowd: 'edge', mode: 'burst', meters: 30 }, 1, null],
  [{ crowd: 'through', meters: 30 }, 2, 44],
  [{ crowd: 'edge', meters: 70 }, 2, null],
  [{ crowd: 'through', siz: 30, situation: 'easy' }, 0, 130],
  [{ meters: 70, firearm: 'pistol', mode: 'fullauto' }, 3, null],
  [{ siz: 30, situation: 'easy' }, -2, null],
  [{ aim: true, crowd: 'edge', meters: 70 }, 1, null],
  [{ aim: true, crowd: 'through', meters: 30 }, 1, null],
  [{ aim: true, crowd: 'edge', situation: 'herculean' }, 2, null],
  [{ aim: true, crowd: 'through', meters: 70 }, 2, null],
  [{ aim: true, crowd: 'through', situation: 'formidable' }, 2, null],
  [{ aim: true, crowd: 'through' }, 1, 65],
  [{ aim: true, crowd: 'edge', mode: 'fullauto' }, 2, null],
])('when only the hardest counts, %j is %i steps and strays up to %s', (circumstances, steps, strayUpTo) => {
  expect(shot(circumstances, { stacking: 'hardest' })).toMatchObject({ steps, strayUpTo });
});
