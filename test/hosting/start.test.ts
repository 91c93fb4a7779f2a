import { once } from 'node:events';
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { Program, runProgram, spawnBot, startBotProcess } from '../support/bot-process.ts';
import { HOME_GUILD } from '../support/discord/server.ts';
import { healthOf, openFight, scratch, startPatientDiscord } from './fight.ts';

async function expectOneLine(discord, launch, line) {
  const logins = discord.gateway.identifies.length;
  const env = { ...discord.env, ...launch.env };
  const { code, stderr } = await runProgram(['bot'], { ...launch, env });
  expect(stderr).toMatch(line);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect(code).toBe(1);
  expect(discord.gateway.identifies).toHaveLength(logins);
}

describe('a start that fails says why in one line, and costs no login', () => {
  test.each([
    ['a blank token', { DISCORD_TOKEN: ' ' }, /^DISCORD_TOKEN is not set/],
    ['a wrong token', { DISCORD_TOKEN: 'wrong' }, /^Discord does not accept DISCORD_TOKEN/],
    ['a bad setting', { PORT: 'eighty' }, /^PORT must be/],
    ['shards without a count', { SHARD_IDS: '0-1' }, /^SHARD_IDS needs SHARD_COUNT/],
    ['an unknown kind of database', { DATABASE_URL: 'mysql://me:pw@127.0.0.1/db' }, /^DATABASE_URL must be/],
  ])('%s', async (_, env, line) => {
    await using discord = await startPatientDiscord();
    await expectOneLine(discord, { env }, line);
  });

  test('a port in use', async () => {
    await using discord = await startPatientDiscord();
    await expectOneLine(discord, { env: { PORT: new URL(discord.apiUrl).port } }, /^PORT \d+ is in use/);
  });

  test('a .env that cannot be read', async () => {
    await using discord = await startPatientDiscord();
    using folder = scratch();
    mkdirSync(join(folder.path, '.env'));
    await expectOneLine(discord, { cwd: folder.path }, /^Cannot read the file \.env/);
  });

  test('a database from a newer version, which stays as it was', async () => {
    await using discord = await startPatientDiscord();
    using folder = scratch();
    const { database } = folder;
    await runProgram(['table', '--db', database]);
    {
      using newer = new DatabaseSync(database);
      newer.exec('update strayshot set format = format + 1');
    }
    const before = readFileSync(database);
    await expectOneLine(discord, { database }, /from a newer Strayshot/);
    expect(readFileSync(database).equals(before)).toBe(true);
    expect(readdirSync(folder.path)).toEqual(['game.db']);
  });
});

test('a .env with a token is all it takes, and the invite link is printed at any log level', async () => {
  await using discord = await startPatientDiscord();
  using folder = scratch();
  writeFileSync(
    join(folder.path, '.env'),
    `DISCORD_TOKEN = "${discord.token}"\r\nSHARD_COUNT=\r\nLOG_LEVEL=silent\r\n`,
  );
  await using bot = new Program([], { cwd: folder.path, env: { DISCORD_API_URL: discord.apiUrl } });
  await bot.printed('https://discord.com/oauth2/authorize?client_id=');
  await openFight(discord);
  expect(bot.output).not.toContain('{');
  expect(statSync(join(folder.path, 'data/strayshot.db')).mode & 0o077).toBe(0);
});

test('the server and the shards of the settings are the ones served', async () => {
  await using discord = await startPatientDiscord();
  const env = { DISCORD_GUILD_ID: HOME_GUILD, SHARD_COUNT: '4', SHARD_IDS: '2' };
  await using bot = await startBotProcess(discord, { env });
  expect(bot.stdout).not.toContain('your own account');
  expect(discord.gateway.identifies).toEqual([[2, 4]]);
  expect(discord.registered()).toEqual([]);
  expect(discord.registered(HOME_GUILD).map(({ name }) => name)).toContain('shoot');
});

test('/healthz is on loopback, and follows the gateway', async () => {
  await using discord = await startPatientDiscord();
  await using bot = await startBotProcess(discord, { env: { PORT: '0' } });
  expect(bot.stdout).toContain('"address":"127.0.0.1"');
  expect(await healthOf(bot)).toEqual({ status: 200, gateway: true, database: true });
  expect(await healthOf(bot, '/')).toEqual({ status: 404 });
  await discord.close();
  await expect
    .poll(() => healthOf(bot), { timeout: 20_000 })
    .toEqual({ status: 503, gateway: false, database: true });
});

describe('a signal during the start ends it with 0', () => {
  const CLEAN = { code: 0, signal: null };

  test('while Discord does not answer', async () => {
    await using discord = await startPatientDiscord();
    await using mute = createServer((socket) => socket.on('error', () => {}).resume()).listen(0, '127.0.0.1');
    await once(mute, 'listening');
    await using bot = spawnBot(discord, {
      env: { DISCORD_API_URL: `http://127.0.0.1:${mute.address().port}/api` },
    });
    await once(mute, 'connection');
    expect(await bot.kill('SIGINT')).toEqual(CLEAN);
    expect(bot.stderr).toBe('');
  });

  test('while it waits for its turn to log in', async () => {
    await using discord = await startPatientDiscord({ logins: 20 });
    await using bot = spawnBot(discord, { env: { PORT: '0' } });
    await bot.printed('waiting to log in');
    expect(await healthOf(bot)).toEqual({ status: 503, gateway: false, database: true });
    expect(await bot.kill()).toEqual(CLEAN);
    expect(discord.gateway.identifies).toEqual([]);
  });

  test('with some of its shards connected', async () => {
    await using discord = await startPatientDiscord({ shards: 64 });
    await using bot = spawnBot(discord);
    await discord.until(() => discord.gateway.connections > 0);
    expect(await bot.kill()).toEqual(CLEAN);
    expect(bot.output).not.toContain('is connected');
  });
});
