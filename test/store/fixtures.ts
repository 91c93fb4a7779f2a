import { execFile } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { refused } from '../../src/common/refusal.ts';
import { openStore } from '../../src/store/store.ts';
import { freshDatabase, hasPostgres } from '../support/postgres.ts';
import { silent } from './commits.ts';

export function folder() {
  const path = mkdtempSync(join(tmpdir(), 'strayshot-store-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

export const sqliteUrl = () => join(folder(), 'strayshot.db');

export async function postgresUrl() {
  const { url, drop } = await freshDatabase();
  onTestFinished(drop);
  return url;
}

export const DATABASES = [
  { name: 'SQLite', newUrl: async () => sqliteUrl(), skip: false },
  { name: 'PostgreSQL', newUrl: postgresUrl, skip: !hasPostgres },
];

/** A store that closes when the test ends. */
export async function open(url, logger = silent) {
  const store = await openStore(url, logger);
  if (refused(store)) throw new Error(store.reason);
  onTestFinished(() => store.close());
  return store;
}

export const refusalOf = async (url) => (await openStore(url, silent)).reason;

/** A SQLite file and its log, as text. */
export const bytesOf = (path) =>
  globSync(`${path}{,-wal}`)
    .map((file) => readFileSync(file, 'latin1'))
    .join('');

export const RIVAL = join(import.meta.dirname, 'rival.ts');

/** Runs a job of rival.ts in another process. */
export const rival = (job, url) => promisify(execFile)(process.execPath, [RIVAL, job, url]);
