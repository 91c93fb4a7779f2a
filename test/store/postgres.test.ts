import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { UnsureError } from '../../src/encounter/journal.ts';
import { hasPostgres, sqlOn, startPostgres } from '../support/postgres.ts';
import { play, silent, step } from './commits.ts';
import { open, postgresUrl, refusalOf } from './fixtures.ts';

if (!hasPostgres) {
  process.stderr.write(
    'Skipped the PostgreSQL tests. Set TEST_DATABASE_URL, or run: node test/support/postgres.ts npm test\n',
  );
}

/** A store whose way to the server can be made to fail, by setting `onCommit`, `down` or `mute`. */
async function behindRelay() {
  const url = new URL(await postgresUrl());
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const relay = { onCommit: undefined, down: false, mute: false };
  const server = createServer((client) => {
    if (relay.down) return client.destroy();
    const upstream = connect(target);
    upstream.on('error', () => {}).pipe(client);
    client.on('error', () => {}).on('close', () => upstream.end());
    return client.on('data', (data) => {
      if (relay.mute) return;
      const cut = data.includes('commit\0') ? relay.onCommit : undefined;
      if (!cut || cut() === 'deliver') upstream.write(data);
      if (!cut) return;
      relay.onCommit = undefined;
      client.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  url.host = `127.0.0.1:${server.address().port}`;
  const store = await open(url.href);
  await play(store, 'a', 1);
  return { store, relay };
}

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  test("refuses another program's database, and a newer one", async () => {
    const [foreign, newer] = [await postgresUrl(), await postgresUrl()];
    await sqlOn(foreign, 'create table notes (note text)');
    expect(await refusalOf(foreign)).toMatch(/other than a Strayshot database/);
    await (await open(newer)).close();
    await sqlOn(newer, 'update strayshot set format = 2');
    expect(await refusalOf(newer)).toMatch(/newer Strayshot/);
    expect(await sqlOn(newer, 'select format from strayshot')).toEqual([{ format: 2 }]);
  });

  test('says why it cannot connect, without the password', async () => {
    await using server = await startPostgres();
    const wrong = Object.assign(new URL(server.url), { password: 'hunter2' }).href;
    const reasons = [await refusalOf(wrong), await refusalOf(`${server.url}_missing`)];
    reasons.push(await refusalOf(wrong.replace('hunter2', 'hunter2/#')));
    await server.stop();
    reasons.push(await refusalOf(wrong.replace('postgres:', 'postgresql:')));
    const causes = ['password is wrong', 'no database of that name', 'not a valid URL', 'nothing answers'];
    expect(reasons).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(reasons.join()).not.toContain('hunter2');
  });

  test('leaves backups to pg_dump', async () => {
    const store = await open(await postgresUrl());
    expect((await store.backup('copy.db')).reason).toContain('pg_dump');
  });

  test.each(['fast', 'immediate'])('goes on after the server stops (%s)', async (mode) => {
    await using server = await startPostgres();
    const warn = vi.fn<() => void>();
    const store = await open(server.url, { ...silent, warn });
    await play(store, 'a', 2);
    await server.stop(mode);
    await expect(store.commit(step('a', 3))).rejects.toThrow('PostgreSQL');
    await expect(store.ping()).rejects.toThrow('PostgreSQL');
    await server.start();
    expect(await store.commit(step('a', 3))).toBe('saved');
    expect(inspect(warn.mock.calls, { depth: null })).not.toContain(new URL(server.url).password);
  });

  test.each(['deliver', 'drop'])('settles a COMMIT with no answer (%s it)', async (fate) => {
    const { store, relay } = await behindRelay();
    relay.onCommit = () => fate;
    const commits = [step('a', 2), step('a', 2), step('b', 1), step('c', 2)].map((commit) =>
      store.commit(commit),
    );
    expect(await Promise.all(commits)).toEqual(['saved', 'repeat', 'saved', 'stale']);
    expect(relay.onCommit).toBeUndefined();
    expect(await store.head('a')).toEqual({ id: 'a', version: 2 });

    relay.onCommit = () => fate;
    expect(await store.erase({ id: 'a', version: 2 })).toBe(true);
    expect(await store.head('a')).toBeNull();
  });

  test('is unsure of a COMMIT that it cannot ask about', async () => {
    const { store, relay } = await behindRelay();
    relay.onCommit = () => {
      relay.down = true;
      return 'deliver';
    };
    await expect(store.commit(step('a', 2))).rejects.toThrow(UnsureError);
    relay.down = false;
    expect(await store.commit(step('a', 2))).toBe('repeat');
  });

  test('gives up on a server that has gone silent', async () => {
    const { store, relay } = await behindRelay();
    relay.mute = true;
    const outcomes = await Promise.allSettled([store.commit(step('a', 2)), store.head('a')]);
    expect(outcomes.map(({ reason }) => reason.constructor)).toEqual([Error, Error]);
    relay.mute = false;
    expect(await store.commit(step('a', 2))).toBe('saved');
  });
});
