import { hash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { runnable } from '../../src/chat/command.ts';
import { place, upload, type Posted, type Values } from '../support/discord/server.ts';
import { PLACES, type Place } from '../support/discord/world.ts';
import { cardOf, menuOf, refusalOf, shotOf, standingOf, titleOf, wordsOf } from './cards.ts';
import { sharedStage } from './harness.ts';
import { ANN, type Seat } from './stage.ts';

const stage = await sharedStage();
const { discord } = stage;

const DECLARED = runnable(COMMANDS).map(({ name }) => name);
const ROSTER = 'name,skill,evade,weapon,count\nOrc,60,40,Sling,2\n';
const HEX = /[0-9a-f]{64}/;

const isPng = ({ data }: Posted['files'][number]) => data.toString('latin1', 1, 4) === 'PNG';

/** Runs commands as one user, and keeps their names. */
function tourist(seat: Seat) {
  const used = new Set<string>();
  function type(command: string, values?: Values) {
    used.add(command);
    return seat.type(command, values);
  }
  /** The public card, which must hold these words. */
  async function sees(command: string, values: Values, words: RegExp) {
    const card = await cardOf(type(command, values));
    expect(wordsOf(card), command).toMatch(words);
    return card;
  }
  async function seesAlone(command: string, values: Values, words: RegExp) {
    const card = await type(command, values).reply();
    expect(card.private, command).toBe(true);
    expect(wordsOf(card), command).toMatch(words);
    return card;
  }
  return { seat, used, type, sees, seesAlone };
}

type Tourist = ReturnType<typeof tourist>;

async function withoutSetUp({ seat, sees, seesAlone }: Tourist) {
  const shot = { target: 'Goblin', skill: 65, weapon: 'bow', roll: 20 };
  const hit = await sees('shoot', shot, /Hit on Goblin[^]*\b65\b/);
  expect(wordsOf(await cardOf(seat.press(hit, 'Again')))).toMatch(/Goblin[^]*\b65\b/);
  await sees('again', {}, /Goblin[^]*\b65\b/);
  await sees(
    'shoot',
    { target: 'Goblin (AC 13)', near: 'Bran (AC 12)', bonus: 3, roll: '2, 15' },
    /Stray.*Bran/,
  );
  await sees('burst', { target: 'Thug', skill: 90, weapon: 'smg', roll: 15 }, /Hit on Thug/);
  await sees('fullauto', { targets: 'Thug, Boss', rounds: 6, skill: 90, weapon: 'smg' }, /Thug[^]*Boss/);
  await sees('roll', { dice: '3d1+4' }, /\b7\b/);
  await seesAlone('odds', { target: 'Goblin', skill: 65 }, /\b65(\.0)?%/);
  await seesAlone('weapon list', {}, /Long Bow[^]*Heater/);
  const help = await seesAlone('help', {}, /\/shoot/);
  const { label } = menuOf(help)!.options.at(-1)!;
  expect(titleOf(await seat.pick(help, label).reply())).toContain(label);
}

async function prepare({ seat, type, sees }: Tourist) {
  await sees('encounter settings', { deadline: '12h' }, /12 ?h/);
  await sees('encounter gm', { user: ANN }, /Ann/);
  await sees('encounter import', { file: upload('orcs.csv', ROSTER), secret: false }, /Orc 1[^]*Orc 2/);
  await sees('combatant add', { name: 'Bran', team: 'heroes', skill: 70, weapon: 'Dagger' }, /Bran[^]*70/);
  await sees('combatant edit', { name: 'Bran', skill: 80 }, /70[^]*80/);
  await sees('weapon define', { name: 'Elven Bow', like: 'Bow', damage: '3' }, /Elven Bow/);
  await sees('weapon give', { who: 'Bran', weapon: 'Elven Bow' }, /Elven Bow/);
  await sees('weapon take', { who: 'Bran', weapon: 'Dagger' }, /Dagger/);
  await sees('combatant orders', { name: 'Orc 2', defense: 'evade' }, /Orc 2[^]*evade/i);
  await sees('combatant condition', { name: 'Orc 2', add: 'pinned' }, /pinned/);
  await sees('melee', { who: 'Orc 1, Orc 2' }, /Orc 1[^]*Orc 2/);
  await sees('map place', { who: 'Bran, Orc 1', at: 'A1, E1' }, /A1[^]*E1/);
  expect((await type('map show').replyWithFile()).files.map(isPng)).toEqual([true]);
  expect(await seat.suggest('shoot', { target: 'or' })).toEqual(['Orc 1', 'Orc 2']);
  expect(await seat.suggest('melee', { who: 'Orc 1, br' })).toEqual(['Orc 1, Bran']);
}

async function fight({ seat, type, sees }: Tourist) {
  await sees('turn start', {}, /Round 1/);
  await sees('turn next', {}, /Round 1/);
  await sees('turn set', { who: 'Bran' }, /Bran/);

  const aim = { shooter: 'Bran', target: 'Orc 1', near: 'none', roll: 20 };
  const fired = type('shoot', aim);
  const asked = await cardOf(fired);
  await fired.until(() => asked.files.length);
  expect(asked.files.map(isPng)).toEqual([true]);
  expect(asked.files[0]!.description).toMatch(/Bran[^]*Orc 1/);
  expect(asked.embeds[0]!.image?.url).toBe(`attachment://${asked.files[0]!.name}`);
  const choice = await cardOf(seat.press(asked, 'No defense'));
  const landed = await cardOf(seat.pick(choice, 'Impale'));
  expect(titleOf(landed)).toMatch(/Orc 1.*\b3 damage/);
  await sees('undo', {}, new RegExp(`#${shotOf(asked)}\\b`));

  await sees('shoot', aim, /Orc 1/);
  await sees('react', { choice: 'evade', roll: 90 }, /\b90\b/);
  await sees('effects', { choices: 'impale' }, /\b3 damage/);
  await sees('reload', { who: 'Bran' }, /1\/1/);
  await sees('shoot', { shooter: 'Orc 2', target: 'Bran', damage: 0, roll: 20 }, /Bran/);
  await sees('resolve', {}, /Hit on Bran/);
  await sees('hit', { target: 'Bran', damage: 3, location: 'chest' }, /4\/7/);
  await sees('combatant hp', { name: 'Bran', change: 1 }, /\b5\b/);
  await sees('combatant show', { name: 'Bran' }, /Chest 5\/7/);
  await sees('combatant remove', { name: 'Orc 2' }, /Orc 2/);
  const status = await sees('encounter status', {}, /Orc 1/);
  expect(standingOf(status, 'Bran')).toMatch(/Chest 5\/7/);
  expect(wordsOf(status)).not.toContain('Orc 2');
}

async function exported({ type }: Tourist, format: string): Promise<string> {
  const message = await type('encounter export', { format }).replyWithFile();
  expect(message.private).toBe(true);
  return message.files[0]!.data.toString();
}

test('registers every command for servers, DMs and user installs, and not again after a restart', async () => {
  const registered = discord.registered();
  expect(registered.map(({ name }) => name)).toEqual(COMMANDS.map(({ name }) => name));
  for (const command of registered)
    expect(command).toMatchObject({ contexts: [0, 1, 2], integration_types: [0, 1] });
  expect(stage.bot.stdout).toContain(`client_id=${registered[0]!.application_id}`);
  await stage.restart('SIGTERM');
  expect(discord.requests('register')).toHaveLength(1);
});

describe.each(Object.keys(PLACES) as Place['kind'][])('in a %s', (kind) => {
  test('every command works', async () => {
    const here = place(kind);
    const tour = tourist(stage.seats(here).gm);
    const { seat, sees, seesAlone } = tour;
    await withoutSetUp(tour);
    const [commitment] = HEX.exec(wordsOf(await sees('encounter start', { name: 'Ford' }, /Ford/)))!;
    await prepare(tour);
    await fight(tour);

    const latest = await seat.play('turn next');
    const link = `https://discord.com/channels/${here.guildId ?? '@me'}/${here.id}/`;
    await expect.poll(async () => wordsOf(await cardOf(tour.type('log')))).toContain(link + latest.id);

    const [secret] = HEX.exec(wordsOf(await sees('encounter end', {}, /Ford/)))!;
    expect(hash('sha256', secret)).toBe(commitment);
    await sees('verify', {}, new RegExp(`✅[^]*${commitment}`));
    expect(await exported(tour, 'markdown')).toMatch(/Ford[^]*Bran[^]*Orc 1/);
    const json = await exported(tour, 'json');
    expect(json).toContain(secret);

    const question = await seesAlone('encounter delete', {}, /Ford/);
    expect(titleOf(await cardOf(seat.press(question, 'Delete')))).toMatch(/Ford.*deleted/);
    expect(await refusalOf(seat.type('log'))).toContain('/encounter start');

    await sees('encounter start', {}, HEX);
    await sees('encounter import', { file: upload('ford.json', json), secret: false }, /Bran/);
    await sees('combatant show', { name: 'Bran' }, /\b80\b[^]*Elven Bow|Elven Bow[^]*\b80\b/);

    expect([...tour.used].sort()).toEqual(DECLARED.toSorted());
  });
});

test('an attack arrives without its picture where files may not be attached', async () => {
  const { gm } = stage.seats(place('channel', { attachFiles: false }));
  await gm.play('encounter start', { rules: 'd20' });
  await gm.play('combatant add', { name: 'Orc', count: 2, hp: 9, ac: 10, weapon: 'Sling' });
  await gm.play('map place', { who: 'Orc 1, Orc 2', at: 'A1, E1' });
  const card = await gm.play('shoot', { shooter: 'Orc 1', target: 'Orc 2', roll: 15 });
  expect(titleOf(card)).toMatch(/Hit on Orc 2/);
  expect(card.embeds[0]!.image).toBeUndefined();
});

test('an oversized upload is refused before it is fetched', async () => {
  const { gm } = stage.seats(place());
  await gm.play('encounter start');
  const downloads = discord.requests('download').length;
  const file = upload('orcs.csv', ROSTER, { size: 3 * 2 ** 20 });
  expect(await refusalOf(gm.type('encounter import', { file }))).toContain('2 MB');
  expect(discord.requests('download')).toHaveLength(downloads);
});
