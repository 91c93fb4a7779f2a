import { expect, test } from 'vitest';
import { openFight } from '../encounter/fixtures.ts';

const SHOOT = '/shoot target:Rat shooter:Bran roll:90';

test('a weapon’s own skill and scope count, and the last one used is the default', async () => {
  const { play, combatant } = await openFight();
  await play('/weapon give who:Bran weapon:Carbine skill:80 scope:1');
  expect((await play(`${SHOOT} weapon:carbine distance:30`)).data.shots[0].needed).toBe(80);
  await play(SHOOT);
  expect((await combatant('Bran')).weapons).toMatchObject([
    { name: 'SMG', loaded: 30 },
    { name: 'Carbine', loaded: 28 },
  ]);
});

test('a catalog weapon that is not held fires untracked, and the card says so', async () => {
  const { play, combatant } = await openFight();
  await play('/weapon take who:Bran weapon:smg', `${SHOOT} weapon:Bow`);
  expect((await play(`${SHOOT} weapon:Bow`)).text).toMatch(/track/i);
  expect((await combatant('Bran')).weapons).toEqual([]);
});

test('giving a weapon again is no free reload', async () => {
  const { play, loaded } = await openFight();
  await play(SHOOT, '/weapon give who:Bran weapon:SMG skill:70');
  expect(await loaded('Bran')).toBe(29);
});

test('a defined weapon takes its other figures from the one it is like, in this encounter only', async () => {
  const { play, refusal, combatant } = await openFight();
  await play('/weapon define name:Zapper like:SMG damage:9 capacity:4', '/weapon give who:Bran weapon:zap');
  const { data } = await play('/burst target:Rat shooter:Bran weapon:Zapper roll:20');
  expect([data.fired, data.shots[0].hits[0].damage]).toEqual([3, 9]);
  expect((await combatant('Bran')).weapons[1].loaded).toBe(1);
  expect(await refusal(`${SHOOT} distance:201`)).toMatch(/200/);
  expect((await play('/weapon list')).text).toContain('Zapper');
  expect((await play('in tavern', '/weapon list')).text).not.toContain('Zapper');
});

test('a defined weapon carries over in its owner’s hands', async () => {
  const { play } = await openFight();
  await play(
    '/weapon define name:Zapper damage:9',
    '/weapon give who:Bran weapon:Zapper',
    '/encounter end',
    '/encounter start',
  );
  expect(
    (await play('/shoot target:Rat shooter:Bran weapon:Zapper roll:20')).data.shots[0].hits[0].damage,
  ).toBe(9);
});

test.each(['damage:2d', 'like:Nope', 'like:Bow range:100/50/20', 'like:Bow traits:shiny', 'force:large'])(
  'define refuses %s',
  async (options) => {
    const { play, refusal } = await openFight();
    await refusal(`/weapon define name:Zapper ${options}`);
    expect((await play('/weapon list')).text).not.toContain('Zapper');
  },
);

test('a weapon redefined as always ready is not left halfway through a reload', async () => {
  const { play } = await openFight();
  await play(SHOOT, '/reload who:Bran', '/weapon define name:SMG like:Grenade');
  expect((await play('/combatant show name:Bran')).text).not.toMatch(/to reload/);
});
