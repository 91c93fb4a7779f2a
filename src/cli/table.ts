import { hash, randomBytes } from 'node:crypto';
import { createGame } from '../../commands/index.ts';
import type { Logger } from '../common/logger.ts';
import { refused, type Result } from '../common/refusal.ts';
import type { Deed } from '../encounter/action.ts';
import { openStore } from '../store/store.ts';
import { runSession } from '../terminal/session.ts';
import { openTable } from '../terminal/table.ts';
import { SAMPLE_FIGHT, WELCOME } from './sample.ts';

interface Flags {
  readonly json?: boolean;
  readonly seed?: string;
  readonly db?: string;
}

/** Where the clock of a seeded run stands, so that the times on its cards repeat too. */
const SEEDED_TIME = Date.UTC(2030, 0, 1, 12);

const complain: Logger['error'] = (details, message) =>
  console.error(message, 'err' in details ? details.err : '');
const logger: Logger = { debug() {}, info() {}, warn: complain, error: complain };

/** An endless, repeatable run of 64 hex digits at a time. */
export function streamFrom(seed: string): () => string {
  let drawn = 0;
  return () => hash('sha256', `${drawn++}:${seed}`);
}

export async function playTable(
  { json = false, seed, db }: Flags,
  opening?: readonly string[],
): Promise<Result<void>> {
  const store = await openStore<Deed>(db ?? ':memory:', logger);
  if (refused(store)) return store;
  // Salted with the database, so that a second run on it does not repeat the first one's interaction ids.
  const entropy = streamFrom(
    seed === undefined ? randomBytes(32).toString('hex') : `${await store.fingerprint()}:${seed}`,
  );
  const table = openTable({
    dispatcher: createGame(store, logger, entropy),
    json,
    color: process.stdout.isTTY && process.stdout.hasColors(),
    nextId: () => entropy().slice(0, 16),
    now: seed !== undefined && db === undefined ? () => SEEDED_TIME : Date.now,
    folder: '.',
  });
  try {
    return await runSession(table, { input: process.stdin, output: process.stdout, opening });
  } finally {
    await store.close();
  }
}

export function playSample(): Promise<Result<void>> {
  console.log(WELCOME);
  return playTable({}, SAMPLE_FIGHT);
}
