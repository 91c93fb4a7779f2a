import { expect, test } from 'vitest';
import { openFight } from '../encounter/fixtures.ts';

const SHOOT = { command: 'odds', options: { target: 'Orc', shooter: 'Bran' } };

test.each([
  ['a clear 6 m', 'A1, E1, A9', 0.65],
  ['Cora beside the target', 'A1, E1, E2', 0.44],
  ['Cora on the line', 'A1, E1, C1', 0.33],
  ['21 m', 'A1 O1 A9', 0.44],
])('placing several sets up %s', async (_, squares, chance) => {
  const { play, send } = await openFight();
  await play(`/map place who:Bran, Orc, Cora at:${squares}`);
  expect((await send('GM', SHOOT)).data.shots[0].hit).toBeCloseTo(chance);
});

test('facing alone turns someone where they stand', async () => {
  const { play, refusal } = await openFight();
  await play('/map place who:Bran, Orc at:a1, e1', '/map place who:Bran facing:w');
  expect(await refusal('/shoot target:Orc shooter:Bran')).toMatch(/back|behind/);
});

test.each([
  'who:Bran, Orc at:C4',
  'who:Bran at:C4, D5',
  'who:Bran at:here',
  'who:Bran at:C0',
  'who:Bran facing:n',
  'who:Bran, Orc at:C4, 5',
])('%s is refused, and nobody is placed', async (options) => {
  const { refusal } = await openFight();
  await refusal(`/map place ${options}`);
  expect(await refusal('/map show')).toMatch(/nobody/i);
});
