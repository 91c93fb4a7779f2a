import { setImmediate as nextTurn } from 'node:timers/promises';
import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { play, step, upTo } from './commits.ts';
import { DATABASES, open, rival } from './fixtures.ts';

const ann = { id: 1, userId: 'ann', name: 'Ann' };
const bo = { id: 2, userId: 'bo', name: 'Bo' };
const parts = (record) => new Map(Object.entries(record));

for (const { name, newUrl, skip } of DATABASES) {
  const fresh = async () => open(await newUrl());

  describe.skipIf(skip)(`the journal on ${name}`, () => {
    test('starts empty', async () => {
      const store = await fresh();
      await store.ping();
      expect(await store.head('a')).toBeNull();
      expect(await store.load('a')).toBeNull();
      expect(await store.entries('a', 1, 9)).toEqual([]);
    });

    test('keeps the present state, with its parts in the order a Map would, over a restart', async () => {
      const url = await newUrl();
      const store = await open(url);
      await store.commit(step('a', 1, { parts: parts({ z: 1, m: 2, a: 3 }), participants: [bo, ann] }));
      await store.commit(step('a', 2, { parts: parts({ m: undefined, b: null, z: [4] }) }));
      await store.commit(step('a', 3, { parts: parts({ m: 5 }), participants: [{ ...bo, name: 'Bob' }] }));
      await store.close();

      const saved = await (await open(url)).load('a');
      expect(saved).toMatchObject({
        id: 'a',
        version: 3,
        length: 3,
        participants: [ann, { ...bo, name: 'Bob' }],
      });
      expect([...saved.parts]).toEqual(Object.entries({ z: [4], a: 3, b: null, m: 5 }));
    });

    test('gives back any JSON and any name unchanged', async () => {
      const store = await fresh();
      const awkward = fc.constantFrom(
        '',
        '\0',
        '\ud800',
        "'; drop table parts; --",
        '$1',
        '007',
        'é'.repeat(9000),
      );
      const text = fc.oneof(awkward, fc.string({ unit: 'binary' }));
      let games = 0;
      const property = fc.asyncProperty(text, fc.jsonValue(), async (word, json) => {
        const id = `game ${games++}`;
        const body = { z: word, a: json };
        const participants = [{ ...ann, name: word }];
        await store.commit(step(id, 1, { entry: { body }, parts: new Map([[word, body]]), participants }));
        const saved = await store.load(id);
        const [entry] = await store.entries(id, 1, 1);
        expect(JSON.stringify([entry.body, ...saved.parts])).toBe(JSON.stringify([body, [word, body]]));
        expect(saved.participants).toEqual(participants);
      });
      await fc.assert(property, { seed: 1, numRuns: 60 });
    });

    test('reads a range of entries, both ends included', async () => {
      const store = await fresh();
      await Promise.all([play(store, 'a', 5), play(store, 'b', 6)]);
      const stored = (number) => ({ ...step('a', number).entry, undone: false, messageId: null });
      expect(await store.entries('a', 2, 4)).toEqual([2, 3, 4].map(stored));
      expect(await store.entries('a', -9, Infinity)).toEqual(upTo(5).map(stored));
    });

    test('marks the earlier entries of an undone action, in that encounter only', async () => {
      const store = await fresh();
      await Promise.all([play(store, 'a', 2), play(store, 'b', 1)]);
      await store.commit(step('a', 3, { entry: { action: 1 } }));
      await store.commit(step('a', 4, { entry: { action: 1 }, undoes: 1 }));
      const entries = [...(await store.entries('a', 1, 4)), ...(await store.entries('b', 1, 1))];
      expect(entries.map((entry) => entry.undone)).toEqual([true, false, true, false, false]);
    });

    test('turns away stale and repeated commits, and calls one that is both a repeat', async () => {
      const store = await fresh();
      await play(store, 'a', 2);
      const before = await store.fingerprint();
      expect(await store.commit(step('a', 2, { entry: { interactionId: 'other' } }))).toBe('stale');
      expect(await store.commit(step('b', 1, { channelId: 'a' }))).toBe('stale');
      expect(await store.commit(step('c', 2))).toBe('stale');
      expect(await store.commit(step('a', 3, { entry: { interactionId: 'a#1' } }))).toBe('repeat');
      expect(await store.commit(step('a', 2))).toBe('repeat');
      expect(await store.head('a')).toEqual({ id: 'a', version: 2 });
      expect(await store.fingerprint()).toBe(before);
    });

    test("a channel's head is its newest encounter", async () => {
      const store = await fresh();
      await play(store, 'z', 2, { parts: parts({ old: 1 }) });
      await store.commit(step('b', 1, { channelId: 'z', basis: { id: 'z', version: 2 } }));
      expect(await store.load('z')).toEqual({
        id: 'b',
        version: 1,
        length: 1,
        participants: [],
        parts: new Map(),
      });
      expect(await store.commit(step('z', 3))).toBe('stale');
      await store.erase({ id: 'b', version: 1 });
      expect(await store.head('z')).toEqual({ id: 'z', version: 2 });
    });

    test('a stale, repeated or failing commit does not spoil those that arrive with it', async () => {
      const store = await fresh();
      const outcomes = await Promise.allSettled([
        store.commit(step('a', 1)),
        store.commit(step('a', 1)),
        store.commit(step('b', 2)),
        store.commit(step('c', 1, { entry: { by: null, body: 'the dice secret' } })),
        store.commit(step('d', 1, { entry: { number: 7 } })),
        store.commit(step('a', 2)),
      ]);
      const receipts = outcomes.map((outcome) => outcome.value ?? outcome.status);
      expect(receipts).toEqual(['saved', 'repeat', 'stale', 'rejected', 'rejected', 'saved']);
      expect([await store.head('c'), await store.head('d')]).toEqual([null, null]);
      expect(inspect(outcomes, { depth: null })).not.toContain('dice secret');
    });

    test('a read never sees half a commit, or one that is rolled back', async () => {
      const store = await fresh();
      await store.commit(step('a', 1, { parts: parts({ last: 1 }) }));
      for (const number of upTo(10).map((count) => count + 1)) {
        const good = step('a', number, { parts: parts({ last: number }) });
        const bad = step('a', number, { parts: parts({ last: 0 }), entry: { by: null } });
        const writes = Promise.allSettled([store.commit(bad), store.commit(good)]);
        await nextTurn();
        for (const _ of upTo(10)) {
          const saved = await store.load('a');
          expect(saved.parts.get('last')).toBe(saved.version);
        }
        await writes;
      }
    });

    test('a link shows at once, and is written by itself or on closing', async () => {
      const url = await newUrl();
      const [store, other] = [await open(url), await open(url)];
      const messages = async (reader) => (await reader.entries('a', 1, 2)).map((entry) => entry.messageId);
      await play(store, 'a', 2);
      store.link('a', 1, 'first');
      expect(await messages(store)).toEqual(['first', null]);
      await vi.waitFor(async () => expect(await messages(other)).toEqual(['first', null]), 20_000);
      store.link('a', 2, 'second');
      await store.close();
      expect(await messages(other)).toEqual(['first', 'second']);
    });

    test('closing finishes pending commits and takes no more', async () => {
      const store = await fresh();
      const pending = play(store, 'a', 2);
      await store.close();
      expect(await pending).toEqual(['saved', 'saved']);
      await expect(store.commit(step('a', 3))).rejects.toThrow(Error);
      await expect(store.ping()).rejects.toThrow(Error);
    });

    test('the fingerprint follows what was committed, not how it was grouped, and never comes back', async () => {
      const [together, apart] = [await fresh(), await fresh()];
      await play(together, 'a', 2);
      const seen = [await apart.fingerprint()];
      for (const number of upTo(2)) {
        await apart.commit(step('a', number));
        seen.push(await apart.fingerprint());
      }
      expect(await together.fingerprint()).toBe(seen[2]);
      await apart.erase({ id: 'a', version: 2 });
      await apart.commit(step('a', 1));
      expect(new Set([...seen, await apart.fingerprint()]).size).toBe(4);
    });

    test('of two that start an encounter in one channel at once, one is stale', async () => {
      const url = await newUrl();
      const stores = await Promise.all([open(url), open(url)]);
      const starts = stores.map((store, index) => store.commit(step(`e${index}`, 1, { channelId: 'a' })));
      expect((await Promise.all(starts)).toSorted()).toEqual(['saved', 'stale']);
    });

    test('processes that start together and serve one channel lose nothing and double nothing', async () => {
      const url = await newUrl();
      const runs = await Promise.all(upTo(3).map(() => rival('race', url)));
      expect(runs.flatMap(({ stdout }) => JSON.parse(stdout)).toSorted((a, b) => a - b)).toEqual(upTo(120));
      expect(await (await open(url)).entries('shared', 1, 999)).toHaveLength(120);
    });
  });

  describe.skipIf(skip)(`erasing on ${name}`, () => {
    test('removes one encounter, if it is still at that version', async () => {
      const store = await fresh();
      await Promise.all([
        play(store, 'b', 2),
        play(store, 'a', 2, { parts: parts({ x: 1 }), participants: [ann] }),
      ]);
      expect(await store.erase({ id: 'a', version: 1 })).toBe(false);
      expect(await store.erase({ id: 'a', version: 2 })).toBe(true);
      expect(await store.erase({ id: 'a', version: 2 })).toBe(false);
      expect([await store.head('a'), await store.entries('a', 1, 2)]).toEqual([null, []]);
      expect(await store.entries('b', 1, 2)).toHaveLength(2);
      await store.commit(step('a', 1));
      expect(await store.load('a')).toMatchObject({ length: 1, participants: [], parts: new Map() });
    });

    test('lets other channels go on while a long encounter is erased', async () => {
      const store = await fresh();
      await play(store, 'long', 1500);
      let erased = false;
      const erasing = store.erase({ id: 'long', version: 1500 }).then((done) => (erased = done));
      for (const number of upTo(2)) await store.commit(step('other', number));
      expect([erased, await store.head('long'), await store.entries('long', 1, 1)]).toEqual([
        false,
        null,
        [],
      ]);
      expect(await erasing).toBe(true);
    });

    test('forgets a user, and erases the DM encounters that were theirs alone', async () => {
      const store = await fresh();
      await store.commit(step('server', 1, { participants: [ann] }));
      await store.commit(step('group', 1, { guildId: null, participants: [ann, bo] }));
      await store.commit(step('alone', 1, { guildId: null, participants: [ann] }));
      await store.commit(step('others', 1, { guildId: null, participants: [bo] }));
      expect(await store.forget('ann')).toEqual({ participants: 3, encounters: 1 });

      const nobody = { id: 1, userId: null, name: null };
      expect(await store.load('server')).toMatchObject({ version: 2, length: 1, participants: [nobody] });
      expect(await store.load('group')).toMatchObject({ version: 2, participants: [nobody, bo] });
      expect(await store.load('alone')).toBeNull();
      expect(await store.load('others')).toMatchObject({ version: 1, participants: [bo] });
      expect(await store.commit(step('server', 2))).toBe('stale');
      expect(await store.commit(step('server', 2, { basis: { id: 'server', version: 2 } }))).toBe('saved');
      expect(await store.forget('ann')).toEqual({ participants: 0, encounters: 0 });
    });

    test('forgets a server', async () => {
      const store = await fresh();
      await Promise.all([
        play(store, 'a', 2),
        play(store, 'b', 1),
        play(store, 'c', 1, { guildId: 'another' }),
      ]);
      expect(await store.forget('guild')).toEqual({ participants: 0, encounters: 2 });
      const heads = await Promise.all(['a', 'b', 'c'].map((channel) => store.head(channel)));
      expect(heads).toEqual([null, null, { id: 'c', version: 1 }]);
    });
  });
}
