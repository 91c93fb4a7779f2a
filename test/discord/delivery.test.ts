import { describe, expect, test, vi } from 'vitest';
import type { Attachment, Reply } from '../../src/chat/reply.ts';
import { refuse } from '../../src/common/refusal.ts';
import { place } from '../support/discord/server.ts';
import { say, seen, table } from './harness.ts';

const file = (name: string, rest: Partial<Attachment> = {}): Attachment => ({
  name,
  make: async () => Buffer.from(name),
  ...rest,
});
const broken = () => Promise.reject(new Error('No canvas'));

const withMap = (map: Partial<Attachment> = {}, rest: Partial<Reply> = {}) =>
  say('', {
    message: {
      embeds: [{ title: 'Hit', image: { url: 'attachment://map.png' } }],
      allowed_mentions: { parse: [] },
    },
    files: [file('map.png', { optional: true, description: 'A map', ...map })],
    ...rest,
  });

describe('a reply', () => {
  test('takes one request, which asks for no response', async () => {
    const { discord, settle, routes } = await table();
    discord.command('act');
    await settle();
    expect(routes()).toEqual(['callback']);
    expect(discord.requests('callback')).toEqual([
      { route: 'callback', query: '', body: { type: 4, data: say('Done').message } },
    ]);
  });

  test('that was saved learns its message’s id from that request', async () => {
    const posted = vi.fn<(id: string) => void>();
    const { discord, settle, routes } = await table(() => say('Hit', { posted }));
    const { id } = await discord.command('act').reply();
    await settle();
    expect([routes(), posted.mock.calls]).toEqual([['callback'], [[id]]]);
  });

  test('is private if it is a refusal', async () => {
    const { discord } = await table(() => refuse('No'));
    expect(await discord.command('act').reply()).toMatchObject({ private: true, content: 'No' });
  });

  test('is followed up in order, each message to its own audience', async () => {
    const posted = vi.fn<(id: string) => void>();
    const followUp = say('Card', { posted, followUp: say('Hint', { private: true }) });
    const { discord, settle } = await table(() => say('Secret', { private: true, followUp }));
    const exchange = discord.command('act');
    await settle();
    expect(seen(discord)).toEqual([
      'private by callback: Secret',
      'public by followUp: Card',
      'private by followUp: Hint',
    ]);
    expect(posted.mock.calls).toEqual([[exchange.messages[1]!.id]]);
  });
});

describe('an optional picture', () => {
  test('is edited in after the ruling has arrived', async () => {
    const drawn = Promise.withResolvers<Uint8Array>();
    const { discord } = await table(() => withMap({ make: () => drawn.promise }));
    const exchange = discord.command('act');
    expect((await exchange.reply()).embeds).toEqual([{ title: 'Hit' }]);
    drawn.resolve(Uint8Array.of(0, 255, 13, 10));
    expect(await exchange.replyWithFile()).toMatchObject({
      embeds: [{ title: 'Hit', image: { url: 'attachment://map.png' } }],
      files: [{ name: 'map.png', description: 'A map', data: Buffer.of(0, 255, 13, 10) }],
    });
  });

  test.each([
    ['followUp', say('First', { followUp: withMap() }), false],
    ['channel', withMap(), true],
  ])('is edited into a message sent by %s', async (via, reply, expired) => {
    const { discord } = await table(() => reply);
    expect(await discord.command('act', {}, { expired }).replyWithFile()).toMatchObject({ via, edits: 1 });
  });

  test('leaves the other files in place', async () => {
    const { discord, settle } = await table(() =>
      withMap({}, { files: [file('log.md'), ...withMap().files!] }),
    );
    const message = await discord.command('act').reply();
    await settle();
    expect(message.files.map(({ name }) => name)).toEqual(['log.md', 'map.png']);
  });

  test.each([
    ['cannot be drawn', { make: broken }, {}, ['callback']],
    ['is too large', {}, { sizeLimit: 3 }, ['callback']],
    ['may not be attached', {}, { attachFiles: false }, ['callback']],
    ['cannot be uploaded', {}, {}, ['callback', 'edit']],
  ])('that %s leaves the ruling whole', async (_, map, traits, expected) => {
    const { discord, settle, routes } = await table(() => withMap(map));
    discord.fault({ on: 'edit', status: 413, code: 40005 });
    const exchange = discord.command('act', {}, { place: place('channel', traits) });
    await settle();
    expect(exchange.messages).toMatchObject([{ content: '', embeds: [{ title: 'Hit' }], files: [] }]);
    expect(routes()).toEqual(expected);
  });
});

