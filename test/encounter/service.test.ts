import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGame } from '../../commands/index.ts';
import { streamFrom } from '../../src/cli/table.ts';
import { UnsureError } from '../../src/encounter/journal.ts';
import { CHEST_SHOT, openFight, openWith, pressOf, requestBy } from './fixtures.ts';

const MISS = { command: 'shoot', options: { target: 'Orc', shooter: 'Bran', roll: '90' } };

function databaseFile() {
  const folder = mkdtempSync(join(tmpdir(), 'strayshot-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'game.db');
}

async function twoInstances() {
  const db = databaseFile();
  return [await openFight({ db }), await openWith([], { db, seed: 'other' })] as const;
}

/** A second game on the same store, one of whose methods fails once. */
function failing(store, method, error = new Error('disk full')) {
  const logger = { debug() {}, info() {}, warn() {}, error: vi.fn<() => void>() };
  const journal = { ...store, [method]: vi.fn<any>(store[method]).mockRejectedValueOnce(error) };
  const game = createGame(journal, logger, streamFrom('failing'));
  return { logger, send: (action): Promise<any> => game.run(requestBy('GM', action)) };
}

test('two instances on one database see each other’s actions', async () => {
  const [one, other] = await twoInstances();
  await other.status();
  await one.play(`/shoot target:Orc shooter:Bran ${CHEST_SHOT}`);
  await other.play('/react choice:none');
  expect(await one.chest('Orc')).toBe(4);
  await one.play('/encounter delete confirm:true');
  await other.refusal('/encounter status');
});

test('simultaneous shots through two instances each count once', async () => {
  const instances = await twoInstances();
  const replies = await Promise.all(Array.from({ length: 6 }, (_, n) => instances[n % 2]!.send('GM', MISS)));
  expect(new Set(replies.map(({ data }) => data?.shot))).toEqual(new Set([5, 6, 7, 8, 9, 10]));
  expect(await instances[0].loaded('Bran')).toBe(24);
});

test('two simultaneous shots cannot share the last arrow', async () => {
  const { send } = await openFight();
  const shot = { ...MISS, options: { ...MISS.options, shooter: 'Cora' } };
  expect(await Promise.all([send('GM', shot), send('GM', shot)])).toMatchObject([
    { ok: true },
    { ok: false },
  ]);
});

test('two simultaneous starts make one encounter', async () => {
  const instances = await twoInstances();
  const replies = await Promise.all(
    instances.map(({ send }) => send('GM', { command: 'encounter start', channelId: 'new' })),
  );
  expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
});

test('an interaction that is delivered again, to any instance, spends ammunition once', async () => {
  const [one, other] = await twoInstances();
  const replies = await Promise.all(
    [one, one, other].map(({ send }) => send('GM', { ...MISS, id: 'repeated' })),
  );
  expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
  expect(await other.loaded('Bran')).toBe(29);
});

test('an undo that is delivered again takes back one action', async () => {
  const { send, names } = await openFight();
  for (const ok of [true, false]) expect((await send('GM', { command: 'undo', id: 'repeated' })).ok).toBe(ok);
  expect(await names()).toEqual(['Bran', 'Cora']);
});

test('Evade works 60 days and a restart later', async () => {
  const db = databaseFile();
  const before = await openFight({ db });
  const press = pressOf(await before.play('/shoot target:Bran roll:30'), /Evade/);
  await before.store.close();
  const after = await openWith([], { db });
  expect((await after.send('Ann', { ...press, now: Date.UTC(2030, 2, 2) })).ok).toBe(true);
});

test.each([
  ['head', MISS],
  ['load', MISS],
  ['commit', MISS],
  ['entries', { command: 'undo' }],
  ['entries', { command: 'log' }],
  ['erase', { command: 'encounter delete', options: { confirm: true } }],
])('when the journal’s %s fails, %j gets a private error and changes nothing', async (method, action) => {
  const { store, status } = await openFight();
  const before = await status();
  const { send, logger } = failing(store, method);
  const reply = await send(action);
  expect(reply).toMatchObject({
    ok: false,
    private: true,
    message: { content: expect.stringMatching(/database/) },
  });
  expect(logger.error).toHaveBeenCalledOnce();
  expect((await send({ command: 'encounter status' })).data).toEqual(before);
  expect((await send(action)).ok).toBe(true);
});

test('a commit of unknown fate does not claim that nothing changed', async () => {
  const { store } = await openFight();
  const { message } = await failing(store, 'commit', new UnsureError()).send(MISS);
  expect(message.content).toContain('/log');
  expect(message.content).not.toMatch(/nothing changed/);
});
