import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '../../src/common/refusal.ts';
import { loginDelay } from '../../src/discord/logins.ts';
import { guildOnShard, HOME_GUILD, place, user } from '../support/discord/server.ts';
import { attempt, join, say, seen, server, table } from './harness.ts';

const oneLine = (pattern: RegExp) => ({
  reason: expect.toSatisfy((line) => pattern.test(line) && !line.includes('\n')),
});

describe('starting', () => {
  test('gives the links to invite and install the bot', async () => {
    const { bot } = await table();
    const invite = new URL(bot.inviteUrl).searchParams;
    expect(invite.get('scope')).toBe('bot applications.commands');
    expect(invite.get('permissions')).toBe(String(2 ** 10 + 2 ** 11 + 2 ** 14 + 2 ** 15 + 2 ** 38));
    expect(bot.userInstallUrl).toContain('integration_type=1');
    expect(bot.healthy()).toBe(true);
  });

  test('takes a token and an address as people paste them', async () => {
    const discord = await server();
    const { bot } = await join(discord, { token: ` Bot ${discord.token}\r\n`, apiUrl: `${discord.apiUrl}/` });
    expect(bot.healthy()).toBe(true);
  });

  test.each(['wrong.secret', 'two\nlines', '“quoted”', ''])(
    'refuses the token %j without a login',
    async (token) => {
      const discord = await server();
      expect((await attempt(discord, { token })).result).toMatchObject(
        oneLine(/does not accept DISCORD_TOKEN/),
      );
      expect(discord.gateway.identifies).toEqual([]);
    },
  );

  test('says so when the API cannot be reached', async () => {
    const discord = await server();
    discord.fault({ on: 'gateway', lost: true, times: Infinity });
    expect((await attempt(discord)).result).toMatchObject(
      oneLine(/^Could not reach Discord's API at http:\/\/127/),
    );
  });

  test('outlasts a passing 5xx and 429', async () => {
    const discord = await server();
    for (const on of ['gateway', 'application', 'commands', 'register'] as const) {
      discord.fault({ on, status: 502 });
      discord.fault({ on, status: 429 });
    }
    expect((await join(discord)).bot.healthy()).toBe(true);
  });

  test.each([
    [
      { on: 'register', status: 429, retryAfter: 3600 },
      /rate limiting this bot. Start again in 6[01] minutes/,
    ],
    [{ on: 'commands', status: 403, code: 50001 }, /not in the server \d+ .* https:\/\/discord.com\/oauth2/],
    [{ on: 'register', status: 400, code: 30034 }, /refused a request with status 400/],
  ] as const)('a registration that fails with %j costs no login', async (fault, line) => {
    const discord = await server();
    discord.fault(fault);
    expect((await attempt(discord, { guildId: HOME_GUILD })).result).toMatchObject(oneLine(line));
    expect(discord.gateway.identifies).toEqual([]);
  });

  test('refuses an application whose interactions go elsewhere', async () => {
    const discord = await server({ endpointUrl: 'https://example.com' });
    expect((await attempt(discord)).result).toMatchObject(oneLine(/Interactions Endpoint URL/));
  });

  test('says so when the token is revoked just before the login', async () => {
    const discord = await server();
    void discord.until(() => discord.requests('gateway').length === 2).then(() => discord.revokeToken());
    expect((await attempt(discord)).result).toMatchObject(oneLine(/does not accept DISCORD_TOKEN/));
  });
});

describe('the daily logins', () => {
  test.each([0, 1, 10])('are not touched when %i are left', async (logins) => {
    const discord = await server({ logins });
    expect((await attempt(discord)).result).toMatchObject(
      oneLine(/logins are left .* Start again in 60 minutes/),
    );
    expect(discord.gateway.identifies).toEqual([]);
  });

  test('are waited for once half are gone', async () => {
    const { logs } = await join(await server({ logins: 110, loginsResetAfter: 5000 }));
    expect(logs).toContainEqual(expect.objectContaining({ level: 'warn', details: { seconds: 1 } }));
  });

  test.each([1, 4, 16])('outlast a day of instant restarts with %i shards', (shards) => {
    let [remaining, left] = [1000, 86_400_000];
    while (left > 0) {
      const delay = loginDelay({ total: 1000, remaining, reset_after: left, max_concurrency: 1 }, shards);
      if (delay instanceof Refusal) break;
      [remaining, left] = [remaining - shards, left - delay];
    }
    expect(remaining).toBeGreaterThanOrEqual(10);
    expect(left).toBeLessThan(3_600_000);
  });
});

describe('the gateway', () => {
  test('is resumed after a drop, and what was missed is answered once', async () => {
    const { discord, bot, settle } = await table();
    await discord.command('act').reply();
    discord.gateway.drop();
    const missed = discord.command('act');
    await expect.poll(() => bot.healthy(), { interval: 5 }).toBe(false);
    await missed.reply();
    await expect.poll(() => bot.healthy()).toBe(true);
    await settle(2);
    expect(seen(discord)).toHaveLength(2);
    expect([discord.gateway.identifies.length, discord.gateway.resumes]).toEqual([1, 1]);
  });

  test('reports a revoked token, and does not log in again', async () => {
    const { discord, bot } = await table();
    discord.revokeToken();
    expect(await bot.failed).toMatch(/does not accept DISCORD_TOKEN/);
    expect(bot.healthy()).toBe(false);
    await sleep(800);
    expect(discord.gateway.identifies).toHaveLength(1);
  });

  test('reports that more shards are needed', async () => {
    const { discord, bot } = await table();
    discord.gateway.drop(4011);
    expect(await bot.failed).toMatch(/SHARD_COUNT/);
  });

  test('caches nothing of the users and channels it serves', async () => {
    const login = vi.spyOn(Client.prototype, 'login');
    onTestFinished(() => login.mockRestore());
    const { discord } = await table();
    for (const kind of ['thread', 'dm', 'foreign channel'] as const)
      await discord.command('act', { player: user('Bo') }, { user: user('Al'), place: place(kind) }).reply();
    const { users, channels, guilds } = login.mock.contexts[0] as Client;
    expect([users.cache.size, channels.cache.size, guilds.cache.size]).toEqual([1, 0, 1]);
  });
});

describe('stop', () => {
  test('delivers what is in flight and takes no more', async () => {
    const gate = Promise.withResolvers<void>();
    const { discord, bot, requests } = await table(() =>
      gate.promise.then(() => say('One', { followUp: say('Two') })),
    );
    discord.command('act');
    await expect.poll(() => requests.length).toBe(1);
    const stopped = bot.stop();
    discord.command('act');
    await discord.connected(0);
    gate.resolve();
    await stopped;
    expect(seen(discord)).toEqual(['public by callback: One', 'public by followUp: Two']);
    expect([requests.length, bot.healthy()]).toEqual([1, false]);
  });

  test('ends a reconnection that is under way', async () => {
    const { discord, bot } = await table();
    discord.gateway.drop();
    await expect.poll(() => bot.healthy(), { interval: 5 }).toBe(false);
    await bot.stop();
    await sleep(1000);
    expect(discord.gateway.connections).toBe(0);
  });
});

describe('shards', () => {
  test.each([
    [{}, ['0/3', '1/3', '2/3']],
    [{ shardCount: 2 }, ['0/2', '1/2']],
    [{ shardCount: 1 }, ['0/1']],
    [{ shardCount: 4, shardIds: [0, 2] }, ['0/4', '2/4']],
  ])('with 3 advised, %j serves %j', async (options, expected) => {
    vi.stubEnv('SHARD_COUNT', '');
    onTestFinished(() => void vi.unstubAllEnvs());
    const discord = await server({ shards: 3 });
    await join(discord, options);
    expect(discord.gateway.identifies.map((shard) => shard.join('/')).sort()).toEqual(expected);
  });

  test.each([{ shardIds: [0, 2] }, { shardCount: 2, shardIds: [2] }])('refuses %j', async (options) => {
    expect((await attempt(await server(), options)).result).toMatchObject(oneLine(/SHARD_COUNT/));
  });

  test('two bots share the servers, and shard 0 has the DMs', async () => {
    const discord = await server();
    for (const id of [0, 1]) await join(discord, { shardCount: 2, shardIds: [id] }, () => say(`Shard ${id}`));
    const places = [0, 1, 2, 3].map((shard) => place('channel', { guildId: guildOnShard(shard) }));
    const replies = await Promise.all(
      [...places, place('dm')].map((place) => discord.command('act', {}, { place }).reply()),
    );
    expect(replies.map(({ content }) => content.at(-1)).join('')).toBe('01010');
    expect(discord.requests('callback')).toHaveLength(5);
  });
});
