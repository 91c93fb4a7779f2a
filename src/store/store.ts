import type { Logger } from '../common/logger.ts';
import { type Result, refuse, refused } from '../common/refusal.ts';
import type { Journal, Receipt } from '../encounter/journal.ts';
import type { Database } from './database.ts';
import { Eraser, type Forgotten } from './eraser.ts';
import { Links } from './links.ts';
import * as queries from './queries.ts';
import * as records from './records.ts';
import { Writer } from './writer.ts';

export interface Store<Body = unknown> extends Journal<Body> {
  /** Rejects unless the database answers. */
  ping(): Promise<void>;
  /** Finishes pending writes and links first. */
  close(): Promise<void>;
  /** Copies a live SQLite database into one new file. */
  backup(path: string): Promise<Result<void>>;
  /**
   * Blanks a user wherever they took part and erases the DM encounters that they had to themselves, or
   * erases a server's encounters. If it rejects, it may be half done: calling it again finishes the job.
   */
  forget(id: string): Promise<Forgotten>;
  /** Equal for equal databases, and different after any commit. */
  fingerprint(): Promise<string>;
}

/** `url` is a SQLite path, `:memory:`, or a PostgreSQL URL. Without `create`, a missing or empty one is refused. */
export async function openStore<Body>(
  url: string,
  logger: Logger,
  { create = true } = {},
): Promise<Result<Store<Body>>> {
  const database = await openDatabase(url.trim(), logger, create);
  return refused(database) ? database : storeOn(database, logger);
}

async function openDatabase(url: string, logger: Logger, create: boolean): Promise<Result<Database>> {
  if (/^postgres(ql)?:\/\//i.test(url))
    return (await import('./postgres.ts')).openPostgres(url, logger, create);
  // A mistyped URL must not become a file with a password in its name.
  if (url === '' || /:\/\/|:.*@|password=/i.test(url)) {
    return refuse('DATABASE_URL must be the path of a SQLite file, or begin with postgres://.');
  }
  return (await import('./sqlite.ts')).openSqlite(url, create);
}

function storeOn<Body>(database: Database, logger: Logger): Store<Body> {
  const { run } = database;
  const writer = new Writer(database);
  const links = new Links(writer, logger);
  const eraser = new Eraser(database, writer, logger);
  const erasing = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  function tracked<T>(task: Promise<T>): Promise<T> {
    erasing.add(task);
    return task.finally(() => erasing.delete(task));
  }

  async function flush(): Promise<void> {
    links.send();
    await writer.idle();
  }

  async function close(): Promise<void> {
    await Promise.allSettled(erasing);
    eraser.stop();
    await flush();
    await database.close();
  }

  async function fingerprint(): Promise<string> {
    const [row] = await run(queries.commits({}));
    return String(row?.commits);
  }

  void tracked(eraser.tidy());

  return {
    async head(channelId) {
      const [row] = await run(queries.newest({ channelId, back: 0 }));
      return row ? { id: row.id, version: row.version } : null;
    },
    load: (channelId, back = 0) => database.read((snapshot) => records.load(snapshot, channelId, back)),
    commit(commit) {
      links.send();
      return writer.write<Receipt>(
        (inside, earlier) => records.save(inside, commit, earlier),
        commit.channelId,
      );
    },
    async entries(id, from, to) {
      // Taken first: a link that is saved during the read might otherwise be in neither.
      const unsaved = links.unsaved(id);
      const entries = await records.entries<Body>(run, id, from, to);
      return entries.map((entry) => ({ ...entry, messageId: unsaved.get(entry.number) ?? entry.messageId }));
    },

    link: (id, number, messageId) => links.add({ id, number, messageId }),
    erase: (head) => tracked(eraser.erase(head)),
    forget: (id) => tracked(eraser.forget(id)),
    backup: (path) => flush().then(() => database.backup(path)),
    ping: () => fingerprint().then(() => {}),
    fingerprint,
    close: () => (closing ??= close()),
  };
}
