import { expect, test } from 'vitest';
import { CHEST_SHOT, labelsOf, openFight, pressOf } from './fixtures.ts';

test.each([
  [/Evade/, '/shoot target:Bran roll:30'],
  [/Resolve/, '/shoot target:Bran roll:30'],
  [/No effect/, '/shoot target:Bran roll:30', '/react choice:none'],
  [/Reload/, '/shoot target:Orc shooter:Cora roll:90'],
  [/Again/, '/shoot target:Bran roll:90'],
  [/Next turn/, '/turn start'],
])('two presses of %s at once count once', async (label, ...lines) => {
  const { play, send, store } = await openFight();
  const press = pressOf(await play(...lines), label);
  const replies = await Promise.all([send('GM', press), send('GM', press)]);
  expect(replies).toMatchObject([{ ok: true }, { ok: false, private: true }]);
  expect((await store.load('table'))?.length).toBe(4 + lines.length + 1);
});

test('a second Evade is told that it is settled', async () => {
  const { play, refusal } = await openFight();
  await play('/shoot target:Bran roll:30', 'as Ann', 'press Evade');
  expect(await refusal('press Evade')).toMatch(/settled/);
});

test('an old button never answers a newer attack', async () => {
  const { play, send, status } = await openFight();
  const press = pressOf(await play(`/shoot target:Bran ${CHEST_SHOT}`), /Evade/);
  await play('/undo', `/shoot target:Bran ${CHEST_SHOT}`);
  expect(await send('Ann', press)).toMatchObject({ ok: false, private: true });
  expect((await status()).waiting).toHaveLength(1);
});

test('nor the attack of the same number in the next encounter', async () => {
  const { play, send } = await openFight();
  const press = pressOf(await play('/shoot target:Bran roll:30'), /Evade/);
  await play(
    '/encounter end',
    '/encounter start',
    '/combatant add name:Orc skill:65',
    '/turn start',
    '/turn next',
  );
  expect((await play('/shoot target:Bran shooter:Orc roll:30')).data.shot).toBe(5);
  expect(await send('Ann', press)).toMatchObject({ ok: false, private: true });
});

test('a button follows its combatant through a change of name', async () => {
  const { play, chest } = await openFight();
  await play(`/shoot target:Bran ${CHEST_SHOT}`, '/combatant edit name:Bran rename:Brandon');
  await play('/combatant add name:Bran', 'as Ann', 'press No defense');
  expect([await chest('Brandon'), await chest('Bran')]).toEqual([4, 7]);
});

test('a Reload button never loads another weapon', async () => {
  const { play, attempt, send, combatant } = await openFight();
  await play('/weapon give who:Bran weapon:Pistol', '/shoot target:Orc shooter:Bran weapon:Pistol roll:90');
  const press = pressOf(await play('/shoot target:Orc shooter:Bran weapon:SMG roll:90'), /Reload/);
  await attempt('/weapon take who:Bran weapon:SMG');
  expect((await send('Ann', press)).ok).toBe(false);
  expect((await combatant('Bran')).weapons).toMatchObject([{ name: 'Pistol', loaded: 14 }]);
});

test('a result carries Again, Reload and Next turn, where each has a use', async () => {
  const { play } = await openFight();
  expect(labelsOf(await play('/shoot target:Bran roll:90'))).toEqual(['Again']);
  const labels = labelsOf(await play('/turn start', '/shoot target:Orc shooter:Bran roll:90'));
  expect(labels.join()).toMatch(/Again.*Reload.*Next turn/);
});
