import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { startBotProcess } from '../support/bot-process.ts';
import { textOf } from '../support/discord/server.ts';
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

async function startFight() {
  await using held = new AsyncDisposableStack();
  const { database } = held.use(scratch());
  const discord = held.use(await startPatientDiscord());
  const bot = held.use(await startBotProcess(discord, { database, env: { LOG_LEVEL: 'debug' } }));
  await openFight(discord);
  return Object.assign(held.move(), { database, discord, bot });
}

async function expectNoSecrets({ discord, database, bot }, exchanges) {
  const { diceSecret } = (await savedIn(database, discord.place)).parts.get('charter');
  expect(diceSecret).toMatch(/^[0-9a-f]{64}$/);
  for (const secret of [discord.token, diceSecret, ...exchanges.map(({ token }) => token)])
    expect(bot.output).not.toContain(secret);
}

/** Resolves once the shot is saved and Discord has told the bot to wait with its card. */
async function holdUpAShot(discord) {
  const before = discord.requests('callback').length;
  discord.fault({ on: 'callback', status: 429, retryAfter: 0.5 });
  const exchange = shoot(discord);
  await discord.until(() => discord.requests('callback').length > before);
  return exchange;
}

describe('a saved shot counts once and is delivered, with no secret in the log', () => {
  test.each([
    ['through two 503s', { status: 503, times: 2 }, {}],
    ['through 5xx without end', { status: 500, times: 99 }, {}],
    ['through a 429', { status: 429 }, {}],
    ['when the acknowledgement is lost', { lost: true }, {}],
    ['when its interaction has expired', { times: 0 }, { expired: true }],
  ])('%s', async (_, fault, sending) => {
    await using fight = await startFight();
    const { discord, database, bot } = fight;
    discord.fault({ on: 'callback', ...fault });
    const exchange = shoot(discord, sending);
    const card = await discord.until(() =>
      discord.messagesIn().find((one) => !one.private && textOf(one).includes('Orc')),
    );
    await bot.kill();
    await expectEachOnce(discord, database, [exchange]);
    expect((await savedIn(database, discord.place)).shots[0].messageId).toBe(card.id);
    await expectNoSecrets(fight, [exchange]);
  });

  test('when it arrives while the gateway is cut', async () => {
    await using fight = await startFight();
    const { discord, database, bot } = fight;
    discord.gateway.drop();
    const shots = volley(discord, 3);
    await answered(shots);
    await bot.kill();
    await expectEachOnce(discord, database, shots);
    await expectNoSecrets(fight, shots);
  });
});

test('errors that quote an address or a damaged record leave no secret in the log', async () => {
  await using fight = await startFight();
  const { discord, database, bot } = fight;
  discord.fault({ on: 'callback', status: 400 });
  const turnedDown = shoot(discord);
  await bot.printed('Fault at /api/');

  using meddler = new DatabaseSync(database, { timeout: 5000 });
  meddler.exec(`update parts set value = value || '!'; update encounters set version = version + 1`);
  const failed = shoot(discord);
  await bot.printed('The database failed');
  await bot.kill();
  meddler.exec(`update parts set value = rtrim(value, '!')`);
  await expectNoSecrets(fight, [turnedDown, failed]);
});

test.each(['SIGTERM', 'SIGINT'])(
  '%s finishes what is queued and exits with 0, even if it comes twice',
  async (signal) => {
    await using fight = await startFight();
    const { discord, database, bot } = fight;
    const shots = [await holdUpAShot(discord), ...volley(discord, 60)];
    // A roll waits in no queue, and its answer shows that the bot has received every shot.
    await discord.command('roll', { dice: 'd6', private: true }).reply();
    void bot.kill(signal);
    await bot.printed('Stopping');
    expect(await bot.kill(signal)).toEqual({ code: 0, signal: null });
    await expectEachOnce(discord, database, shots);
  },
);

test('a revoked token ends the bot with one line, and a restart costs no login', async () => {
  await using fight = await startFight();
  const { discord, database, bot } = fight;
  const exchange = await holdUpAShot(discord);
  discord.revokeToken();
  expect(await bot.exited).toEqual({ code: 1, signal: null });
  expect(bot.stderr).toMatch(/^Discord does not accept DISCORD_TOKEN\..*\n$/);
  await expectEachOnce(discord, database, [exchange]);
  await expectNoSecrets(fight, [exchange]);

  await expect(startBotProcess(discord, { database })).rejects.toThrow('does not accept DISCORD_TOKEN');
  expect(discord.gateway.identifies).toHaveLength(1);
});
