import { expect, test } from 'vitest';
import { openFight } from '../encounter/fixtures.ts';

test.each([
  ['parries if they can', 'target:Cora', /parr/i],
  ['else evades', 'target:Cora weapon:Pistol', /evad/i],
  ['else does nothing', 'target:Dag', /no defense|not defend/i],
])('it %s, and declines effects', async (_, options, defense) => {
  const { play } = await openFight();
  const { data, text } = await play(
    '/combatant add name:Dag player:Eve',
    `/shoot ${options} roll:30`,
    '/resolve',
  );
  expect(data.waiting).toEqual([]);
  expect(text).toMatch(defense);
  expect(text).not.toMatch(/impale/i);
});

test('a fumble jams the gun', async () => {
  const { play, refusal } = await openFight();
  await play('/shoot target:Orc shooter:Bran roll:00', '/resolve');
  expect(await refusal('/shoot target:Orc shooter:Bran')).toMatch(/jam/);
});

test('without a deadline, only a GM ever may', async () => {
  const { play, refusal } = await openFight();
  await play('/shoot target:Bran roll:30', 'wait 400d', 'as Ben');
  expect(await refusal('/resolve')).toMatch(/GM/);
});

test('anyone may once the deadline on the card has passed, and no timer does', async () => {
  const { play, refusal, status } = await openFight();
  const { message } = await play('/encounter settings deadline:24h', '/shoot target:Bran roll:30');
  expect(JSON.stringify(message)).toContain(`<t:${Date.UTC(2030, 0, 2) / 1000}:`);
  await play('as Eve', 'wait 23h 59m');
  await refusal('press Resolve');
  await play('wait 2m');
  expect((await status()).waiting).toHaveLength(1);
  expect((await play('press Resolve')).data.waiting).toEqual([]);
});

test('a new question gets its own time, and a later setting moves no deadline', async () => {
  const { play, refusal } = await openFight();
  await play(
    '/encounter settings deadline:24h',
    '/shoot target:Bran roll:30',
    'wait 20h',
    '/react choice:none',
  );
  await play('/encounter settings deadline:1h', 'wait 20h', 'as Eve');
  await refusal('/resolve');
  expect((await play('wait 5h', '/resolve')).data.waiting).toEqual([]);
});
