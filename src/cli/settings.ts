import { refuse, type Result } from '../common/refusal.ts';

export const DISCORD_ID = /^\d{17,20}$/;

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

interface Variable<T> {
  readonly wanted: string;
  /** Undefined if the text will not do. */
  read(text: string): T | undefined;
}

const textThat = (wanted: string, fits: (text: string) => boolean): Variable<string> => ({
  wanted,
  read: (text) => (fits(text) ? text : undefined),
});

const ANY_TEXT = textThat('text', () => true);

const wholeNumber = (least: number, most: number): Variable<number> => ({
  wanted: `a whole number from ${least} to ${most}`,
  read: (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
});

/** `0-2, 5` is 0, 1, 2 and 5. Each item must be a number or a rising range. */
function spread(list: string): number[] | undefined {
  const items = list.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;]+/g) ?? [''];
  const ids = items.flatMap((item) => {
    const [, from, to = from] = /^(\d{1,5})(?:-(\d{1,5}))?$/.exec(item) ?? [];
    const length = Number(to) - Number(from) + 1;
    return length > 0 ? Array.from({ length }, (_, step) => Number(from) + step) : [NaN];
  });
  return ids.includes(NaN) ? undefined : ids;
}

/** Not a zod schema: the bot would carry zod for good, to read these once. */
const SETTINGS = {
  DISCORD_TOKEN: ANY_TEXT,
  DISCORD_GUILD_ID: textThat('the id of a server, such as 123456789012345678', (text) =>
    DISCORD_ID.test(text),
  ),
  DISCORD_API_URL: textThat('an http or https address, such as http://127.0.0.1:8080/api', (text) =>
    /^https?:$/.test(URL.parse(text)?.protocol ?? ''),
  ),
  DATABASE_URL: ANY_TEXT,
  SHARD_COUNT: wholeNumber(1, 65_536),
  SHARD_IDS: { wanted: 'a range or a list of shards, such as 0-3 or 0,2', read: spread },
  PORT: wholeNumber(0, 65_535),
  HOST: ANY_TEXT,
  LOG_LEVEL: {
    wanted: 'debug, info, warn, error or silent',
    read: (text: string) => LEVELS.find((level) => level === text.toLowerCase()),
  },
} satisfies Record<string, Variable<unknown>>;

const DEFAULTS = { DATABASE_URL: 'data/strayshot.db', HOST: '127.0.0.1', LOG_LEVEL: 'info' };

type Name = keyof typeof SETTINGS;

export type Settings = typeof DEFAULTS & { [N in Name]?: ReturnType<(typeof SETTINGS)[N]['read']> };

export const VARIABLES = Object.keys(SETTINGS) as Name[];

/** A blank variable is an unset one. No value is quoted back, since a token may be on the wrong line. */
export function readSettings(env: NodeJS.ProcessEnv): Result<Settings> {
  const settings = { ...DEFAULTS };
  for (const name of VARIABLES) {
    const text = env[name]?.trim();
    if (!text) continue;
    const value = SETTINGS[name].read(text);
    if (value === undefined) return refuse(`${name} must be ${SETTINGS[name].wanted}.`);
    Object.assign(settings, { [name]: value });
  }
  return settings;
}
