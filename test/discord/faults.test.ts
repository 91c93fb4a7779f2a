import { describe, expect, test, vi } from 'vitest';
import { refuse } from '../../src/common/refusal.ts';
import { place } from '../support/discord/server.ts';
import { join, say, seen, server, table } from './harness.ts';

const saved = (content: string, rest = {}) => say(content, { posted: () => {}, ...rest });

describe('a saved result arrives once, and learns its id', () => {
  test.each([
    ['a 500', [{ on: 'callback', status: 500 }], 'callback'],
    ['three 503s', [{ on: 'callback', status: 503, times: 3 }], 'callback'],
    ['a 429', [{ on: 'callback', status: 429 }], 'callback'],
    ['a lost acknowledgement', [{ on: 'callback', lost: true }], 'callback'],
    [
      'a lost acknowledgement, then 5xx',
      [
        { on: 'callback', lost: true },
        { on: 'callback', times: 9 },
      ],
      'callback',
    ],
    [
      'a lost acknowledgement, then 10062',
      [
        { on: 'callback', lost: true },
        { on: 'callback', status: 404, code: 10062 },
      ],
      'callback',
    ],
    ['5xx without end', [{ on: 'callback', times: Infinity }], 'channel'],
    ['an expiry', [{ on: 'callback', status: 404, code: 10062 }], 'channel'],
    [
      'an expiry and a lost channel post',
      [
        { on: 'callback', status: 404, code: 10062 },
        { on: 'channel', lost: true },
      ],
      'channel',
    ],
  ] as const)('through %s', async (_, faults, via) => {
    const posted = vi.fn<(id: string) => void>();
    const { discord, settle } = await table(() => say('Hit', { posted }));
    for (const fault of faults) discord.fault(fault);
    const exchange = discord.command('act');
    await settle();
    expect(seen(discord)).toEqual([`public by ${via}: Hit`]);
    expect(posted.mock.calls).toEqual([[exchange.messages[0]!.id]]);
  });
});

describe('a follow-up arrives once', () => {
  test.each([
    [{ status: 502 }, 'followUp'],
    [{ status: 429 }, 'followUp'],
    [{ lost: true }, 'followUp'],
    [{ status: 401, code: 50027 }, 'channel'],
  ])('through %j', async (fault, via) => {
    const { discord, settle } = await table(() => say('One', { followUp: saved('Two') }));
    discord.fault({ on: 'followUp', ...fault });
    discord.command('act');
    await settle();
    expect(seen(discord).filter((line) => line.startsWith('public'))).toEqual([
      'public by callback: One',
      `public by ${via}: Two`,
    ]);
  });
});

describe('when the interaction has expired', () => {
  test.each([
    ['public results go to the channel', say('One', { followUp: say('Two') }), ['One', 'Two']],
    [
      'a private one does not, but its public follow-up does',
      saved('Secret', { private: true, followUp: say('Card') }),
      ['Card'],
    ],
    ['a refusal is dropped', refuse('No'), []],
  ])('%s', async (_, reply, expected) => {
    const { discord, settle } = await table(() => reply);
    discord.command('act', {}, { expired: true });
    await settle();
    expect(seen(discord)).toEqual(expected.map((content) => `public by channel: ${content}`));
  });
});

describe('a saved result that cannot be delivered', () => {
  test('is mentioned by the next reply in that channel, and no other', async () => {
    const { discord, logs } = await table(() => saved('Hit'));
    const here = place('foreign channel');
    discord.command('act', {}, { place: here, expired: true });
    await expect.poll(() => logs.some(({ level }) => level === 'error')).toBe(true);
    const next = async (place = here) => (await discord.command('act', {}, { place }).reply()).content;
    expect(await next(discord.place)).toBe('Hit');
    expect(await next()).toMatch(/missing.*\/log.*\nHit$/);
    expect(await next()).toBe('Hit');
  });

  test('is still mentioned if the next reply is lost too', async () => {
    const { discord, logs } = await table(({ options }) => (options.aim ? saved('Hit') : refuse('No')));
    const here = place('group dm');
    discord.command('act', { aim: true }, { place: here, expired: true });
    await expect.poll(() => logs.some(({ level }) => level === 'error')).toBe(true);
    discord.command('act', {}, { place: here, expired: true });
    await expect.poll(() => logs.filter(({ level }) => level === 'warn')).toHaveLength(3);
    expect((await discord.command('act', {}, { place: here }).reply()).content).toMatch(/missing/);
  });

  test('because AutoMod blocks it is not posted another way, and the caller is told', async () => {
    const { discord, settle } = await table(() => saved('Rude'));
    discord.fault({ on: 'callback', status: 400, code: 200_000 });
    discord.command('act');
    await settle();
    expect(seen(discord)).toEqual([expect.stringMatching(/^private by callback: .*saved: see \/log/)]);
  });
});

