import { copyFileSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runProgram, startBotProcess } from '../support/bot-process.ts';
import { guildOnShard, place, textOf, user } from '../support/discord/server.ts';
import {
  answered,
  expectEachOnce,
  openFight,
  savedIn,
  scratch,
  shoot,
  startPatientDiscord,
  volley,
} from './fight.ts';

const SOMEONE = '123456789012345678';

const bytesIn = (folder) =>
  Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));

test('a backup taken in mid-fight restores to a fight that goes on', async () => {
  await using discord = await startPatientDiscord();
  using folder = scratch();
  const { database } = folder;
  await using bot = await startBotProcess(discord, { database });
  await openFight(discord);
  const shots = volley(discord, 5);
  await answered(shots);

  const copy = join(folder.path, 'copy.db');
  const backup = { running: true };
  const finished = runProgram(['backup', copy], { database }).finally(() => (backup.running = false));
  while (backup.running) {
    shots.push(shoot(discord));
    await shots.at(-1).publicReply();
  }
  expect(await finished).toMatchObject({ code: 0, stderr: '' });
  expect(statSync(copy).mode & 0o077).toBe(0);
  await bot.kill();
  await expectEachOnce(discord, database, shots);

  using elsewhere = scratch();
  copyFileSync(copy, elsewhere.database);
  await using restored = await startBotProcess(discord, { database: elsewhere.database });
  const next = shoot(discord);
  await next.publicReply();
  await restored.kill();
  const kept = (await savedIn(elsewhere.database, discord.place)).shots.map(
    ({ interactionId }) => interactionId,
  );
  expect(kept.length).toBeGreaterThan(5);
  expect(kept).toEqual([...shots.slice(0, kept.length - 1), next].map(({ id }) => id));
});

test('a backup never replaces a file', async () => {
  using folder = scratch();
  const { database } = folder;
  await runProgram(['table', '--db', database]);
  writeFileSync(join(folder.path, 'notes'), 'mine');
  const { code, stderr } = await runProgram(['backup', 'notes'], { database, cwd: folder.path });
  expect([code, stderr]).toEqual([1, 'notes already exists. Give the backup a new name.\n']);
  expect(readFileSync(join(folder.path, 'notes'), 'utf8')).toBe('mine');
});

test.each([
  ['backup', 'copy.db'],
  ['forget', SOMEONE],
])('%s makes no database where there is none', async (...args) => {
  using folder = scratch();
  const { code, stderr } = await runProgram(args, { cwd: folder.path });
  expect(stderr).toMatch(/^There is no database at .*strayshot\.db/);
  expect(code).toBe(1);
  expect(readdirSync(folder.path)).toEqual([]);
});

describe('forget, while the bot runs', () => {
  test('takes a user’s id and name out of the files and off the cards, and the fight goes on', async () => {
    await using discord = await startPatientDiscord();
    using folder = scratch();
    const { database } = folder;
    await using bot = await startBotProcess(discord, { database });
    const player = user('Wilhelmina');
    const alone = place('dm');
    await openFight(discord, { user: player, place: alone });
    await openFight(discord);
    await discord.command('shoot', { target: 'Orc' }, { user: player }).reply();
    await discord.command('combatant add', { name: 'Rogue', weapon: 'bow' }, { user: player }).publicReply();
    await discord.command('shoot', { target: 'Archer' }, { user: player }).publicReply();
    await discord.command('combatant edit', { name: 'Archer', player }).publicReply();
    await discord.command('encounter gm', { user: player }).publicReply();
    expect(textOf(await discord.command('log').reply())).toContain('Wilhelmina');
    expect(bytesIn(folder.path).includes(player.id)).toBe(true);

    expect(await runProgram(['forget', `<@${player.id}>`], { database })).toEqual({
      code: 0,
      stdout: `Removed the user ${player.id} from 2 encounters, and erased 1 that they had to themselves.\n`,
      stderr: '',
    });
    expect(bytesIn(folder.path).includes(player.id)).toBe(false);
    expect(bytesIn(folder.path).includes('Wilhelmina')).toBe(false);
    const log = textOf(await discord.command('log').reply());
    expect(log).toContain('Rogue');
    expect(log).not.toContain('Wilhelmina');
    expect(await savedIn(database, alone)).toBeNull();
    await shoot(discord).publicReply();
    expect(bot.output).not.toContain(player.id);
    expect((await runProgram(['forget', player.id], { database })).stdout).toBe(
      `Nothing is held on ${player.id}.\n`,
    );
  });

  test('erases one server’s encounters, and no other’s', async () => {
    await using discord = await startPatientDiscord();
    using folder = scratch();
    const { database } = folder;
    await using bot = await startBotProcess(discord, { database });
    const leaving = place('channel', { guildId: guildOnShard(1) });
    await openFight(discord);
    await discord.command('encounter start', { name: 'Midnight heist' }, { place: leaving }).publicReply();

    const { stdout } = await runProgram(['forget', leaving.guildId], { database });
    expect(stdout).toBe(`Erased 1 encounter of the server ${leaving.guildId}.\n`);
    expect(bytesIn(folder.path).includes('Midnight heist')).toBe(false);
    expect((await discord.command('log', {}, { place: leaving }).reply()).private).toBe(true);
    const shots = volley(discord, 1);
    await answered(shots);
    await bot.kill();
    await expectEachOnce(discord, database, shots);
  });
});
