// As a program, runs a command with TEST_DATABASE_URL set to a throwaway server:
//   node test/support/postgres.ts npm test
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';

const output = async (program, args, options = {}) =>
  (await promisify(execFile)(program, args, options)).stdout.trim();

/** Tests that need PostgreSQL are skipped unless this is true. */
export const hasPostgres = Boolean(process.env.TEST_DATABASE_URL);

/** Runs SQL on a connection of its own, and gives the rows. */
export async function sqlOn(url, sql) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database for one test. Call `drop`, or declare it with `await using`. */
export async function freshDatabase(server = process.env.TEST_DATABASE_URL) {
  const name = `strayshot_${randomUUID().replaceAll('-', '')}`;
  await sqlOn(server, `create database ${name}`);
  const drop = () => sqlOn(server, `drop database ${name} with (force)`);
  return { url: Object.assign(new URL(server), { pathname: name }).href, drop, [Symbol.asyncDispose]: drop };
}

/**
 * A private server on loopback, with an empty database at `url`. `stop('immediate')` is a crash.
 * Call `remove`, or declare it with `await using`.
 */
export async function startPostgres() {
  const [binaries, owner, port] = await Promise.all([findBinaries(), findOwner(), freePort()]);
  const folder = mkdtempSync(join(tmpdir(), 'strayshot-postgres-'));
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const tool = (name, ...args) =>
    output(join(binaries, name), ['-D', 'data', ...args], { ...owner, cwd: folder });

  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password);
  await tool(
    'initdb',
    '-U',
    'postgres',
    '-A',
    'scram-sha-256',
    '--pwfile=password',
    '-E',
    'UTF8',
    '--no-locale',
    '-N',
  );

  const start = () => tool('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ''`);
  const stop = (mode = 'fast') => tool('pg_ctl', 'stop', '-m', mode);
  const restart = (mode = 'fast') => stop(mode).then(start);
  async function remove() {
    if (existsSync(join(folder, 'data', 'postmaster.pid'))) await stop('immediate');
    rmSync(folder, { recursive: true });
  }

  await start();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  return { url, start, stop, restart, remove, [Symbol.asyncDispose]: remove };
}

async function findBinaries() {
  const configured = await output('pg_config', ['--bindir']).catch(() => '');
  const candidates = [join(configured, 'initdb'), ...globSync('/usr/lib/postgresql/*/bin/initdb')];
  const initdb = candidates.find((path) => existsSync(path));
  if (!initdb) throw new Error('No PostgreSQL server is installed: put its pg_config on the PATH.');
  return dirname(initdb);
}

/** PostgreSQL refuses to run as root. */
async function findOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = await Promise.all(['-u', '-g'].map((flag) => output('id', [flag, 'postgres'])));
  return { uid: Number(uid), gid: Number(gid) };
}

async function freePort() {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server.address().port;
}

if (import.meta.main) {
  await using server = await startPostgres();
  const [command, ...args] = process.argv.slice(2);
  const child = spawn(command, args, {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: server.url },
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
}