describe('an interaction delivered twice', () => {
  test('is run once', async () => {
    const { discord, settle, routes } = await table();
    const exchange = discord.command('act');
    discord.redeliver(exchange);
    await exchange.reply();
    discord.redeliver(exchange);
    await discord.command('act').reply();
    await settle(2);
    expect(routes()).toEqual(['callback', 'callback']);
  });

  test.each([
    ['a refusal', refuse('Done already')],
    ['an unsaved result', say('Miss', { followUp: say('More') })],
  ])('across a restart does not add %s to the first answer', async (_, second) => {
    const { discord, settle } = await table(() => say('Hit'));
    const exchange = discord.command('act');
    await settle();
    const { bot, requests } = await join(discord, {}, () => second);
    discord.redeliver(exchange);
    await expect.poll(() => requests.length).toBe(1);
    await bot.stop();
    expect(seen(discord)).toEqual(['public by callback: Hit']);
  });

  test('has no slow refusal edited over the first answer', async () => {
    const { discord, settle } = await table(() => say('Hit'));
    const exchange = discord.command('act');
    await settle();
    const deferralFailed = discord.until(() => discord.requests('original').length);
    const { bot } = await join(discord, {}, () => deferralFailed.then(() => refuse('Done already')));
    discord.fault({ on: 'callback', status: 500 });
    discord.redeliver(exchange);
    await deferralFailed;
    await bot.stop();
    expect(seen(discord)).toEqual(['public by callback: Hit']);
  });

  test('to two bots shows the saved result, though the other’s refusal came first', async () => {
    const discord = await server();
    const refusal = discord.until(() => discord.messagesIn()[0]);
    await join(discord, {}, () => refuse('Done already'));
    const { bot } = await join(discord, {}, () => refusal.then(() => saved('Hit')));
    await discord.command('act').publicReply();
    await bot.stop();
    expect(seen(discord)).toEqual(['private by callback: Done already', 'public by followUp: Hit']);
  });

  test('to two bots shows the saved result in public, though the other had deferred', async () => {
    const discord = await server();
    const gate = Promise.withResolvers<void>();
    await join(discord, {}, () => gate.promise.then(() => refuse('Done already')));
    await join(discord, {}, () =>
      discord.until(() => discord.requests('original').length).then(() => saved('Hit')),
    );
    expect(await discord.command('act').publicReply()).toMatchObject({ content: 'Hit' });
    gate.resolve();
  });

  test('to two bots after it has expired is posted once', async () => {
    const discord = await server();
    await Promise.all([join(discord), join(discord)]);
    discord.command('act', {}, { expired: true });
    await discord.until(() => discord.requests('channel').length === 2);
    expect(seen(discord)).toEqual(['public by channel: Done']);
  });
});

test('a logged error holds neither a token nor the message', async () => {
  const { discord, settle, logs } = await table(() => say('AC 17', { private: true }));
  discord.fault({ on: 'callback', status: 403, code: 50001 });
  const { id } = discord.command('act');
  await settle();
  expect(logs.find(({ level }) => level === 'warn')?.details.err).toStrictEqual({
    name: 'DiscordAPIError[50001]',
    code: 50001,
    status: 403,
    message: `Fault at /api/v10/interactions/${id}/[token]/callback`,
  });
});
