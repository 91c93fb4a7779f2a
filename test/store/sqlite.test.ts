import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { inspect } from 'node:util';
import seedrandom from 'seedrandom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { play, silent, step, upTo } from './commits.ts';
import { bytesOf, folder, open, refusalOf, RIVAL, sqliteUrl } from './fixtures.ts';

function sqlOn(path, sql) {
  using database = new DatabaseSync(path);
  database.exec(sql);
}

const filesBeside = (path) =>
  readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name))]);

describe('opening', () => {
  test('creates the folders and files, for their owner only', async () => {
    const path = join(folder(), 'new', 'data', 'strayshot.db');
    await play(await open(path), 'a', 1);
    const modes = [dirname(path), path, `${path}-wal`].map((file) => statSync(file).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600, 0o600]);
  });

  test('keeps each :memory: to itself', async () => {
    const [one, two] = [await open(':memory:'), await open(':memory:')];
    await play(one, 'a', 1);
    expect([await one.head('a'), await two.head('a')]).toEqual([{ id: 'a', version: 1 }, null]);
  });

  test.each([
    ['a text file', (path) => writeFileSync(path, 'name,skill\nOrc,50\n'), /other than a Strayshot database/],
    [
      "another program's database",
      (path) => sqlOn(path, 'create table notes (text)'),
      /other than a Strayshot/,
    ],
    [
      'a newer database',
      (path) => sqlOn(path, 'create table strayshot (format); insert into strayshot values (2)'),
      /newer Strayshot \(format 2; this one reads 1\)/,
    ],
  ])('refuses %s and leaves it alone', async (_, make, reason) => {
    const path = sqliteUrl();
    make(path);
    const before = filesBeside(path);
    expect(await refusalOf(path)).toMatch(reason);
    expect(filesBeside(path)).toEqual(before);
  });

  test('refuses a folder', async () => {
    expect(await refusalOf(folder())).toMatch(/^Cannot open the database .*DATABASE_URL\.$/);
  });

  test.each([
    '',
    'mysql://u:hunter2@127.0.0.1/db',
    'postgres:/u:hunter2@127.0.0.1/db',
    'user=u password=hunter2',
  ])('does not take "%s" for a path', async (url) => {
    expect(await refusalOf(url)).toBe(
      'DATABASE_URL must be the path of a SQLite file, or begin with postgres://.',
    );
  });
});

describe('faults', () => {
  test('a locked database rejects commits, holds up no reads, and works again afterwards', async () => {
    const path = sqliteUrl();
    const store = await open(path);
    await play(store, 'a', 1);
    using other = new DatabaseSync(path);
    other.exec('begin immediate');
    store.link('a', 1, 'message');
    let settled = false;
    const commits = Promise.allSettled(upTo(32).map((id) => store.commit(step(`e${id}`, 1))));
    void commits.then(() => (settled = true));
    await nextTurn();
    expect([await store.head('a'), settled]).toEqual([{ id: 'a', version: 1 }, false]);
    expect((await commits).map(({ reason }) => reason.message)).toEqual(Array(32).fill('database is locked'));

    other.exec('rollback');
    expect(await store.commit(step('e1', 1))).toBe('saved');
    expect(await (await open(path)).entries('a', 1, 1)).toMatchObject([{ messageId: 'message' }]);
  });

  test('a commit that finds no room on the disk fails alone and changes nothing', () => {
    const limited = [
      '-c',
      'ulimit -f 2000 && exec "$@"',
      'sh',
      process.execPath,
      RIVAL,
      'overfill',
      sqliteUrl(),
    ];
    const outcomes = execFileSync('sh', limited, { encoding: 'utf8' });
    expect(JSON.parse(outcomes)).toEqual(['saved', expect.stringContaining('disk'), 'saved', null, 'saved']);
    expect(outcomes).not.toContain('secret');
  });

  test('a damaged record is not quoted', async () => {
    const path = sqliteUrl();
    const store = await open(path);
    await play(store, 'a', 1);
    sqlOn(path, "update entries set body = 'hunter2'");
    const error = inspect(await store.entries('a', 1, 1).catch((thrown) => thrown));
    expect(error).toContain('damaged');
    expect(error).not.toContain('hunter2');
  });
});

