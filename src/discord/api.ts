import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, REST, type RESTOptions } from '@discordjs/rest';
import { isFinal } from './errors.ts';

/** Discord's REST API. Neither client retries by itself: see `retrying`. */
export interface Api {
  readonly url: string;
  /** Signed with the bot's token. */
  readonly bot: REST;
  /** For the routes that an interaction's own token opens, which the global rate limit does not cover. */
  readonly interactions: REST;
  close(): void;
}

const LONGEST_WAIT = 30_000;

export function createApi(token: string, apiUrl: string = DefaultRestOptions.api): Api {
  const url = apiUrl.replace(/\/+$/, '');
  const options: Partial<RESTOptions> = {
    api: url,
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT,
    // Each interaction that is edited or followed up leaves a queue behind.
    handlerSweepInterval: 60_000,
  };
  const bot = new REST(options).setToken(token);
  const interactions = new REST({ ...options, globalRequestsPerSecond: Infinity });
  const close = (): void => {
    for (const rest of [bot, interactions]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  };
  return { url, bot, interactions, close };
}

/** Short enough that every attempt falls within an interaction's three seconds. */
const PAUSES = [50, 200, 600];

/** The library's own retries do not pause, and repeat requests that are not safe to repeat. */
export async function retrying<T>(
  request: () => Promise<unknown>,
  worthRepeating: (error: unknown) => boolean = (error) => !isFinal(error),
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return (await request()) as T;
    } catch (error) {
      if (attempt === PAUSES.length || !worthRepeating(error)) throw error;
      await sleep(PAUSES[attempt]);
    }
  }
}
