import { expect, test } from 'vitest';
import { CHEST_SHOT, openD20Fight, openFight } from './fixtures.ts';

async function withBoss() {
  const game = await openFight();
  await game.play('/combatant add name:Boss secret:true skill:87 evade:73 armor:2 weapon:Javelin');
  return game;
}

test.each([
  '/combatant add name:Imp secret:true skill:91',
  '/combatant edit name:Boss skill:91',
  '/combatant edit name:Orc secret:true skill:91',
  '/combatant hp name:Boss change:-91 location:chest',
  '/weapon give who:Boss weapon:Bow skill:91',
  '/shoot target:Bran shooter:Boss skill:91 roll:97',
  '/react choice:evade skill:91 roll:97',
])('%s is answered privately, and a redacted card follows', async (line) => {
  const { play } = await withBoss();
  const reply = await play(`/shoot target:Boss shooter:Bran ${CHEST_SHOT}`, line);
  expect(reply).toMatchObject({
    private: true,
    followUp: { private: false, text: expect.not.stringContaining('91') },
  });
});

test('so is a secret skill that its own player types', async () => {
  const { play } = await withBoss();
  const reply = await play(
    '/combatant edit name:Boss player:Eve',
    'as Eve',
    '/combatant edit name:Boss skill:91',
  );
  expect(reply).toMatchObject({ private: true, followUp: { private: false } });
});

test('players see the dice, the outcome and health in words', async () => {
  const { play, combatant } = await withBoss();
  const { data } = await play(`/shoot target:Boss shooter:Bran ${CHEST_SHOT}`, '/react choice:none');
  expect(data.shots).toMatchObject([{ roll: 30, needed: 65, hits: [{ location: 'Chest', damage: null }] }]);
  expect((await play('/shoot target:Bran shooter:Boss roll:30')).data.shots).toMatchObject([
    { needed: null, outcome: 'hit' },
  ]);
  expect((await combatant('Boss')).hp.Chest).toBe(6);
  await play('as Ann');
  expect(await combatant('Boss')).toMatchObject({ hp: null, health: 'wounded' });
});

test('a GM’s public views are redacted too', async () => {
  const { play } = await withBoss();
  expect((await play('/encounter status')).data.combatants.at(-1)).toMatchObject({ name: 'Boss', hp: null });
  expect(await play('/combatant show name:Boss')).toMatchObject({
    private: true,
    text: expect.stringContaining('87'),
  });
});

test.each([
  ['/combatant remove name:Boss'],
  ['/undo'],
  ['/encounter end'],
  ['/combatant edit name:Boss secret:false', '/undo'],
])('the log keeps the secret after %s', async (...lines) => {
  const { play } = await withBoss();
  await play(...lines, 'as Ann');
  expect((await play('/log')).text + (await play('/log shot:5')).text).not.toMatch(/\b(87|73)\b/);
});

test('a player’s odds treat a secret AC as unknown', async () => {
  const { play } = await openD20Fight();
  await play('/combatant edit name:Orc secret:true');
  expect((await play('/odds target:Orc shooter:Bran')).data.shots[0].hit).toBeCloseTo(0.55);
  expect((await play('as Ann', '/odds target:Orc')).data.shots[0].hit ?? null).toBeNull();
});

test('a secret character does not carry over to a player who starts the next encounter', async () => {
  const { play, attempt } = await withBoss();
  await play('/combatant edit name:Boss player:Eve', '/encounter end', 'as Ann', '/encounter start');
  expect((await attempt('/combatant show name:Boss')).text).not.toContain('87');
});
