import { unescape } from 'node:querystring';
import { pino, stdTimeFunctions, type DestinationStream } from 'pino';
import type { Logger } from '../common/logger.ts';
import type { Settings } from './settings.ts';

const DICE_SECRET = /[0-9a-f]{64}/gi;

function secretsOf({ DISCORD_TOKEN = '', DATABASE_URL }: Settings): string[] {
  const url = URL.parse(DATABASE_URL);
  const password = url?.password ?? '';
  return [
    DISCORD_TOKEN.replace(/^Bot\s+/i, ''),
    password,
    unescape(password),
    url?.searchParams.get('password') ?? '',
  ].filter((secret) => secret !== '');
}

/** JSON lines. Of an error only these fields are kept, as the others may hold a whole request or row. */
export function createLogger(settings: Settings, destination?: DestinationStream): Logger {
  const secrets = secretsOf(settings);
  const hide = (text: string): string =>
    secrets.reduce(
      (rest, secret) => rest.replaceAll(secret, '[hidden]'),
      text.replace(DICE_SECRET, '[hidden]'),
    );

  function err(error: unknown): object {
    const { name, message = String(error), code, status, stack }: Record<string, unknown> = Object(error);
    const fields = Object.entries({ name, message, code, status, stack });
    const plain = fields.filter(([, value]) => typeof value !== 'object');
    return Object.fromEntries(
      plain.map(([key, value]) => [key, typeof value === 'string' ? hide(value) : value]),
    );
  }

  return pino(
    {
      level: settings.LOG_LEVEL,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err },
    },
    destination,
  );
}
