// The people and places that interactions come from.

let lastId = 1_300_000_000_000_000_000n;

export const snowflake = (): string => String(++lastId);

export interface User {
  readonly id: string;
  readonly name: string;
  /** Shown instead of the name in a server. */
  readonly nick?: string;
  readonly managesServer?: boolean;
}

export const user = (name: string, traits: Partial<User> = {}): User => ({
  id: snowflake(),
  name,
  ...traits,
});

/** `context` and `channelType` are Discord's numbers. Without `hasBot`, the app is there as a user install. */
export const PLACES = {
  channel: { context: 0, channelType: 0, hasBot: true },
  thread: { context: 0, channelType: 11, hasBot: true },
  'forum post': { context: 0, channelType: 11, hasBot: true },
  dm: { context: 1, channelType: 1, hasBot: true },
  'foreign channel': { context: 0, channelType: 0, hasBot: false },
  'group dm': { context: 2, channelType: 3, hasBot: false },
} as const;

export interface Place {
  readonly kind: keyof typeof PLACES;
  /** The channel's id. */
  readonly id: string;
  readonly guildId: string | null;
  readonly attachFiles: boolean;
  readonly sizeLimit: number;
}

/** The id of a server that falls to this shard, whatever the count (up to 16). */
export const guildOnShard = (shard: number): string => String((720_720n * 400_000n + BigInt(shard)) << 22n);

export const HOME_GUILD = guildOnShard(0);

export function place(kind: Place['kind'] = 'channel', traits: Partial<Place> = {}): Place {
  const { context, hasBot } = PLACES[kind];
  const guildId = context !== 0 ? null : hasBot ? HOME_GUILD : snowflake();
  return { kind, id: snowflake(), guildId, attachFiles: true, sizeLimit: 20 * 2 ** 20, ...traits };
}

/** The value of a file option. */
export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  /** What Discord claims, if not the truth. */
  readonly size?: number;
  readonly url?: string;
}

export const upload = (name: string, data: string | Uint8Array, claims: Partial<Upload> = {}): Upload => ({
  name,
  data: Buffer.from(data),
  ...claims,
});
