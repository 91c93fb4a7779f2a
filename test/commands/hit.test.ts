import { expect, test } from 'vitest';
import { openD20Fight, openFight, UNHURT } from '../encounter/fixtures.ts';

test.each([
  ['head', 'Head', 5],
  ['left arm', 'Left Arm', -1],
  ['chest', 'Chest', 5],
])('5 damage to the %s meets its own armor', async (typed, part, left) => {
  const { play, combatant } = await openFight();
  await play(
    '/combatant edit name:Orc armor:3, head 6, arms 0',
    `/hit target:Orc damage:5 location:${typed}`,
  );
  expect((await combatant('Orc')).hp).toEqual({ ...UNHURT, [part]: left });
});

test('it rolls one location, and asks nobody', async () => {
  const { play, combatant, status } = await openFight();
  await play('/hit target:Bran damage:2');
  const { hp } = await combatant('Bran');
  expect(
    Object.keys(hp)
      .map((part) => UNHURT[part] - hp[part])
      .filter(Boolean),
  ).toEqual([2]);
  expect((await status()).waiting).toEqual([]);
});

test('it applies the wound rules', async () => {
  const { play, combatant } = await openFight();
  await play('/hit target:Orc damage:10 location:head');
  expect((await combatant('Orc')).conditions).toEqual(
    expect.arrayContaining(['out', 'prone', 'unconscious']),
  );
});

test('damage below zero heals nobody', async () => {
  const { play, combatant } = await openD20Fight();
  await play('/hit target:Orc damage:3', '/hit target:Orc damage:1d4-9');
  expect((await combatant('Orc')).hp).toEqual({ total: 7 });
});

test.each(['damage:88888888d88888888', 'damage:3d1!', 'damage:2d', 'damage:3 location:tail'])(
  '%s is refused, and nothing is saved',
  async (options) => {
    const { refusal, store } = await openFight();
    const before = await store.fingerprint();
    await refusal(`/hit target:Orc ${options}`);
    expect(await store.fingerprint()).toBe(before);
  },
);

test('a list is not taken for one stranger', async () => {
  const { refusal } = await openFight();
  expect(await refusal('/hit target:Bran, Orc damage:3')).toMatch(/one/i);
});
