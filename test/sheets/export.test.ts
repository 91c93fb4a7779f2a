import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { creature, locations, openEncounter } from './files.ts';

const SQUID = creature({
  name: 'Squid',
  hit_locations: locations(['Body', '01-15', 7919, 613], ['Head', '16-20', 7907]),
  skills: [{ Evade: 283 }],
});

async function fight() {
  const game = await openEncounter('name:The Ford');
  await game.bring(SQUID);
  await game.play(
    '/weapon define name:Elven Bow like:Long Bow damage:1d10',
    '/combatant add name:Bran player:Ann skill:70 evade:40 weapon:SMG, Elven Bow armor:2 shield:Heater',
    '/combatant add name:Orc skill:293 weapon:Pistol, Pistol secret:true',
    '/combatant orders name:Bran defense:evade effects:choose location (head) guard:chest',
    '/combatant condition name:Bran add:stunned 2 cover:legs 4',
    '/map place who:Bran, Orc at:C4, D9 facing:s',
    '/melee who:Orc, Squid',
    '/burst shooter:Bran target:Orc near:none roll:97',
    '/hit target:Bran damage:5 location:head',
    '/hit target:Squid damage:3001 location:head',
  );
  return game;
}

const stateOf = async (game) =>
  Object.values(
    (await game.store.load('table')).parts
      .entries()
      .reduce(
        (sheets, [path, part]) =>
          path.startsWith('combatants/') ? { ...sheets, [part.name]: part } : sheets,
        {},
      ),
  );

describe('JSON', () => {
  test('imports again with the sheets whole', async () => {
    const [from, to] = [await fight(), await openEncounter()];
    await to.bring(await from.exportedText());
    const portable = ({ id: _, melee, distances: __, lastTarget: ___, conditions, ...sheet }: any) => ({
      ...sheet,
      engaged: melee !== undefined,
      conditions: Object.values(conditions),
    });
    expect((await stateOf(to)).map(portable)).toEqual((await stateOf(from)).map(portable));
    const { weapons, combatants } = await to.exported();
    expect(weapons).toMatchObject([{ name: 'Elven Bow', damage: '1d10' }]);
    expect(combatants[0].melee).toBe(combatants[2].melee);
    expect(combatants[1]).toMatchObject({ player: { id: 'ann', name: 'Ann' }, wounds: { 6: 3 } });
    expect(combatants[1].weapons[0]).toMatchObject({ name: 'SMG', spent: 3 });
  });

  test('a second import makes a melee of its own, and a typed secret beats the flags', async () => {
    const game = await fight();
    await game.bring(await game.exportedText(), 'secret:false');
    const [squid, , , squid2, ...others] = await game.sheets();
    expect(squid2).toMatchObject({ name: 'Squid 2', secret: false, melee: others[1].melee });
    expect(squid2.melee).not.toBe(squid.melee);
  });

  test('a player’s imports with the secret numbers unknown', async () => {
    const [from, to] = [await fight(), await openEncounter()];
    await from.play('as Ann');
    const { data } = await to.bring(await from.exportedText());
    expect(data.notes[0]).toContain('unknown for Squid and Orc');
    expect((await to.sheets())[2]).not.toHaveProperty('skill');
    // SIZ 13 and the unstated CON of 11 give 5.
    expect((await to.combatant('Squid')).hp).toEqual({ Body: 5, Head: 5 });
  });

  test('dice that made secret numbers are withheld from players until the end', async () => {
    const game = await openEncounter('rules:d20');
    await game.bring('name,hp\nOgre,3d8');
    const entry = async () => (await game.exported()).log[1];
    const { draws } = await entry();
    expect(draws).toHaveLength(3);
    await game.play('as Ann');
    expect(await entry()).toMatchObject({ draws: [], withheld: true });
    await game.play('as GM', '/encounter end', 'as Ann');
    expect((await entry()).draws).toEqual(draws);
  });

  test('the export of format 1 that is kept here still imports', async () => {
    const game = await openEncounter();
    const { data } = await game.bring(readFileSync(new URL('format-1.json', import.meta.url)));
    expect(data.imported).toEqual(['Bran', 'Orc']);
    expect((await game.combatant('Bran')).weapons).toMatchObject([{ name: 'Elven Bow', loaded: 0 }]);
  });

  test.each<[string, (file: any) => unknown]>([
    ['format 1', (file) => (file.format = 2)],
    ['uses the thac0 rules', (file) => (file.rules = 'thac0')],
    ['weapons 1, damage', (file) => (file.weapons[0].damage = '88888888d88888888')],
    ['combatants 1, body', (file) => (file.combatants[0].body[1].upTo = 19)],
    ['do not fit its body', (file) => (file.combatants[0].wounds = { 5: 1 })],
    ['do not fit its body', (file) => (file.combatants[1].guard = ['Tail'])],
    ['combatants 2, place', (file) => (file.combatants[1].place.column = 100)],
    ['combatants 2, name', (file) => (file.combatants[1].name = '[,]')],
    ['combatants 2, standingEffects', (file) => (file.combatants[1].standingEffects[0].effect = 'Win')],
    ['damage-modifier', (file) => (file.combatants[1].damageModifier = '2d')],
  ])('one that was tampered with is refused: %s', async (reason, tamper) => {
    const game = await fight();
    const file = await game.exported();
    tamper(file);
    expect(await game.turnAway(file)).toContain(reason);
  });
});

