import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createGame } from '../../commands/index.ts';
import type { Logger } from '../common/logger.ts';
import { refuse, refused, type Result } from '../common/refusal.ts';
import { startBot, type Bot } from '../discord/bot.ts';
import type { Deed } from '../encounter/action.ts';
import { openStore, type Store } from '../store/store.ts';
import { serveHealth, type Health } from './health.ts';
import { createLogger } from './log.ts';
import { readSettings, type Settings } from './settings.ts';

const NO_TOKEN =
  'DISCORD_TOKEN is not set. Copy it from the Bot page at https://discord.com/developers/applications into a file called .env.';

const entropy = (): string => randomBytes(32).toString('hex');

const answers = (store: Store<Deed>): Promise<boolean> =>
  store.ping().then(
    () => true,
    () => false,
  );

/** Node would print all of the error, and Discord's errors hold tokens. */
function logCrashes(logger: Logger): void {
  process.on('uncaughtException', (err) => {
    logger.error({ err }, 'Crashed');
    process.exit(1);
  });
}

async function runUntilStopped(bot: Bot, logger: Logger, signal: AbortSignal): Promise<Result<void>> {
  console.log(`Strayshot is connected. Invite it to a server: ${bot.inviteUrl}`);
  if (bot.userInstallUrl) console.log(`Or add it to your own account: ${bot.userInstallUrl}`);
  const failure = signal.aborted || (await Promise.race([bot.failed, once(signal, 'abort')]));
  logger.info({}, 'Stopping');
  await bot.stop();
  return typeof failure === 'string' ? refuse(failure) : undefined;
}

async function host(token: string, settings: Settings, signal: AbortSignal): Promise<Result<void>> {
  const logger = createLogger(settings);
  logCrashes(logger);
  await using cleanUp = new AsyncDisposableStack();
  const store = await openStore<Deed>(settings.DATABASE_URL, logger);
  if (refused(store)) return store;
  cleanUp.defer(() => store.close());

  let isConnected = (): boolean => false;
  // Before the login, so that a port in use does not cost one.
  if (settings.PORT !== undefined) {
    const check = async (): Promise<Health> => ({
      gateway: isConnected(),
      database: await answers(store),
    });
    const server = await serveHealth(settings.HOST, settings.PORT, check);
    if (refused(server)) return server;
    cleanUp.defer(() => server.close().closeAllConnections());
    logger.info({ address: server.address() }, 'Serving /healthz');
  }

  const bot = await startBot({
    token,
    apiUrl: settings.DISCORD_API_URL,
    guildId: settings.DISCORD_GUILD_ID,
    shardCount: settings.SHARD_COUNT,
    shardIds: settings.SHARD_IDS,
    dispatcher: createGame(store, logger, entropy),
    logger,
    signal,
  });
  if (refused(bot)) return signal.aborted ? undefined : bot;
  isConnected = () => bot.healthy();
  return await runUntilStopped(bot, logger, signal);
}

/** Serves Discord until `signal` aborts, or Discord closes the connection for good. */
export async function serve(signal: AbortSignal): Promise<Result<void>> {
  const settings = readSettings(process.env);
  if (refused(settings)) return settings;
  return settings.DISCORD_TOKEN ? host(settings.DISCORD_TOKEN, settings, signal) : refuse(NO_TOKEN);
}
