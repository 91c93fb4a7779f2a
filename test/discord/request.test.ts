import { describe, expect, test } from 'vitest';
import { encodePress } from '../../src/chat/press.ts';
import type { Upload } from '../../src/chat/request.ts';
import { uploadOrigins } from '../../src/discord/upload.ts';
import { place, upload, user } from '../support/discord/server.ts';
import { say, seen, server, table } from './harness.ts';

test.each(['channel', 'thread', 'forum post', 'dm', 'foreign channel', 'group dm'] as const)(
  'a command works in a %s',
  async (kind) => {
    const { discord, requests } = await table();
    const [here, ann] = [place(kind), user('Ann', { nick: 'Archer', managesServer: true })];
    const exchange = discord.command('act', {}, { user: ann, place: here });
    await exchange.reply();
    expect(seen(discord, here)).toEqual(['public by callback: Done']);
    expect(requests).toEqual([
      {
        id: exchange.id,
        command: 'act',
        options: {},
        user: { id: ann.id, name: here.guildId ? 'Archer' : 'Ann' },
        managesServer: here.guildId !== null,
        channelId: here.id,
        guildId: here.guildId,
        now: expect.any(Number),
      },
    ]);
  },
);

test('a subcommand’s options arrive as values', async () => {
  const { discord, requests } = await table();
  const [bo, from] = [user('Bo', { nick: 'Bard' }), place()];
  const plain = { note: 'Hi', skill: 0, aim: false, crowd: 'edge' };
  await discord.command('scene start', { ...plain, player: bo, from }).reply();
  expect(requests[0]).toMatchObject({ command: 'scene start', managesServer: false });
  expect(requests[0]!.options).toEqual({ ...plain, player: { id: bo.id, name: 'Bard' }, from: from.id });
});

test('autocomplete sees what is typed, and the other options', async () => {
  const { discord } = await table();
  expect(await discord.autocomplete('act', { who: 'o' })).toEqual(['Orc', 'Ogre']);
  expect(await discord.autocomplete('scene start', { skill: 65, player: user('Bo'), who: 'br' })).toEqual([
    'Bran 65',
  ]);
  expect(await discord.autocomplete('act', { who: 'zz' })).toEqual([]);
});

test('a button or menu runs its slash twin, and is answered by a new message', async () => {
  const press = encodePress({ command: 'scene start', options: { skill: 5 }, stamp: 's1' });
  const pick = encodePress({ command: 'act', stamp: 's2', fills: 'who' });
  const options = ['Orc', 'Ogre'].map((label) => ({ label, value: label.toLowerCase() }));
  const components = [
    { type: 1, components: [{ type: 2, style: 1, label: 'Again', custom_id: press }] },
    {
      type: 1,
      components: [{ type: 3, custom_id: pick, placeholder: 'Who', options, min_values: 1, max_values: 2 }],
    },
  ] as const;
  const { discord, requests } = await table(() =>
    say('', { message: { ...say('Card').message, components } }),
  );
  const card = await discord.command('act').reply();
  await discord.press(card, 'Again', { user: user('Bo') }).reply();
  await discord.pick(card, ['Ogre', 'Orc']).reply();
  expect(requests.slice(1)).toMatchObject([
    { command: 'scene start', options: { skill: '5' }, stamp: 's1', user: { name: 'Bo' } },
    { command: 'act', options: { who: 'ogre, orc' }, stamp: 's2' },
  ]);
  expect([seen(discord).length, card.edits]).toEqual([3, 0]);
});

describe('an upload', () => {
  async function received(file: ReturnType<typeof upload>) {
    const { discord, requests } = await table();
    await discord.command('act', { file }).reply();
    return { discord, file: requests[0]!.options.file as Upload };
  }

  test('is fetched only when it is read', async () => {
    const { discord, file } = await received(upload('orcs.csv', 'name\nOrc'));
    expect([file.name, file.size, discord.requests('download').length]).toEqual(['orcs.csv', 8, 0]);
    expect(Buffer.from(await file.read()).toString()).toBe('name\nOrc');
  });

  test('may not be longer than declared', async () => {
    const { file } = await received(upload('orcs.csv', '123456', { size: 5 }));
    await expect(file.read()).rejects.toThrow(/longer/);
  });

  test.each([302, 404, 500])('fails on status %i, and follows no redirect', async (status) => {
    const { discord, file } = await received(upload('orcs.csv', 'Orc'));
    discord.fault({ on: 'download', status });
    await expect(file.read()).rejects.toThrow(/failed/);
    expect(discord.requests('download')).toHaveLength(1);
  });

  test('is not fetched from another origin', async () => {
    const other = await server();
    const url = new URL('/ephemeral-attachments/1', other.apiUrl).href;
    const { file } = await received(upload('orcs.csv', 'Orc', { url }));
    await expect(file.read()).rejects.toThrow(/not hosted by Discord/);
    expect(other.requests()).toEqual([]);
  });

  test('comes from Discord’s two hosts by default', () => {
    expect(uploadOrigins()).toEqual(['https://cdn.discordapp.com', 'https://media.discordapp.net']);
  });
});