describe('backup', () => {
  test('restores a whole moment of a database that another process is writing', async () => {
    const path = sqliteUrl();
    const writer = spawn(process.execPath, [RIVAL, 'writeUntilKilled', path]);
    const exited = once(writer, 'exit');
    onTestFinished(() => writer.kill('SIGKILL') && exited);
    await once(writer.stdout, 'data');

    const copy = join(folder(), 'backups', 'copy.db');
    expect(await (await open(path)).backup(copy)).toBeUndefined();
    expect(readdirSync(dirname(copy))).toEqual(['copy.db']);
    expect(statSync(copy).mode & 0o777).toBe(0o600);

    const restored = await open(copy);
    const { length, parts } = await restored.load('shared');
    expect(parts.get('last')).toBe(length);
    expect(await restored.entries('shared', 1, Infinity)).toHaveLength(length);
    expect(await restored.commit(step('shared', length + 1))).toBe('saved');
  });

  test('never writes over a file', async () => {
    const copy = sqliteUrl();
    writeFileSync(copy, 'precious');
    const store = await open(':memory:');
    expect((await store.backup(copy)).reason).toMatch(/already exists/);
    expect((await store.backup(join(copy, 'below.db'))).reason).toMatch(/^Cannot write the backup/);
    expect(readFileSync(copy, 'utf8')).toBe('precious');
  });
});

describe('what is erased leaves the files', () => {
  // Small rows that grow, shrink and go make SQLite move their neighbors, which is what leaves stray copies.
  async function crowded(path, games) {
    const store = await open(path);
    const random = seedrandom('crowded');
    const some = (word) => word.repeat(1 + Math.floor(random() * 6));
    for (const number of upTo(12)) {
      const commits = games.map(async (game) => {
        const id = `<game ${game}>`;
        const participants = [{ id: number % 3, userId: `<user ${game}>`, name: some(`<user ${game}>`) }];
        const parts = new Map([[`${id}${number % 4}`, some(id)]]);
        await store.commit(step(id, number, { guildId: id, entry: { body: some(id) }, parts, participants }));
        store.link(id, number, id);
      });
      await Promise.all(commits);
    }
    return store;
  }

  test('after forgetting users, forgetting servers and erasing encounters', async () => {
    const path = sqliteUrl();
    const games = upTo(150);
    const store = await crowded(path, games);
    const traces = (kind) => {
      const bytes = bytesOf(path);
      return games.filter((game) => bytes.includes(`<${kind} ${game}>`));
    };
    const [gone, kept] = [games.filter((game) => game % 3 !== 0), games.filter((game) => game % 3 === 0)];

    for (const game of gone) await store.forget(`<user ${game}>`);
    expect([traces('user'), traces('game')]).toEqual([kept, games]);
    for (const id of gone.map((game) => `<game ${game}>`)) {
      await (id.length % 2 ? store.forget(id) : store.erase(await store.head(id)));
    }
    expect(traces('game')).toEqual(kept);
  });

  test('on the next start, if erasing was cut short', async () => {
    const path = sqliteUrl();
    const warn = vi.fn<() => void>();
    const store = await open(path, { ...silent, warn });
    await play(store, 'a', 2000, { entry: { body: 'hunter2' } });
    const erasing = store.erase({ id: 'a', version: 2000 });
    while (await store.head('a')) await nextTurn();
    {
      using other = new DatabaseSync(path);
      other.exec('begin immediate');
      expect(await erasing).toBe(true);
      await store.close();
    }
    expect(warn).toHaveBeenCalledOnce();
    expect(bytesOf(path).includes('hunter2')).toBe(true);
    await (await open(path)).close();
    expect(bytesOf(path).includes('hunter2')).toBe(false);
  });
});
