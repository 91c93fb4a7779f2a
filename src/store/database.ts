import type { Result } from '../common/refusal.ts';
import type { Query } from './query.ts';

/** Queries take effect in the order they are given, so those that need no answer can be sent together. */
export type Run = <Row>(query: Query<Row>) => Promise<Row[]>;

export type Work<T> = (run: Run) => Promise<T>;

/** All that differs between SQLite and PostgreSQL. No error from here carries a query's values. */
export interface Database {
  /** Lists the tables by name. */
  readonly tables: Query<{ name: string }>;
  /** SQL for what fills each table's `padding` column. */
  readonly padding: string;
  /** One query, on what has been committed. */
  readonly run: Run;
  /** Several queries, as of one moment. */
  read<T>(work: Work<T>): Promise<T>;
  /**
   * A transaction that no other writer overlaps, in this process or another, so what it has read stays true.
   * Rejects with `UnsureError` if its COMMIT got no answer.
   */
  write<T>(work: Work<T>): Promise<T>;
  /** Clears what has been deleted out of the files, where they are ours to clear. */
  scrub(): Promise<void>;
  backup(path: string): Promise<Result<void>>;
  close(): Promise<void>;
}

/** Runs a transaction's work. Queries that straggle in after it has failed would land outside the transaction. */
export async function fenced<T>(run: Run, work: Work<T>): Promise<T> {
  let open = true;
  try {
    return await work((query) => (open ? run(query) : Promise.reject(new Error('The transaction is over.'))));
  } finally {
    open = false;
  }
}
