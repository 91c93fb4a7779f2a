import * as z from 'zod/mini';
import { refuse, type Result } from '../common/refusal.ts';

const MOST_SHARDS = 65_536;

const wholeNumber = (least: number, most: number): z.ZodMiniType<number, string> =>
  z.pipe(
    z.pipe(z.string().check(z.regex(/^\d+$/)), z.transform(Number)),
    z.int().check(z.gte(least), z.lte(most)),
  );

/** `0-2, 5` is 0, 1, 2 and 5. Anything that is not a number or a rising range becomes NaN. */
function spread(list: string): number[] {
  const items = list.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;]+/g) ?? [''];
  return items.flatMap((item) => {
    const [, from, to = from] = /^(\d{1,5})(?:-(\d{1,5}))?$/.exec(item) ?? [];
    const length = Number(to) - Number(from) + 1;
    return length > 0 ? Array.from({ length }, (_, step) => Number(from) + step) : [NaN];
  });
}

export const DISCORD_ID = /^\d{17,20}$/;

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const SETTINGS = z.object({
  DISCORD_TOKEN: z.optional(z.string()),
  DISCORD_GUILD_ID: z.optional(z.string().check(z.regex(DISCORD_ID))),
  DISCORD_API_URL: z.optional(z.url({ protocol: /^https?$/ })),
  DATABASE_URL: z.prefault(z.string(), 'data/strayshot.db'),
  SHARD_COUNT: z.optional(wholeNumber(1, MOST_SHARDS)),
  SHARD_IDS: z.optional(z.pipe(z.pipe(z.string(), z.transform(spread)), z.array(z.int()))),
  PORT: z.optional(wholeNumber(0, 65_535)),
  HOST: z.prefault(z.string(), '127.0.0.1'),
  LOG_LEVEL: z.prefault(z.pipe(z.string().check(z.toLowerCase()), z.enum(LEVELS)), 'info'),
});

export type Settings = z.output<typeof SETTINGS>;

/** No value is quoted back, since a token may have been pasted on the wrong line. */
const WANTED: Partial<Record<keyof Settings, string>> = {
  DISCORD_GUILD_ID: 'the id of a server, such as 123456789012345678',
  DISCORD_API_URL: 'an http or https address, such as http://127.0.0.1:8080/api',
  SHARD_COUNT: `a whole number from 1 to ${MOST_SHARDS}`,
  SHARD_IDS: 'a range or a list of shards, such as 0-3 or 0,2',
  PORT: 'a whole number from 0 to 65535',
  LOG_LEVEL: 'debug, info, warn, error or silent',
};

export const VARIABLES = Object.keys(SETTINGS.shape) as (keyof Settings)[];

/** A blank variable is an unset one. */
export function readSettings(env: NodeJS.ProcessEnv): Result<Settings> {
  const given = VARIABLES.map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = SETTINGS.safeParse(Object.fromEntries(given));
  if (data) return data;
  const name = error.issues[0]?.path[0] as keyof Settings;
  return refuse(`${name} must be ${WANTED[name]}.`);
}
