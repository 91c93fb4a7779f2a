import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  SimpleShardingStrategy,
  Status,
  type APIInteraction,
} from 'discord.js';
import type { Logger } from '../common/logger.ts';
import { refuse, type Refusal, type Result } from '../common/refusal.ts';
import { safeError } from './errors.ts';
import type { Shards } from './logins.ts';

export interface Gateway {
  healthy(): boolean;
  /** Settles with the reason when Discord closes the connection for good. */
  readonly failed: Promise<string>;
  close(): Promise<void>;
}

interface GatewayOptions {
  readonly token: string;
  readonly apiUrl: string;
  readonly shards: Shards;
  readonly logger: Logger;
  /** Ends the wait for the shards. */
  readonly stopped: Promise<Refusal>;
  readonly receive: (interaction: APIInteraction) => void;
}

export const BAD_TOKEN =
  'Discord does not accept DISCORD_TOKEN. Reset the token on the Bot page of the developer portal, and use the new one.';

function whyClosed(code: GatewayCloseCodes): string {
  if (code === GatewayCloseCodes.AuthenticationFailed) return BAD_TOKEN;
  if (code === GatewayCloseCodes.ShardingRequired)
    return 'Discord needs more shards. Raise SHARD_COUNT, or unset it.';
  if (code === GatewayCloseCodes.InvalidShard)
    return 'Discord does not accept this SHARD_COUNT and SHARD_IDS.';
  return `Discord closed the connection for good, with code ${code}.`;
}

/** `destroy` misses a shard that is about to reconnect, which `halt` stops where it asks for its session. */
function createClient(apiUrl: string, shards: Shards): { client: Client; halt: () => void } {
  const halted = new AbortController();
  const client = new Client({
    // Interactions need no intent, and without one Discord sends nothing else to cache.
    intents: [],
    rest: { api: apiUrl },
    shards: shards.ids,
    // Given a count of 1, the constructor would read SHARD_COUNT by itself, and throw if it is blank.
    shardCount: Number.MAX_SAFE_INTEGER,
    ws: {
      buildStrategy(manager) {
        halted.signal.onabort = () => (manager.options.retrieveSessionInfo = () => new Promise(() => {}));
        return new SimpleShardingStrategy(manager);
      },
    },
  });
  client.options.shardCount = shards.count;
  return { client, halt: () => halted.abort() };
}

function takeInteractions(client: Client, receive: GatewayOptions['receive']): void {
  client.on(Events.Raw, (packet: { t: string; d: APIInteraction }) => {
    if (packet.t !== (GatewayDispatchEvents.InteractionCreate as string)) return;
    // Renamed, the packet is not turned into structures, and its user and channel are not cached for ever.
    packet.t = 'TAKEN';
    receive(packet.d);
  });
}

/** Milliseconds. `destroy` never settles if it catches a shard logging in, and is slow on a dead line. */
const CLOSING = 1000;

/** Shards may have to log in one by one, some six seconds apart. */
const patience = ({ ids }: Shards): number => 30_000 + 7000 * ids.length;

/** Resolves once every shard is ready. After that, discord.js resumes or reconnects by itself. */
export async function connect({
  token,
  apiUrl,
  shards,
  logger,
  stopped,
  receive,
}: GatewayOptions): Promise<Result<Gateway>> {
  const { client, halt } = createClient(apiUrl, shards);
  const failed = Promise.withResolvers<string>();
  const started = Promise.withResolvers<string | null>();
  let open = true;

  takeInteractions(client, (interaction) => open && receive(interaction));
  const warn = (error: Error): void =>
    logger.warn({ err: safeError(error, token) }, 'The gateway had an error');
  client.on(Events.Error, warn).on(Events.ShardError, warn);
  client.on(
    Events.ShardReconnecting,
    (shard) => open && logger.debug({ shard }, 'Reconnecting to the gateway'),
  );
  client.on(Events.ShardResume, (shard) => logger.info({ shard }, 'Resumed the gateway session'));
  client.on(Events.ShardDisconnect, ({ code }) => failed.resolve(whyClosed(code)));
  client.once(Events.ClientReady, () => started.resolve(null));

  const close = async (): Promise<void> => {
    open = false;
    halt();
    await Promise.race([client.destroy(), sleep(CLOSING)]);
  };
  const giveUp = (why: string): void => started.resolve(`Could not connect to Discord's gateway: ${why}.`);
  const timer = setTimeout(giveUp, patience(shards), 'it does not answer');
  client.login(token).catch((error: unknown) => giveUp(safeError(error, token).message));
  const problem = await Promise.race([failed.promise, started.promise, stopped.then(({ reason }) => reason)]);
  clearTimeout(timer);
  if (problem !== null) {
    await close();
    return refuse(problem);
  }
  const healthy = (): boolean => open && client.ws.shards.every(({ status }) => status === Status.Ready);
  return { healthy, failed: failed.promise, close };
}
