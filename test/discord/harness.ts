import { inspect } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { createDispatcher } from '../../src/chat/dispatch.ts';
import type { Reply } from '../../src/chat/reply.ts';
import type { Request } from '../../src/chat/request.ts';
import { refused, type Result } from '../../src/common/refusal.ts';
import { startBot, type BotOptions } from '../../src/discord/bot.ts';
import { startDiscord, type Discord } from '../support/discord/server.ts';

export const say = (content: string, rest: Partial<Reply> = {}): Reply => ({
  ok: true,
  private: false,
  message: { content, allowed_mentions: { parse: [] } },
  ...rest,
});

const OPTIONS = {
  note: { type: 'text', description: 'A note', maxLength: 300 },
  who: {
    type: 'text',
    description: 'A name',
    suggest: ({ options }: Request) => ['Orc', 'Ogre', `Bran ${options.skill as number}`],
  },
  skill: { type: 'integer', description: 'A skill', min: 0, max: 300 },
  crowd: { type: 'text', description: 'A crowd', choices: ['edge', 'through'] },
  aim: { type: 'boolean', description: 'Aimed' },
  player: { type: 'user', description: 'A player' },
  from: { type: 'channel', description: 'A channel' },
  file: { type: 'file', description: 'A file' },
} as const;

type Answer = (request: Request) => Result<Reply> | Promise<Result<Reply>>;

/** `/act` and `/scene start`, which both answer with `answer`. */
export function game(answer: Answer = () => say('Done')) {
  const requests: Request[] = [];
  const logs: { level: string; message: string; details: any }[] = [];
  const log = (level: string) => (details: object, message: string) =>
    void logs.push({ level, message, details });
  const logger = { debug: log('debug'), info: log('info'), warn: log('warn'), error: log('error') };
  const command = (name: string) => ({
    name,
    description: 'Does something',
    options: OPTIONS,
    examples: [],
    run(_: unknown, request: Request) {
      requests.push(request);
      return answer(request);
    },
  });
  const scene = { name: 'scene', description: 'Scenes', subcommands: [command('scene start')] };
  return { requests, logs, logger, dispatcher: createDispatcher([command('act'), scene], null, logger) };
}

/** A test server that must have seen no violation by the end of the test. */
export async function server(settings: Parameters<typeof startDiscord>[0] = {}) {
  // The window is wide so that a busy machine expires nothing by accident.
  const discord = await startDiscord({ window: 60_000, ...settings });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  return discord;
}

/** Tries to start a bot, whose log must hold no token by the end of the test. */
export async function attempt(discord: Discord, options: Partial<BotOptions> = {}, answer?: Answer) {
  const { dispatcher, logger, logs, requests } = game(answer);
  const result = await startBot({
    token: discord.token,
    apiUrl: discord.apiUrl,
    dispatcher,
    logger,
    ...options,
  });
  onTestFinished(async () => {
    if (!refused(result)) await result.stop();
    const logged = inspect([logs, refused(result) && result], { depth: null, showHidden: true });
    expect(logged).not.toContain(discord.token);
    expect(logged).not.toContain('interaction-token');
  });
  return { result, logs, requests };
}

export async function join(discord: Discord, options: Partial<BotOptions> = {}, answer?: Answer) {
  const { result, ...rest } = await attempt(discord, options, answer);
  if (refused(result)) throw new Error(result.reason);
  return { bot: result, ...rest };
}

/** A bot on a server of its own. `settle` stops it once it has run so many commands, so that all is delivered. */
export async function table(answer?: Answer) {
  const discord = await server();
  const joined = await join(discord, {}, answer);
  const before = discord.requests().length;
  const routes = () =>
    discord
      .requests()
      .slice(before)
      .map(({ route }) => route);
  async function settle(commands = 1) {
    await expect.poll(() => joined.requests.length, { timeout: 20_000, interval: 5 }).toBe(commands);
    await joined.bot.stop();
  }
  return { discord, routes, settle, ...joined };
}

/** Each message in short: `public by callback: Done`. */
export const seen = (discord: Discord, place = discord.place) =>
  discord
    .messagesIn(place)
    .map((one) => `${one.private ? 'private' : 'public'} by ${one.via}: ${one.content}`);
