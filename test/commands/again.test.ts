import { expect, test } from 'vitest';
import { openFight, openWith, pressOf } from '../encounter/fixtures.ts';

test('it repeats the attack with new dice, and spends ammunition', async () => {
  const { play, loaded } = await openFight();
  await play('/burst target:Rat shooter:Bran distance:30 roll:90 note:Die, rat');
  const { data, text } = await play('press Again');
  expect(data).toMatchObject({ shot: 6, fired: 3, shots: [{ target: 'Rat', needed: 33 }] });
  expect(text).not.toMatch(/entered/);
  expect(await loaded('Bran')).toBe(24);
});

test('it keeps the shooter when the turn has passed', async () => {
  const { play, loaded } = await openFight();
  await play('/combatant add name:Dag player:Ann skill:50 weapon:Rifle', '/turn start', '/turn set who:Bran');
  await play('as Ann', '/shoot target:Rat', 'as GM', '/turn set who:Dag', 'as Ann', '/again');
  expect([await loaded('Bran'), await loaded('Dag')]).toEqual([28, 10]);
});

test('it is for whoever made the attack', async () => {
  const { play, refusal } = await openFight();
  await play('as Ann', '/shoot target:Rat', 'as Ben');
  await refusal('press Again');
  expect(await refusal('/again')).toMatch(/no/);
});

test('it cannot fire an empty weapon, or at someone who has left', async () => {
  const { play, refusal } = await openFight();
  await play('/shoot target:Orc shooter:Cora roll:90');
  expect(await refusal('press Again')).toMatch(/empty/);
  await play('/reload who:Cora turns:2', '/combatant remove name:Orc');
  expect(await refusal('/again')).toMatch(/Orc/);
});

test('it does not keep a bystander who has left as a stranger', async () => {
  const { play, attempt } = await openFight();
  await play('/shoot target:Orc shooter:Bran near:Cora roll:90', '/combatant remove name:Cora');
  const { ok, data } = await attempt('/again');
  expect(ok ? data.shots[0].needed : 65).toBe(65);
});

test('outside an encounter it repeats the pressed card, for its shooter alone', async () => {
  const { play, send } = await openWith([]);
  const press = pressOf(await play('/shoot target:Rat skill:65 near:Bran'), /Again/);
  await play('/shoot target:Bat skill:20');
  expect((await send('Ann', press)).ok).toBe(false);
  expect((await send('GM', press)).data.shots).toMatchObject([{ target: 'Rat', needed: 44 }]);
  const restarted = await openWith([], { seed: 'restarted' });
  expect(await restarted.send('GM', press)).toMatchObject({ ok: false, private: true });
  await play('/encounter start');
  expect((await send('GM', press)).ok).toBe(false);
});
