import { expect, test } from 'vitest';
import { lookOf } from '../../../src/cards/map/style.ts';

test('five teams and the bystanders differ in shape as well as color', () => {
  const teams = ['a', 'bystanders', 'b', 'c', 'd', 'e'];
  const looks = teams.map((team) => lookOf(teams, team));
  expect(new Set(looks.map(({ shape }) => shape)).size).toBe(6);
  expect(new Set(looks.map(({ color }) => color)).size).toBe(6);
});

test('a team keeps its look when others join', () => {
  expect(lookOf(['a', 'bystanders', 'b', 'c'], 'b')).toEqual(lookOf(['a', 'b'], 'b'));
});