describe('any other file', () => {
  test('comes with the reply if it is quick to make', async () => {
    const { discord, routes } = await table(() => say('Here', { files: [file('log.md')] }));
    expect((await discord.command('act').reply()).files).toMatchObject([{ name: 'log.md' }]);
    expect(routes()).toEqual(['callback']);
  });

  test('follows a deferral if it is large', async () => {
    const files = [file('log.json', { make: async () => new Uint8Array(2 ** 20) })];
    const { discord, routes } = await table(() => say('Here', { private: true, files }));
    expect((await discord.command('act').reply()).files[0]!.data).toHaveLength(2 ** 20);
    expect(routes()).toEqual(['callback', 'edit']);
  });

  test.each([
    [{ make: broken }, {}, /could not make `map.png`/],
    [
      { make: async () => new Uint8Array(2 ** 20 + 1) },
      { sizeLimit: 2 ** 20 },
      /over Discord's limit here of 1 MB/,
    ],
    [{}, { attachFiles: false }, /could not upload `map.png`.*Attach Files/],
  ])('is replaced by the reason why it is missing (%#)', async (map, traits, reason) => {
    const { discord, settle } = await table(() => withMap({ ...map, optional: false }));
    const exchange = discord.command('act', {}, { place: place('channel', traits) });
    await settle();
    expect(exchange.messages).toMatchObject([{ content: expect.stringMatching(reason), files: [] }]);
  });

  test('that keeps failing to upload is reported, apart if the message is full', async () => {
    const { discord, settle } = await table(() => say('x'.repeat(2000), { files: [file('log.md')] }));
    discord.fault({ on: 'callback', withFiles: true, times: Infinity });
    const exchange = discord.command('act');
    await settle();
    expect(exchange.messages).toMatchObject([
      { private: false, content: 'x'.repeat(2000) },
      { private: true, content: expect.stringContaining('could not upload `log.md`') },
    ]);
  });
});

describe('a slow answer', () => {
  /** Holds the answer back until the bot has deferred. */
  async function deferred(answer: (gate: Promise<void>) => Reply | Promise<Reply>, ...faults: object[]) {
    const gate = Promise.withResolvers<void>();
    const { discord, settle } = await table(() => answer(gate.promise));
    for (const fault of faults) discord.fault({ on: 'callback', ...fault });
    const exchange = discord.command('act');
    expect(await exchange.until(() => exchange.original)).toMatchObject({ private: true, loading: true });
    gate.resolve();
    await settle();
    return { discord, exchange };
  }

  test('that is private fills in the placeholder', async () => {
    const { discord } = await deferred((gate) =>
      gate.then(() => say('Secret', { private: true, followUp: say('Card') })),
    );
    expect(seen(discord)).toEqual(['private by callback: Secret', 'public by followUp: Card']);
  });

  test('that is public is posted in public, even if the deferral’s acknowledgement was lost', async () => {
    const posted = vi.fn<(id: string) => void>();
    const { discord, exchange } = await deferred((gate) => gate.then(() => say('Hit', { posted })), {
      lost: true,
    });
    expect(seen(discord)).toEqual(['public by followUp: Hit']);
    expect(posted.mock.calls).toEqual([[exchange.messages[0]!.id]]);
  });

  test('goes to the channel if the placeholder cannot be filled in', async () => {
    const { discord } = await deferred((gate) => gate.then(() => say('Hit')), {
      on: 'edit',
      status: 401,
      code: 50027,
    });
    expect(seen(discord)).toContain('public by channel: Hit');
  });

  test('may be waiting for its file', async () => {
    const { exchange } = await deferred((gate) =>
      say('Map', { files: [file('map.png', { make: () => gate.then(() => Buffer.of(1)) })] }),
    );
    expect(exchange.messages).toMatchObject([{ private: false, files: [{ name: 'map.png' }] }]);
  });
});
