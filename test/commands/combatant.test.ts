import { expect, test } from 'vitest';
import { openD20Fight, openFight, openWith, UNHURT } from '../encounter/fixtures.ts';

test('only the name is needed, and count numbers them', async () => {
  const { status } = await openWith(['/encounter start', '/combatant add name:Orc count:3']);
  expect((await status()).combatants).toMatchObject(
    ['Orc 1', 'Orc 2', 'Orc 3'].map((name) => ({ name, hp: UNHURT, conditions: [], weapons: [] })),
  );
});

test('hit points follow CON, SIZ and body', async () => {
  const { combatant } = await openWith([
    '/encounter start',
    '/combatant add name:Horse con:14 size:26 body:quadruped',
  ]);
  expect((await combatant('Horse')).hp).toMatchObject({
    'Left Hind Leg': 8,
    Hindquarters: 9,
    Forequarters: 10,
    'Left Front Leg': 7,
    Head: 8,
  });
});

test('dice for hit points are rolled for each', async () => {
  const { status } = await openWith([
    '/encounter start rules:d20',
    '/combatant add name:Kobold count:40 hp:1d2+4',
  ]);
  expect(new Set((await status()).combatants.map(({ hp }) => hp.total))).toEqual(new Set([5, 6]));
});

test('players are one team by default, and the rest another', async () => {
  const { play, status } = await openFight();
  await play('/combatant add name:Rat', 'as Eve', '/combatant add name:Dag');
  const teams = Map.groupBy<string, any>((await status()).combatants, ({ team }) => team);
  expect([...teams.values()].map((team) => team.map(({ name }) => name))).toEqual([
    ['Bran', 'Cora', 'Dag'],
    ['Orc', 'Rat'],
  ]);
});

test('a combatant given to a player answers to them', async () => {
  const { play, refusal } = await openFight();
  await play('/combatant edit name:Bran player:Eve', 'as Eve', '/shoot target:Rat', 'as Ann');
  await refusal('/shoot target:Rat shooter:Bran');
  expect(await refusal('/combatant remove name:Bran')).toMatch(/not yours/);
});

test.each([
  ['/combatant edit name:Bran skill:70', /65\D+70/],
  ['/combatant hp name:Bran change:-2 location:chest', /7\D+5/],
  ['/combatant condition name:Bran add:prone', /none.+prone/],
  ['/combatant orders name:Bran defense:evade', /evade/],
  ['/weapon give weapon:Sling', /SMG.+SMG, Sling/],
])('a player’s %s is public and logged, old value beside new', async (line, change) => {
  const { play } = await openFight();
  expect(await play('as Ann', line)).toMatchObject({ private: false, text: expect.stringMatching(change) });
  expect((await play('/log')).text).toMatch(change);
});

test('an edit keeps wounds and ammunition', async () => {
  const { play, chest, loaded } = await openFight();
  await play('/hit target:Bran damage:2 location:chest', '/shoot target:Rat shooter:Bran');
  await play('/combatant edit name:Bran con:17 weapon:SMG');
  expect([await chest('Bran'), await loaded('Bran')]).toEqual([6, 29]);
});

test.each([
  'armor:lots',
  'armor:3, tail 2',
  'shield:door',
  'weapon:Nope',
  'size:large',
  'hp:9',
  'ac:12',
  'damage-modifier:2d',
])('a bad %s is named, and nobody is added', async (option) => {
  const { refusal, names } = await openWith(['/encounter start']);
  expect(await refusal(`/combatant add name:Orc count:2 ${option}`)).toContain(option.split(':')[0]);
  expect(await names()).toEqual([]);
});

test('hp ignores armor, and heals no further than whole', async () => {
  const { play, chest } = await openFight();
  await play('/combatant edit name:Orc armor:6', '/combatant hp name:Orc change:-3 location:chest');
  expect(await chest('Orc')).toBe(4);
  await play('/combatant hp name:Orc change:+50');
  expect(await chest('Orc')).toBe(7);
});

test('healing that lifts the last Major wound clears out', async () => {
  const { play, combatant } = await openFight();
  await play(
    '/combatant hp name:Orc change:-8 location:arms',
    '/combatant hp name:Orc change:1 location:left arm',
  );
  expect((await combatant('Orc')).conditions).toContain('out');
  await play('/combatant hp name:Orc change:1 location:right arm');
  expect((await combatant('Orc')).conditions).not.toContain('out');
});

test('under d20, healing above 0 does', async () => {
  const { play, combatant } = await openD20Fight();
  await play('/hit target:Orc damage:12', '/combatant hp name:Orc change:2');
  expect(await combatant('Orc')).toMatchObject({ hp: { total: 0 }, conditions: ['out'] });
  await play('/combatant hp name:Orc change:1');
  expect((await combatant('Orc')).conditions).toEqual([]);
});

test('conditions are lower-case labels that change no number', async () => {
  const { play, combatant } = await openFight();
  await play(
    '/combatant condition name:players add:Prone; On Fire',
    '/combatant condition name:Cora remove:PRONE',
  );
  expect([(await combatant('Bran')).conditions, (await combatant('Cora')).conditions]).toEqual([
    ['prone', 'on fire'],
    ['on fire'],
  ]);
  const { data, text } = await play('/shoot target:Orc shooter:Bran roll:90');
  expect([data.shots[0].needed, text]).toEqual([65, expect.stringContaining('on fire')]);
});

test.each(['out', 'Unconscious', 'dead'])('someone who is %s cannot shoot', async (condition) => {
  const { play, refusal } = await openFight();
  await play(`/combatant condition name:Bran add:${condition}`);
  expect(await refusal('/shoot target:Orc shooter:Bran')).toContain(condition.toLowerCase());
});

test('cover lasts until it is changed, and a typed one beats it', async () => {
  const { play } = await openD20Fight();
  const needed = async (more = '') =>
    (await play(`/shoot target:Orc shooter:Bran roll:2 ${more}`)).data.shots[0].needed;
  await play('/combatant condition name:Orc cover:4');
  expect([await needed(), await needed('cover:-2'), await needed()]).toEqual([14, 12, 14]);
  await play('/combatant condition name:Orc cover:none');
  expect(await needed()).toBe(10);
});
