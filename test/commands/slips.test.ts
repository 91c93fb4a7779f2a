import { expect, it } from 'vitest';
import { textOf } from '../../src/sheets/text.ts';
import { openGame } from '../support/game.ts';

// What people type without thinking, and what it must not silently turn into.

async function party() {
  const game = await openGame();
  await game.play(
    '/encounter start',
    '/combatant add name:Bran player:Ana skill:60 weapon:pistol, smg, rifle',
    '/combatant add name:Orc count:10',
  );
  return game;
}

it('never takes Orc 1 for Orc 10', async () => {
  const { play, refusal } = await party();
  await play('/combatant remove name:Orc 1');
  expect(await refusal('/combatant remove name:Orc 1')).toContain('no combatant');
});

it('reads a team in a list as those of it who stand', async () => {
  const { play } = await party();
  await play('/combatant condition name:Orc 3 add:out');
  const { data } = await play('/odds shooter:Bran target:Wolf near:enemies');
  expect(Object.keys(data.shots[0].strays)).toHaveLength(9);
});

it('reads "and" as a comma', async () => {
  const { play } = await openGame();
  const { data } = await play('/odds target:Goblin skill:65 near:Bran, Dag and Cora');
  expect(data.shots[0].strays).toEqual({ Bran: 0.07, Dag: 0.07, Cora: 0.07 });
});

it('does not let a player shoot their own character as someone else', async () => {
  const { play, refusal } = await party();
  await play('as Ana');
  expect(await refusal('/shoot target:Bran skill:50')).toContain('own target');
});

it('bursts with the weapon that can', async () => {
  const { play, combatant } = await party();
  await play('/burst shooter:Bran target:Wolf roll:95');
  expect((await combatant('Bran')).weapons.map(({ loaded }) => loaded)).toEqual([15, 27, 10]);
});

it('keeps the weapon and distance of a later shot when an earlier one is undone', async () => {
  const { play } = await party();
  const shot = '/shoot shooter:Bran target:Orc 1 weapon:rifle distance:90 roll:95';
  const { data } = await play(shot);
  const { text } = await play(shot, `/undo shot:${data.shot}`, '/shoot shooter:Bran target:Orc 1 roll:95');
  expect(text).toMatch(/Rifle[^]*90 m/);
});

it('answers a command that changes nothing without logging it', async () => {
  const { play } = await party();
  expect(await play('/combatant orders name:Bran defense:ask')).toMatchObject({ ok: true, private: true });
  expect((await play('/undo')).text).toContain('Orc 1 to Orc 10 join');
});

it('shows that a standing "none" replaces being asked', async () => {
  const { play } = await party();
  expect((await play('/combatant orders name:Bran defense:none')).text).toContain('ask → none');
});

it('keeps a condition that is removed and added at once', async () => {
  const { play, combatant } = await party();
  await play(
    '/combatant condition name:Bran add:prone, pinned',
    '/combatant condition name:Bran remove:all add:prone',
  );
  expect((await combatant('Bran')).conditions).toEqual(['prone']);
});

it('keeps the turn order while everyone is down', async () => {
  const { play } = await openGame();
  await play('/encounter start', '/combatant add name:Ann', '/turn start');
  const { data } = await play('/combatant condition name:Ann add:unconscious 1', '/turn next');
  expect(data).toEqual({ round: 2, up: 'Ann' });
});

it('gives a player no odds for a secret shooter’s unknown bonus', async () => {
  const { play } = await openGame();
  await play('/encounter start rules:d20', '/combatant add name:Spy bonus:9 secret:true', 'as Ana');
  expect((await play('/odds shooter:Spy target:Bran (AC 12)')).data.shots).toEqual([
    { target: 'Bran', attacked: { Bran: 1 } },
  ]);
});

it('reads a few Western names as Windows-1252', () => {
  const bytes = Buffer.from(
    'name,skill\r\nBj\xf6rn,50\r\nNi\xf1o\x92s dog,40\r\nFran\xe7ois,30\r\n',
    'latin1',
  );
  expect(textOf(bytes)).toContain('Niño’s dog');
});

it('undoes a change of shield for one bearer, and not for all who have the same', async () => {
  const { play } = await party();
  await play('/combatant edit name:Orc 1 shield:Kite', '/combatant edit name:Bran shield:Buckler');
  await play('/combatant edit name:Bran shield:Kite', '/undo');
  expect((await play('/combatant show name:Orc 1')).text).toContain('Kite (huge');
});
