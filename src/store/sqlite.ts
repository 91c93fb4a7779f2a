import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Result, refuse, refused } from '../common/refusal.ts';
import { tidy } from '../common/text.ts';
import { type Database, fenced, type Run, type Work } from './database.ts';
import { plain, type Query } from './query.ts';
import { inspect, migrate, NOT_OURS } from './schema.ts';

const MEMORY = ':memory:';
const BUSY = 5;
const NOT_A_DATABASE = 26;

/** Milliseconds to wait for another process's lock. */
const PATIENCE = { serving: 250, scrubbing: 1000, opening: 5000 };

const SETTINGS = [
  'page_size = 512',
  'journal_mode = wal',
  'wal_autocheckpoint = 8000',
  'synchronous = full',
  'secure_delete = on',
  'temp_store = memory',
];

const codeOf = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff;
const reasonOf = (error: unknown): string => tidy((error as Error).message);

class Sqlite implements Database {
  readonly tables = plain<{ name: string }>("select name from sqlite_schema where type = 'table'");
  patience = PATIENCE.opening;
  readonly #connection: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(path: string, readOnly: boolean) {
    this.#connection = new DatabaseSync(path, { readOnly });
  }

  readonly run: Run = (query) => this.#inTurn(() => this.#execute(query));

  /**
   * `secure_delete` zeroes a deleted row, but not the copies left behind when SQLite moved it between
   * pages, and VACUUM would stop every writer while it copies the file. So a row begins with as much padding
   * as its page could hold of it. That puts the rest on overflow pages, which never move. Small pages keep it cheap.
   */
  get padding(): string {
    const [page] = this.#execute(plain<{ page_size: number }>('pragma page_size'));
    return `(zeroblob(${page?.page_size} - 35))`;
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.#inTurn(() => this.#transaction('begin', work));
  }

  write<T>(work: Work<T>): Promise<T> {
    return this.#inTurn(() => this.#transaction('begin immediate', work));
  }

  /** Deleted rows are zeroed in their pages, but the log holds older copies of those pages. */
  scrub(): Promise<void> {
    return this.#inTurn(() => {
      const [outcome] = this.#execute(plain<{ busy: number }>('pragma wal_checkpoint(truncate)'));
      if (outcome?.busy) throw Object.assign(new Error('database is locked'), { errcode: BUSY });
    }, PATIENCE.scrubbing);
  }

  async backup(path: string): Promise<Result<void>> {
    let created = false;
    try {
      created = createPrivately(path);
      if (!created) return refuse(`${tidy(path)} already exists. Give the backup a new name.`);
      await this.run({ sql: 'vacuum into $1', values: [resolve(path)] });
      return undefined;
    } catch (error) {
      if (created) rmSync(path);
      return refuse(`Cannot write the backup ${tidy(path)}: ${reasonOf(error)}.`);
    }
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#connection.close());
  }

  /**
   * One task at a time, or a read would see the open transaction of the connection that it shares.
   * Another process's lock is waited for here, as SQLite's own busy timeout would stop the whole process.
   */
  async #inTurn<T>(task: () => T | Promise<T>, patience = this.patience): Promise<T> {
    const deadline = performance.now() + patience;
    for (;;) {
      const turn = this.#last.then(task);
      this.#last = turn.catch(() => {});
      try {
        return await turn;
      } catch (error) {
        if (codeOf(error) !== BUSY || performance.now() > deadline) throw error;
        await sleep(1);
      }
    }
  }

  async #transaction<T>(begin: string, work: Work<T>): Promise<T> {
    this.#execute(plain(begin));
    try {
      const result = await fenced(async (query) => {
        // A full disk makes SQLite roll back by itself.
        if (!this.#connection.isTransaction) throw new Error('The transaction was rolled back.');
        return this.#execute(query);
      }, work);
      this.#execute(plain('commit'));
      return result;
    } finally {
      if (this.#connection.isTransaction) this.#execute(plain('rollback'));
    }
  }

  #execute<Row>({ sql, values }: Query<Row>): Row[] {
    const statement = this.#statements.getOrInsertComputed(sql, () =>
      this.#connection.prepare(sql.replace(/\$\d+/g, '?')),
    );
    return statement.all(...(values as SQLInputValue[])) as Row[];
  }
}

/** Makes an empty file that only its owner can read. False if there is one already. */
function createPrivately(path: string): boolean {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Closing a connection that may write would fold a leftover log into a file that may not be ours. */
async function inspectFile(path: string, create: boolean): Promise<Result<number>> {
  if (create ? createPrivately(path) : !statSync(path, { throwIfNoEntry: false })) return 0;
  accessSync(path, constants.R_OK | constants.W_OK);
  const database = new Sqlite(path, existsSync(`${path}-wal`));
  return inspect(database).finally(() => database.close());
}

export async function openSqlite(location: string, create: boolean): Promise<Result<Database>> {
  const path = location === MEMORY ? MEMORY : resolve(location);
  let database: Sqlite | undefined;
  try {
    const found = path === MEMORY ? 0 : await inspectFile(path, create);
    if (refused(found)) return found;
    if (found === 0 && !create)
      return refuse(
        `There is no database at ${tidy(path)}. Run this in the bot’s folder, or set DATABASE_URL.`,
      );
    database = new Sqlite(path, false);
    for (const setting of SETTINGS) await database.run(plain(`pragma ${setting}`));
    const format = await migrate(database);
    database.patience = PATIENCE.serving;
    if (!refused(format)) return database;
    await database.close();
    return format;
  } catch (error) {
    await database?.close();
    if (codeOf(error) === NOT_A_DATABASE) return NOT_OURS;
    return refuse(`Cannot open the database ${tidy(path)}: ${reasonOf(error)}. Check DATABASE_URL.`);
  }
}
