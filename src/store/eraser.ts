import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../common/logger.ts';
import type { Head } from '../encounter/journal.ts';
import type { Database, Run } from './database.ts';
import * as queries from './queries.ts';
import type { Writer } from './writer.ts';

export interface Forgotten {
  /** Rows of the user that were blanked. */
  readonly participants: number;
  /** Encounters that were erased. */
  readonly encounters: number;
}

const ENTRIES_AT_A_TIME = 250;
/** Milliseconds between bites, in which other processes get to write. */
const PAUSE = 1;
const RETRY = 10_000;

/**
 * Hides an encounter in one small write, then sweeps its rows away a bite at a time, so that a long
 * one holds nobody up. A sweep that is cut short is taken up again, at the latest on the next start.
 */
export class Eraser {
  readonly #database: Database;
  readonly #writer: Writer;
  readonly #logger: Logger;
  #retry: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(database: Database, writer: Writer, logger: Logger) {
    this.#database = database;
    this.#writer = writer;
    this.#logger = logger;
  }

  async erase({ id, version }: Head): Promise<boolean> {
    const erased = await this.#writer.write<boolean>(async (run, earlier) => {
      const [found] = await run(queries.versionOf({ id }));
      if (!found) return earlier === true;
      return found.version === version && (await run(queries.hideEncounter({ id }))).length > 0;
    });
    if (erased) await this.tidy();
    return erased;
  }

  async forget(id: string): Promise<Forgotten> {
    const forgotten = await this.#writer.write<Forgotten>(async (run, earlier) => {
      const [ofServer, solo, , blanked] = await Promise.all([
        run(queries.hideServer({ id })),
        run(queries.hideSoloGames({ id })),
        run(queries.outdateGamesOf({ id })),
        run(queries.blankUser({ id })),
      ]);
      return earlier ?? { participants: blanked.length, encounters: ofServer.length + solo.length };
    });
    await this.#sweep();
    return forgotten;
  }

  /** Sweeps now, or else later. */
  async tidy(): Promise<void> {
    try {
      await this.#sweep();
    } catch (err) {
      this.#logger.warn({ err }, 'Could not clear away erased encounters; will try again');
      clearTimeout(this.#retry);
      if (!this.#stopped) this.#retry = setTimeout(() => void this.tidy(), RETRY).unref();
    }
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#retry);
  }

  async #sweep(): Promise<void> {
    while (await this.#writer.write(bite)) await sleep(PAUSE);
    await this.#database.scrub();
  }
}

/** False once there is nothing left to sweep. */
async function bite(run: Run): Promise<boolean> {
  const [hidden] = await run(queries.nextHidden({}));
  if (!hidden) return false;
  const rest = { ...hidden, length: Math.max(hidden.length - ENTRIES_AT_A_TIME, 0) };
  const closing = rest.length > 0 ? [queries.advance] : queries.dropRest;
  await Promise.all([queries.dropEntriesAfter, ...closing].map((query) => run<unknown>(query(rest))));
  return true;
}
