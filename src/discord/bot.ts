import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError } from '@discordjs/rest';
import {
  ApplicationIntegrationType,
  RESTJSONErrorCodes,
  Routes,
  type APIApplication,
  type APIGatewayBotInfo,
} from 'discord.js';
import type { Dispatcher } from '../chat/dispatch.ts';
import type { Logger } from '../common/logger.ts';
import { refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { count, tidy } from '../common/text.ts';
import { createApi, retrying, type Api } from './api.ts';
import { installsOf, inviteUrl, userInstallUrl } from './application.ts';
import { hasCode, hasStatus, isFinal, safeError } from './errors.ts';
import { BAD_TOKEN, connect } from './gateway.ts';
import { chooseShards, loginDelay, type Shards } from './logins.ts';
import { commandsJson, register } from './registration.ts';
import { createService } from './serve.ts';
import { uploadOrigins } from './upload.ts';

export interface BotOptions {
  readonly token: string;
  readonly apiUrl?: string;
  /** Register the commands in this server only. */
  readonly guildId?: string;
  readonly shardCount?: number;
  readonly shardIds?: readonly number[];
  readonly dispatcher: Dispatcher;
  readonly logger: Logger;
  /** Cuts a start short, which then comes to a refusal. */
  readonly signal?: AbortSignal;
}

export interface Bot {
  readonly inviteUrl: string;
  /** Null unless the commands are global and the application allows user installs. */
  readonly userInstallUrl: string | null;
  /** True while every shard is connected. */
  healthy(): boolean;
  /** Settles with one line if Discord closes the connection for good. Call `stop` then. */
  readonly failed: Promise<string>;
  /** Takes no more interactions, disconnects, and delivers the answers that are under way. */
  stop(): Promise<void>;
}

function explain(error: unknown, token: string, api: Api): Refusal {
  if (hasStatus(error, 401)) return refuse(BAD_TOKEN);
  if (error instanceof RateLimitError)
    return refuse(
      `Discord is rate limiting this bot. Start again in ${count(Math.ceil(error.retryAfter / 60_000), 'minute')}.`,
    );
  const { message, code, status } = safeError(error, token);
  const where = `Discord's API at ${URL.parse(api.url)?.origin ?? 'DISCORD_API_URL'}`;
  if (isFinal(error)) return refuse(`${where} refused a request with status ${status}: ${tidy(message)}`);
  return refuse(`Could not reach ${where}: ${tidy(message) || code}.`);
}

async function registerCommands(
  api: Api,
  application: APIApplication,
  options: BotOptions,
): Promise<Result<void>> {
  const { guildId, dispatcher, logger } = options;
  const body = commandsJson(dispatcher.commands, guildId ? undefined : installsOf(application));
  try {
    if (await register(api.bot, application.id, guildId, body))
      logger.info({ guildId }, 'Registered the commands');
    return undefined;
  } catch (error) {
    const absent = [RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild];
    if (!guildId || !absent.some((code) => hasCode(error, code))) throw error;
    return refuse(
      `The bot is not in the server ${guildId} of DISCORD_GUILD_ID. Invite it first: ${inviteUrl(application)}`,
    );
  }
}

interface Prepared {
  readonly application: APIApplication;
  readonly shards: Shards;
}

/** Everything that can fail over REST comes first, so that a failed start costs no login. */
async function prepare(api: Api, options: BotOptions): Promise<Result<Prepared>> {
  const { logger, signal } = options;
  const advice = await retrying<APIGatewayBotInfo>(() => api.bot.get(Routes.gatewayBot()));
  const shards = chooseShards(advice.shards, options.shardCount, options.shardIds);
  if (refused(shards)) return shards;
  const delay = loginDelay(advice.session_start_limit, shards.ids.length);
  if (refused(delay)) return delay;

  const application = await retrying<APIApplication>(() => api.bot.get(Routes.currentApplication()));
  if (application.interactions_endpoint_url)
    return refuse(
      'Discord sends this application’s commands to its Interactions Endpoint URL. Clear that in the developer portal.',
    );
  const registered = await registerCommands(api, application, options);
  if (refused(registered)) return registered;

  if (delay > 0) {
    logger.warn(
      { seconds: Math.ceil(delay / 1000) },
      "Over half of today's logins are used: waiting to log in",
    );
    await sleep(delay, undefined, { signal });
  }
  return { application, shards };
}

const STOPPED = refuse('The start was cut short.');

async function start(api: Api, options: BotOptions): Promise<Result<Bot>> {
  const { token, guildId, dispatcher, logger, signal = new AbortController().signal } = options;
  if (signal.aborted) return STOPPED;
  const stopped = once(signal, 'abort').then(() => STOPPED);
  const prepared = await Promise.race([prepare(api, options), stopped]);
  if (refused(prepared)) return prepared;
  const { application, shards } = prepared;
  const service = createService({ api, dispatcher, logger, uploadOrigins: uploadOrigins(options.apiUrl) });
  const gateway = await connect({
    token,
    apiUrl: api.url,
    shards,
    logger,
    stopped,
    receive: service.receive,
  });
  if (refused(gateway)) {
    await service.drain();
    return gateway;
  }
  const forUsers = !guildId && installsOf(application).includes(ApplicationIntegrationType.UserInstall);
  return {
    inviteUrl: inviteUrl(application),
    userInstallUrl: forUsers ? userInstallUrl(application) : null,
    healthy: () => gateway.healthy(),
    failed: gateway.failed,
    async stop() {
      await Promise.all([gateway.close(), service.drain()]);
      api.close();
    },
  };
}

/** Resolves once the commands are registered and every shard is connected. */
export async function startBot(options: BotOptions): Promise<Result<Bot>> {
  const token = options.token.trim().replace(/^Bot\s+/i, '');
  if (!/^[!-~]+$/.test(token)) return refuse(BAD_TOKEN);
  const api = createApi(token, options.apiUrl);
  const bot = await start(api, { ...options, token }).catch((error) => explain(error, token, api));
  if (refused(bot)) api.close();
  return bot;
}
