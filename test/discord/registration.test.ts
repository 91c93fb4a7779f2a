import { expect, test } from 'vitest';
import { commandsJson } from '../../src/discord/registration.ts';
import { commandProblems } from '../support/discord/limits.ts';
import { HOME_GUILD } from '../support/discord/server.ts';
import { game, join, server } from './harness.ts';

const shoot = (changes = {}) =>
  ({
    name: 'shoot',
    description: 'Shoots',
    examples: [],
    options: {
      style: { type: 'integer', description: 'Style', min: 0, max: 2, ...changes },
      crowd: { type: 'text', description: 'Crowd', choices: ['edge'], suggest: () => [] },
      target: { type: 'text', description: 'Target', required: true, maxLength: 40, suggest: () => [] },
    },
  }) as const;

test('declarations become Discord’s JSON, with required options first', () => {
  const json = commandsJson([shoot()]);
  expect(json).toEqual([
    {
      type: 1,
      name: 'shoot',
      description: 'Shoots',
      options: [
        {
          type: 3,
          name: 'target',
          description: 'Target',
          required: true,
          max_length: 40,
          autocomplete: true,
        },
        { type: 4, name: 'style', description: 'Style', min_value: 0, max_value: 2 },
        { type: 3, name: 'crowd', description: 'Crowd', choices: [{ name: 'edge', value: 'edge' }] },
      ],
    },
  ]);
  expect(commandProblems(json)).toEqual([]);
});

test.each([
  [true, [0, 1], [0, 1, 2]],
  [false, [0], [0, 1]],
])(
  'with user installs allowed: %s, global commands get installs %j and contexts %j',
  async (userInstall, installs, contexts) => {
    const discord = await server({ userInstall });
    const { bot } = await join(discord);
    expect(discord.registered()).toMatchObject(
      ['act', 'scene'].map((name) => ({ name, integration_types: installs, contexts })),
    );
    expect(bot.userInstallUrl !== null).toBe(userInstall);
  },
);

test('with a server id, commands are registered there alone, and once', async () => {
  const discord = await server();
  await join(discord, { guildId: HOME_GUILD });
  const { bot } = await join(discord, { guildId: HOME_GUILD });
  expect([discord.registered(HOME_GUILD).length, discord.registered().length]).toEqual([2, 0]);
  expect(discord.requests('register')).toHaveLength(1);
  expect(bot.userInstallUrl).toBeNull();
});

test('commands are registered again only when something has changed', async () => {
  const discord = await server();
  const bare = { name: 'help', description: 'Helps', examples: [], options: {} };
  async function registers(...commands: Parameters<typeof commandsJson>[0]) {
    const before = discord.requests('register').length;
    await (await join(discord, { dispatcher: { ...game().dispatcher, commands } })).bot.stop();
    return discord.requests('register').length > before;
  }
  expect(await registers(shoot(), bare)).toBe(true);
  expect(await registers(bare, shoot())).toBe(false);
  for (const change of [
    { min: undefined },
    { max: 3 },
    { description: 'New' },
    { required: true },
    { suggest: () => [] },
  ]) {
    expect(await registers(shoot(change), bare)).toBe(true);
    expect(await registers(shoot(), bare)).toBe(true);
  }
  expect(await registers(shoot())).toBe(true);
  discord.settings.userInstall = false;
  expect(await registers(shoot())).toBe(true);
  expect(await registers(shoot())).toBe(false);
});