test.each(['json', 'markdown'])(
  '%s keeps secrets from players, and the dice secret from all',
  async (format) => {
    const game = await fight();
    const numbers = /\b(7919|7907|4906|613|283|293)\b/;
    const gms = await game.exportedText(`format:${format}`);
    await game.play('as Ann');
    const players = await game.exportedText(`format:${format}`);
    expect((await game.play('/encounter export')).private).toBe(true);
    const { secret } = (await game.play('as GM', '/encounter end')).data;
    expect(gms).toMatch(numbers);
    expect(players).not.toMatch(numbers);
    expect(gms + players).not.toContain(secret);
    await game.play('as Ann');
    const after = await game.exportedText(`format:${format}`);
    expect(after).toContain(secret);
    expect(after).not.toMatch(numbers);
  },
);

test('Markdown tells the story, and users’ text stays text', async () => {
  const game = await openEncounter('name:<b>Ford</b>');
  await game.play(
    '/combatant add name:**Vex_ skill:60 weapon:Dagger',
    '/shoot target:Deer roll:90 note:[a](https://example.com) &amp;',
    '/undo',
  );
  const story = await game.exportedText('format:markdown');
  expect(story).toContain('# \\<b\\>Ford\\</b\\>\n');
  expect(story).toContain('#3 ~~\\*\\*Vex\\_ shoots at Deer (Dagger)~~ (undone)');
  expect(story).toContain('\\[a\\](https\\://example.com) \\&amp;');
  expect(story.match(/### 2030-01-01/g)).toHaveLength(1);
});

test('sheets at every bound break no later command', { timeout: 60_000 }, async () => {
  const game = await openEncounter();
  const long = (index) => `${index}`.padEnd(40, '*_');
  const many = (length, make) => Array.from({ length }, (_, index) => make(index));
  const traits = ['impale', 'sunder', 'bleed', 'stun', 'entangle'];
  const gun = {
    class: 'smg',
    damage: '50d1000',
    addsModifier: true,
    force: 'small',
    load: 100,
    capacity: 10_000,
  };
  const held = (index) => ({
    name: long(index),
    weapon: { ...gun, name: long(index), burst: 100, cyclic: 100, traits },
    spent: 1,
    reloading: 0,
    haste: 0,
    jammed: false,
  });
  const sheet = (name) => ({
    name,
    player: null,
    team: long(name),
    secret: false,
    skill: 300,
    evade: 0,
    siz: 9999,
    damageModifier: '+50d1000',
    body: many(20, (index) => ({ name: long(index), upTo: index + 1, hp: 1e12 })),
    armor: many(20, (index) => 999 - index),
    cover: many(19, (index) => ({ location: long(index), ap: index })),
    wounds: Object.fromEntries(many(20, (index) => [index, 1e11])),
    sundered: {},
    weapons: many(20, held),
    conditions: many(100, (index) => ({ name: long(index), location: long(index), turns: 999 })),
  });
  await game.bring({
    strayshot: 'encounter',
    format: 1,
    rules: 'd100',
    weapons: [],
    combatants: ['A', 'B'].map(sheet),
  });
  await game.play(
    '/combatant show name:A',
    '/turn start',
    '/odds shooter:A target:B',
    '/shoot shooter:A target:B roll:1',
    '/react choice:none',
    '/encounter status',
    '/resolve',
    '/burst shooter:B target:A roll:20',
    '/resolve',
    '/hit target:B damage:5000',
    '/turn next',
    '/reload who:A',
    '/log',
    '/encounter export format:markdown',
    '/undo',
  );
  expect(await game.sheets()).toHaveLength(2);
});
