import type { APIGatewaySessionStartLimit } from 'discord.js';
import { refuse, type Result } from '../common/refusal.ts';
import { count } from '../common/text.ts';

export interface Shards {
  readonly count: number;
  /** Those that this process serves. */
  readonly ids: readonly number[];
}

export function chooseShards(
  advised: number,
  shardCount?: number,
  shardIds?: readonly number[],
): Result<Shards> {
  if (shardIds && shardCount === undefined) return refuse('SHARD_IDS needs SHARD_COUNT.');
  const total = shardCount ?? advised;
  const ids = shardIds ? [...new Set(shardIds)] : Array.from({ length: total }, (_, id) => id);
  if (ids.length > 0 && ids.every((id) => id >= 0 && id < total)) return { count: total, ids };
  return refuse(`With SHARD_COUNT=${total}, SHARD_IDS must be from 0 to ${total - 1}.`);
}

/** Left for running processes to reconnect with. */
const RESERVE = 10;

/**
 * Milliseconds to wait before logging in. Discord resets the token of a bot that uses up the day's
 * logins, as a restart loop would. So once half are gone, the rest are spread over what is left of the day.
 */
export function loginDelay(limit: APIGatewaySessionStartLimit, logins: number): Result<number> {
  const spare = limit.remaining - RESERVE;
  if (spare >= logins) return limit.remaining < limit.total / 2 ? (limit.reset_after * logins) / spare : 0;
  const wait = count(Math.ceil(limit.reset_after / 60_000), 'minute');
  return refuse(
    `Too few of today's Discord logins are left (${limit.remaining} of ${limit.total}). Start again in ${wait}.`,
  );
}
