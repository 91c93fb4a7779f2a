import { expect, test } from 'vitest';
import { shortName } from '../../src/sheets/names.ts';
import { BOW, creature, locations, openEncounter } from './files.ts';

const armedWith = (...weapons) => creature({ combat_styles: [{ value: 60, weapons }] });

test.each([
  ['a list', [creature()]],
  ['one creature', creature()],
  ['a party', { party_name: 'Wardens', enemies: [creature()] }],
])('%s gives a whole sheet', async (_, file) => {
  const game = await openEncounter();
  const { data } = await game.bring(file);
  const longBow = {
    damage: '1d8',
    force: 'huge',
    range: [15, 125, 250],
    load: 2,
    capacity: 1,
    traits: ['impale'],
  };
  expect(await game.sheets()).toMatchObject([
    {
      name: 'Marsh Warden',
      secret: true,
      siz: 13,
      con: 12,
      str: 12,
      skill: 53,
      evade: 47,
      endurance: 61,
      willpower: 39,
      damageModifier: '-1d2',
      initiativeBonus: 11,
      body: 'humanoid',
      armor: [1, 1, 2, 2, 0, 0, 3],
      shield: { name: 'Reed Shield', size: 'large', ap: 3, covers: 3 },
      weapons: [{ name: 'Long Bow', skill: 77, weapon: longBow }],
    },
  ]);
  expect(data.notes[0]).toContain('Mace');
});

test('it shoots at its style’s skill with no further set-up', async () => {
  const game = await openEncounter();
  await game.bring(creature(), 'secret:false');
  const { data } = await game.play('/shoot target:Deer roll:77');
  expect(data).toMatchObject({ fired: 1, shots: [{ needed: 77, outcome: 'hit' }] });
});

test('its own locations keep their hit points, in order and with names apart', async () => {
  const game = await openEncounter();
  const body = locations(
    ['head', '20', 9, 4],
    ['Tentacle', '01-05', 3],
    ['Tentacle', '06-10', 3],
    ['Body', '11-19', 12],
  );
  await game.bring(creature({ name: 'Squid', hit_locations: body }), 'secret:false');
  await game.play('/hit target:Squid damage:6 location:head');
  expect((await game.combatant('Squid')).hp).toEqual({ 'Tentacle 1': 3, 'Tentacle 2': 3, Body: 12, Head: 7 });
});

test('weapons take what the file lacks from the catalog, or say that they could not', async () => {
  const game = await openEncounter();
  const { data } = await game.bring(
    armedWith(
      { ...BOW, name: 'Crossbow, heavy', size: '-', range: '' },
      { ...BOW, name: 'Rifle (old)', damage: '2d8' },
      { ...BOW, name: 'Spit', size: 'C', damage: '0', range: '-/5/10', effects: 'Stun Loc' },
    ),
  );
  expect((await game.sheets())[0].weapons.map(({ weapon }) => weapon)).toMatchObject([
    { name: 'Heavy Crossbow', force: 'huge', range: [20, 150, 300], load: 4 },
    { name: 'Rifle', class: 'rifle', damage: '2d8', capacity: 10 },
    { name: 'Spit', force: 'enormous', damage: '0', range: [0, 5, 10], traits: ['stun'] },
  ]);
  expect(data.notes[0]).toContain('Spit is not in the catalog');
});

test('a spirit joins, and the GM is told what was assumed', async () => {
  const game = await openEncounter();
  const spirit = { name: 'Wisp', stats: [{ POW: 14 }], hit_locations: [], attributes: { strike_rank: 12 } };
  const { data } = await game.bring([spirit, creature({ spirits: [spirit] })]);
  expect(data.imported).toEqual(['Wisp', 'Marsh Warden']);
  expect(data.notes.join()).toMatch(/Wisp · no hit locations.*bound spirits/);
});

test.each([
  ['Warden of the Eastern Marsh (veteran, night watch) 12', 'Warden of the Eastern Marsh 12'],
  ['Warden of the Eastern Marsh and all the lands beyond 3', 'Warden of the Eastern Marsh and all 3'],
  ['Warden, young (scout)', 'Warden young scout'],
  ['🐉'.repeat(50), '🐉'.repeat(40)],
])('%s is shortened', (long, short) => expect(shortName(long)).toBe(short));

test.each([
  ['Long Bow, damage', armedWith({ ...BOW, damage: '2d' })],
  ['cover 1 to 20', creature({ hit_locations: locations(['Body', '01-19', 5]) })],
  ['cover 1 to 20', creature({ hit_locations: locations(['Body', '01-12', 5], ['Head', '12-20', 5]) })],
  ['skills, evade', creature({ skills: [{ Evade: 1e9 }] })],
  ['damage-modifier', creature({ attributes: { damage_modifier: '+999d999' } })],
])('a bad creature adds nobody: %s', async (reason, bad) => {
  const game = await openEncounter();
  expect(await game.turnAway([creature(), bad])).toMatch(
    new RegExp(`Creature 2 \\(Marsh Warden\\).*${reason}`),
  );
  expect(await game.sheets()).toEqual([]);
});

test('d20 has no use for them', async () => {
  const game = await openEncounter('rules:d20');
  expect(await game.turnAway(creature())).toContain('for the d100 rules');
});
