import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { UnsureError } from '../encounter/journal.ts';
import type { Database, Run } from './database.ts';

/** `earlier` is what this write came to in a transaction that may or may not have been committed. */
export type Write<T> = (run: Run, earlier?: T) => Promise<T>;

interface Job extends PromiseWithResolvers<unknown> {
  readonly lane: string | undefined;
  readonly write: Write<unknown>;
  earlier?: unknown;
}

const MOST_IN_A_GROUP = 128;
const SETTLING = { milliseconds: 8000, pause: 100 };

/** Puts writes that arrive together into one transaction, so that they share its wait for the disk. */
export class Writer {
  readonly #database: Database;
  readonly #queue: Job[] = [];
  #draining: Promise<void> | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Writes of one lane run in order, beside those of other lanes. One without a lane runs alone. */
  write<T>(write: Write<T>, lane?: string): Promise<T> {
    const job = { ...Promise.withResolvers<unknown>(), lane, write: write as Write<unknown> };
    this.#queue.push(job);
    this.#draining ??= this.#drain();
    return job.promise as Promise<T>;
  }

  async idle(): Promise<void> {
    while (this.#draining) await this.#draining;
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      await this.#save(this.#nextGroup());
    } while (this.#queue.length > 0);
    this.#draining = undefined;
  }

  #nextGroup(): Job[] {
    const end = this.#queue.findIndex((job, index) => job.lane === undefined || index === MOST_IN_A_GROUP);
    return this.#queue.splice(0, end === -1 ? this.#queue.length : Math.max(end, 1));
  }

  async #save(group: Job[]): Promise<void> {
    const groups = [group];
    for (let jobs = groups.shift(); jobs; jobs = groups.shift()) {
      const failure = await this.#attempt(jobs);
      if (!failure) continue;
      const { error, began } = failure;
      if (error instanceof UnsureError) await this.#settle(jobs, error);
      // Locked or out of reach: the rest would only wait as long again to learn the same.
      else if (!began) fail([...jobs, ...groups.splice(0).flat()], error);
      // One of them may have spoiled it for the others.
      else if (jobs.length > 1) groups.push(...jobs.map((job) => [job]));
      else fail(jobs, error);
    }
  }

  /** Writes never overlap, so by the time another begins, the one in doubt has either taken or not. */
  async #settle(jobs: Job[], doubt: UnsureError): Promise<void> {
    const deadline = performance.now() + SETTLING.milliseconds;
    while (await this.#attempt(jobs)) {
      if (performance.now() > deadline) return fail(jobs, doubt);
      await sleep(SETTLING.pause);
    }
  }

  async #attempt(jobs: Job[]): Promise<{ error: unknown; began: boolean } | undefined> {
    const results = new Map<Job, unknown>();
    const lanes = [...Map.groupBy(jobs, (job) => job.lane).values()];
    let began = false;
    try {
      await this.#database.write((run) => {
        began = true;
        return Promise.all(
          lanes.map(async (lane) => {
            for (const job of lane) results.set(job, await job.write(run, job.earlier));
          }),
        );
      });
      for (const job of jobs) job.resolve(results.get(job));
      return undefined;
    } catch (error) {
      if (error instanceof UnsureError) for (const job of jobs) job.earlier = results.get(job);
      return { error, began };
    }
  }
}

function fail(jobs: readonly Job[], error: unknown): void {
  for (const job of jobs) job.reject(error);
}
