import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openEncounter, workbook } from './files.ts';

const HEAD = ['name', 'count', 'skill', 'size', 'armor', 'damage-modifier', 'weapon'];
const ROWS = [
  ['Zoë d’Arc', '', '65', '12', '3, head 6', '+1d4', 'Bow'],
  ['Orc', '2', '100', '15', '', '', 'Sling, Dagger'],
];
const written = (rows, separator = ',', end = '\n') =>
  rows
    .map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator) + end)
    .join('');
const CLEAN = written([HEAD, ...ROWS]);
const utf16 = Buffer.from(`\ufeff${written([HEAD, ...ROWS], '\t', '\r\n')}`, 'utf16le');

const EXPECTED = [
  {
    name: 'Zoë d’Arc',
    skill: 65,
    siz: 12,
    armor: [3, 3, 3, 3, 3, 3, 6],
    damageModifier: '+1d4',
    weapons: [{ name: 'Bow' }],
  },
  { name: 'Orc 1', skill: 100, siz: 15, weapons: [{ name: 'Sling' }, { name: 'Dagger' }] },
  { name: 'Orc 2', skill: 100, siz: 15 },
];

describe('a roster as people save it', () => {
  test.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ['semicolons', written([HEAD, ...ROWS], ';', '\r\n')],
    ['a sep line', `sep=|\r\n${written([HEAD, ...ROWS], '|')}`],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92'), 'latin1')],
    ['UTF-16 with tabs', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    [
      'a title and blank rows',
      `The ford, by night\n\n${written([HEAD, [''], ROWS[0], ['', ''], ROWS[1]], ';')}`,
    ],
    ['a total and a repeated header', written([HEAD, ROWS[0], HEAD, ROWS[1], ['Total', '3']])],
    [
      'other spellings',
      written([
        [' NAME', 'Count', 'Skill %', 'SIZ', 'Armour', 'Damage Modifier', 'Weapons'],
        ['Zoë d’Arc', '-', '65%', '12.0', '3, HEAD 6', '1D4', 'bow'],
        ['Orc ', '2', '100 %', '15', '—', '–', 'sling; dagger'],
      ]),
    ],
    [
      'a workbook with percentages, on its second sheet',
      workbook({
        Notes: [['Read this first']],
        Foes: [
          ['The ford'],
          [],
          HEAD,
          ['Zoë d’Arc', null, 0.65, 12, '3, head 6', '+1d4', 'Bow'],
          ['Orc', 2, 1, 15, null, null, 'Sling, Dagger'],
        ],
      }),
    ],
  ])('%s', async (_, file) => {
    const game = await openEncounter();
    await game.bring(file);
    expect(await game.sheets()).toMatchObject(EXPECTED);
  });

  test('the sample imports with nothing left out', async () => {
    const game = await openEncounter();
    const { data } = await game.bring(readFileSync('examples/roster.csv'));
    expect(data).toEqual({
      imported: ['Bran', 'Zoë', 'Raider 1', 'Raider 2', 'Raider 3', 'Raider Chief', 'Ferryman'],
      notes: [],
    });
  });

  test('a team is one team in any case', async () => {
    const game = await openEncounter();
    await game.bring('name,team\nA,Bandits\nB,bandits\nC,ENEMIES\nD,');
    expect((await game.sheets()).map(({ team }) => team)).toEqual([
      'Bandits',
      'Bandits',
      'enemies',
      'enemies',
    ]);
  });
});

