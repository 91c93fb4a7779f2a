import { Pool, type PoolClient } from 'pg';
import type { Logger } from '../common/logger.ts';
import { type Result, refuse, refused } from '../common/refusal.ts';
import { UnsureError } from '../encounter/journal.ts';
import { type Database, fenced, type Run, type Work } from './database.ts';
import { plain, type Query } from './query.ts';
import { migrate } from './schema.ts';

const BEGIN_READ = 'begin isolation level repeatable read read only';

/** A writer that has gone silent loses its turn before those who wait for it give up. */
const BEGIN_WRITE = `
  begin isolation level read committed;
  set local synchronous_commit = on;
  set local idle_in_transaction_session_timeout = '3s';
  set local lock_timeout = '4s';
  select pg_advisory_xact_lock(hashtext('strayshot'))`;

const CAUSES: Record<string, string> = {
  ERR_INVALID_URL: 'the address is not a valid URL (special characters in a password need percent-encoding)',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'the host could not be looked up',
  ECONNREFUSED: 'nothing answers at that host and port',
  ECONNRESET: 'the connection was lost',
  '28000': 'this user may not connect',
  '28P01': 'the user or password is wrong',
  '3D000': 'there is no database of that name',
  '42501': 'this user lacks a privilege, such as to create tables',
  '53100': 'its disk is full',
  '55P03': 'the database is locked',
  '57P01': 'the server is shutting down',
  '57P03': 'the server is not ready',
};

/** Messages that come with a code may quote a value or a piece of the URL, so only the code is passed on. */
function discreet(error: unknown): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  return new Error(`PostgreSQL: ${code === undefined ? message : (CAUSES[code] ?? `error ${code}`)}`);
}

class Postgres implements Database {
  readonly tables = plain<{ name: string }>(
    'select tablename as name from pg_tables where schemaname = current_schema()',
  );
  readonly padding = 'null';
  readonly #pool: Pool;
  readonly #names = new Map<string, string>();

  constructor(connectionString: string, logger: Logger) {
    this.#pool = new Pool({
      connectionString,
      fallback_application_name: 'strayshot',
      max: 5,
      min: 2,
      pipeline: true,
      keepAlive: true,
      keepAliveInitialDelayMillis: 30_000,
      connectionTimeoutMillis: 5000,
      query_timeout: 5000,
    });
    this.#pool.on('error', (error) => logger.warn({ err: discreet(error) }, 'Lost a database connection'));
    // A connection in use reports through its queries, but an unheard event would end the process.
    this.#pool.on('connect', (client) => client.on('error', () => {}));
  }

  readonly run: Run = (query) => this.#connected((run) => run(query));

  read<T>(work: Work<T>): Promise<T> {
    return this.#connected(async (run) => {
      await run(plain(BEGIN_READ));
      const result = await fenced(run, work);
      await run(plain('commit'));
      return result;
    });
  }

  write<T>(work: Work<T>): Promise<T> {
    return this.#connected(async (run) => {
      await run(plain(BEGIN_WRITE));
      const result = await fenced(run, work);
      await run(plain('commit')).catch((error: Error) => {
        throw new UnsureError(error.message);
      });
      return result;
    });
  }

  /** The server's own vacuum reclaims deleted rows. */
  async scrub(): Promise<void> {}

  async backup(): Promise<Result<void>> {
    return refuse('This database is PostgreSQL. Back it up with pg_dump.');
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  /** A connection is closed after any failure, which also rolls back its transaction. */
  async #connected<T>(work: Work<T>): Promise<T> {
    const client = await Promise.try(() => this.#pool.connect()).catch((error: unknown) => {
      throw discreet(error);
    });
    try {
      const result = await work((query) => this.#execute(client, query));
      client.release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  async #execute<Row>(client: PoolClient, { sql, values }: Query<Row>): Promise<Row[]> {
    // A statement with a name stays prepared on its connection.
    const name = values.length === 0 ? undefined : this.#names.getOrInsert(sql, `s${this.#names.size}`);
    try {
      return (await client.query({ name, text: sql, values: [...values] })).rows;
    } catch (error) {
      throw discreet(error);
    }
  }
}

export async function openPostgres(url: string, logger: Logger, create: boolean): Promise<Result<Database>> {
  const database = new Postgres(url, logger);
  const format = await migrate(database, create).catch((error: Error) =>
    refuse(`Cannot open the database. ${error.message}. Check DATABASE_URL.`),
  );
  if (!refused(format)) return database;
  await database.close();
  return format;
}
