import { Watched, type Exchange, type Posted } from './exchange.ts';
import { snowflake, type Place } from './world.ts';

export type Json = Record<string, any>;

export interface Settings {
  /** Whether the application may be installed to a user. */
  userInstall: boolean;
  endpointUrl: string | null;
  /** The number of shards that Discord advises. */
  shards: number;
  /** Left today, of 1,000. */
  logins: number;
  /** Milliseconds until they are renewed. */
  loginsResetAfter: number;
  /** Milliseconds that an interaction waits for its callback. */
  window: number;
}

/** All that the test server knows. */
export class State extends Watched {
  readonly applicationId = snowflake();
  readonly token = `test.${crypto.randomUUID()}`;
  revoked = false;
  readonly settings: Settings;
  origin = '';
  /** By server id, or `global`. */
  readonly commands = new Map<string, Json[]>();
  /** By token. */
  readonly exchanges = new Map<string, Exchange>();
  readonly places = new Map<string, Place>();
  /** Every message ever posted, in order. */
  readonly messages = new Map<string, Posted>();
  readonly nonces = new Map<string, Posted>();
  readonly uploads = new Map<string, Buffer>();
  readonly violations: string[] = [];

  constructor(settings: Partial<Settings>) {
    super();
    this.settings = {
      userInstall: true,
      endpointUrl: null,
      shards: 1,
      logins: 1000,
      loginsResetAfter: 3_600_000,
      window: 3000,
      ...settings,
    };
  }

  get gatewayUrl(): string {
    return this.origin.replace('http', 'ws');
  }

  /** Records what the bot should never have sent, and refuses it as Discord would. */
  forbid(problems: string[]): void {
    if (problems.length === 0) return;
    this.violations.push(...problems);
    throw new ApiError(400, 50035, `Invalid Form Body: ${problems.join('; ')}`);
  }
}

export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}