describe('a bad file adds nobody', () => {
  test.each<[string, string | Uint8Array]>([
    ['Row 3, column C (damage)', 'name,weapon,damage\nA,Bow,1d6\nB,Bow,2d'],
    ['Row 5, column B (skill): skill must be', 'sep=;\nTitle\n\nname;skill\n\nA;lots'],
    ['Row 2, column C (armor)', 'name,body,armor\nWolf,quadruped,arms 2'],
    ['Row 2, column B (weapon)', 'name,weapon,damage\nA,Slnig,1d6'],
    ['Row 2, column B (hp): This encounter uses the d100 rules', 'name,hp\nA,7'],
    ['Row 3, column A (name): Every row needs a name', 'name,skill\nA,50\n,60'],
    ['Row 2, column A (name): A name can be at most 40', `name\n${'x'.repeat(41)}`],
    ['Row 2, column B (armor): A cell can be at most 500', `name,armor\nA,${'1'.repeat(501)}`],
    ['Row 2, column C: “head 6” has no heading', 'name,armor\nA,3, head 6'],
    ['Row 1, column C: there is already a column for size', 'name,size,SIZ\nA,3,4'],
    ['Row 3 has a quotation mark', 'name,skill\nA,50\n"B,60\nC,70'],
    ['Row 4, column B (skill)', workbook({ One: [[], ['name', 'skill'], [], ['A', 65.5]] })],
    [
      'Row 2, column B (skill)',
      workbook({
        One: '<row r="1"><c r="A1" t="str"><v>name</v></c><c r="B1" t="str"><v>skill</v></c></row><row r="2"><c r="B2" t="e"><v>#REF!</v></c></row>',
      }),
    ],
    ['at most 200 combatants', 'name,count\nA,200\nB,1'],
    ['nobody in that file', 'name,skill\n'],
    ['I can import a roster', ''],
    ['I can import a roster', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['I can import a roster', Buffer.from('PK\x03\x04 and no more')],
    ['I can import a roster', '{"name": "some-package"}'],
    ['cut short', '[{"name": "Orc", "stats": ['],
    ['unpacks to more than 20 MB', workbook({ One: ' '.repeat(21 * 2 ** 20) })],
    ['too much work', workbook({ One: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
    ['too much work', workbook({ One: '<row r="4000000000"></row>' })],
  ])('%s', { timeout: 60_000 }, async (reason, file) => {
    const game = await openEncounter();
    expect(await game.turnAway(file)).toContain(reason);
    expect(await game.exported()).toMatchObject({ combatants: [], log: [{ number: 1 }] });
  });

  test.each([
    ['a player', 'ann', 10, 'Only a GM'],
    ['an oversized file', 'gm', 2 * 2 ** 20 + 1, 'over 2 MB'],
  ])('%s is refused before anything is fetched', async (_, id, size, reason) => {
    const { dispatcher } = await openEncounter();
    let fetched = false;
    const file = { name: 'a.csv', size, read: async () => ((fetched = true), Buffer.from('name\nA')) };
    const where = { channelId: 'table', guildId: null, managesServer: true, now: 0 };
    const request = {
      id: '1',
      command: 'encounter import',
      options: { file },
      user: { id, name: id },
      ...where,
    };
    expect((await dispatcher.run(request)).message.content).toContain(reason);
    expect(fetched).toBe(false);
  });
});

test('rows are secret unless they have a player or say otherwise', async () => {
  const game = await openEncounter();
  await game.play('as Ann', '/combatant add name:Bran', 'as GM');
  const id = '123456789012345678';
  const { data } = await game.bring(
    `name,player,secret\nA,,\nB,,no\nC,ANN,\nD,<@${id}>,\nE,${id},yes\nF,Nobody Known,\nG,NPC,`,
  );
  const sheets = (await game.sheets()).slice(1);
  expect(sheets.map(({ secret, player, team }) => [secret, player?.id, team])).toEqual([
    [true, undefined, 'enemies'],
    [false, undefined, 'enemies'],
    [false, 'ann', 'players'],
    [false, id, 'players'],
    [true, id, 'players'],
    [true, undefined, 'players'],
    [true, undefined, 'enemies'],
  ]);
  expect(data.notes).toEqual([expect.stringContaining('Row 7: I cannot tell who “Nobody Known” is')]);
});

test('options apply to every row, clashes are numbered, and one undo takes it all back', async () => {
  const game = await openEncounter('rules:d20');
  await game.play('/combatant add name:Orc');
  await game.bring('name,count,hp,team\nOrc,2,2d1+3,left\nImp,,4,', 'count:2 team:Horde secret:false');
  const sheets = (await game.sheets()).slice(1);
  expect(sheets.map(({ name, hp, team, secret }) => `${name} ${hp} ${team} ${secret}`)).toEqual([
    ...[2, 3, 4, 5].map((number) => `Orc ${number} 5 Horde false`),
    'Imp 1 4 Horde false',
    'Imp 2 4 Horde false',
  ]);
  await game.play('/undo');
  expect(await game.sheets()).toHaveLength(1);
});

test('damage is the first weapon’s, and makes one that is not in the catalog', async () => {
  const game = await openEncounter();
  await game.bring('name,weapon,damage,skill\nA,"Bow, Dagger",2d4,50\nB,Blowgun,1d2,50');
  const damages = (await game.sheets()).map(({ weapons }) => weapons.map(({ weapon }) => weapon.damage));
  expect(damages).toEqual([['2d4', '1d4'], ['1d2']]);
  expect((await game.play('/shoot shooter:B target:A roll:90')).text).toContain('Blowgun');
});

test('what is left out is told to the GM alone', async () => {
  const game = await openEncounter();
  const reply = await game.bring('name,skill,weapon,Weakness\nOgre,287,Bow,fire');
  expect(reply).toMatchObject({ private: true, followUp: { private: false } });
  expect(reply.text).toContain('Column D, “Weakness”');
  expect(JSON.stringify([reply.followUp, await game.play('/log')])).not.toMatch(/\b287\b|Weakness/);
});
