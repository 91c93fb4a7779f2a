import { createHash, createHmac } from 'node:crypto';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { verifyFile } from '../../src/cli/verify.ts';
import { commitmentTo, diceFor } from '../../src/encounter/fair-dice.ts';
import { openEncounter } from './files.ts';

const FORMAT_1 = join(import.meta.dirname, 'format-1.json');

const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
beforeEach(() => void printed.mockClear());

const reasonOf = async (path) => ((await verifyFile(path)) as any)?.reason;

async function fight() {
  const game = await openEncounter();
  await game.play('/combatant add name:Bran skill:60 weapon:SMG', '/turn start', '/burst target:Deer');
  await game.play('/undo', '/shoot target:Deer roll:30');
  return game;
}

test('an honest log passes, in the channel and from a player’s file', async () => {
  const game = await fight();
  const { commitment } = (await game.play('/verify')).data;
  expect(await reasonOf(game.save(await game.exportedText()))).toContain('not revealed yet');
  await game.play('/encounter end', 'as Ann');
  const file = await game.exported();
  expect(file.log[3]).toMatchObject({
    undone: true,
    draws: expect.arrayContaining([[100, expect.any(Number)]]),
  });
  expect(file.log[5].entered).toEqual([[100, 30]]);
  const dice = file.log.flatMap(({ draws }) => draws).length;
  expect((await game.play('/verify')).data).toMatchObject({
    verified: true,
    commitment,
    entries: 7,
    dice,
    entered: 1,
  });
  expect(await reasonOf(game.save(file))).toBeUndefined();
  expect(printed).toHaveBeenCalledWith(expect.stringContaining(commitment));
});

test('the export of format 1 that is kept here still verifies', async () => {
  expect(await reasonOf(FORMAT_1)).toBeUndefined();
});

test.each<[string, string, (file: any) => unknown]>([
  ['a changed die', 'Die 1 of entry #3', ({ log }) => (log[2].draws[0][1] = (log[2].draws[0][1] % 10) + 1)],
  ['a dropped entry', '#5 stands where #4 belongs', ({ log }) => log.splice(3, 1)],
  ['a dropped last entry', 'Entry #7 is missing', ({ log }) => log.pop()],
  ['… with the count mended', 'Entry #7 is missing', ({ log, dice }) => (log.pop(), dice.entries--)],
  ['an empty log', 'Entry #1 is missing', (file) => ((file.log = []), (file.dice.entries = 0))],
  ['swapped entries', '#3 stands where #2 belongs', ({ log }) => log.splice(1, 2, log[2], log[1])],
  ['a doubled entry', '#2 stands where #3 belongs', ({ log }) => log.splice(1, 0, log[1])],
  ['… renumbered', 'repeats the interaction', ({ log }) => (log[4] = { ...log[1], number: 5 })],
  ['an entry after the end', 'after the end', ({ log }) => log.push({ ...log[0], number: 8 })],
  ['the wrong secret', 'secret is wrong', ({ dice }) => (dice.secret = '0'.repeat(64))],
  ['a die that cannot be drawn', 'log 3, draws 1', ({ log }) => (log[2].draws[0][0] = 2 ** 40)],
  ['another kind of file', 'not the JSON file', (file) => delete file.strayshot],
])('%s fails', async (_, reason, tamper) => {
  const game = await fight();
  await game.play('/encounter end');
  const file = await game.exported();
  tamper(file);
  expect(await reasonOf(game.save(file))).toContain(reason);
  expect(printed).not.toHaveBeenCalled();
});

test('a log of 100,000 entries arrives, imports and verifies', { timeout: 120_000 }, async () => {
  const game = await fight();
  const { secret } = (await game.play('/encounter end')).data;
  const saved: any = await game.store.load('table');
  const shot: any = (await game.store.entries(saved.id, 6, 6))[0];
  function entry(number) {
    const dice = diceFor(secret, number, `i${number}`);
    dice.roll(100);
    return {
      ...shot,
      number,
      action: number,
      interactionId: `i${number}`,
      body: { ...shot.body, draws: dice.draws },
    };
  }
  vi.spyOn(game.store, 'head').mockResolvedValue({ id: saved.id, version: 100_000 });
  vi.spyOn(game.store, 'load').mockResolvedValue({ ...saved, version: 100_000, length: 100_000 });
  game.store.entries = async (_, from, to) =>
    Array.from({ length: to - from + 1 }, (_, n) => entry(from + n));
  async function exported(format) {
    const { files } = await game.play(`/encounter export format:${format}`);
    return files.map((name) => join(game.folder, name));
  }

  const [json, markdown] = [await exported('json'), await exported('markdown')];
  for (const path of [...json, ...markdown]) expect(statSync(path).size).toBeLessThan(10_000_000);
  expect(gunzipSync(readFileSync(markdown.at(-1))).toString()).toContain('\n#100000 ');
  expect(await reasonOf(json[0])).toBeUndefined();
  expect((await (await openEncounter()).bring(readFileSync(json[0]))).data.imported).toEqual(['Bran']);
  rmSync(json[1]);
  expect(await reasonOf(json[0])).toContain(json[1]);
});

describe('the test vectors of docs/fair-dice.md', () => {
  const page = readFileSync('docs/fair-dice.md', 'utf8');
  const [secret = '', commitment] = ['Secret', 'Commitment'].map(
    (name) => page.match(`${name}: \`(\\w+)\``)?.[1],
  );
  const vectors = [...page.matchAll(/^\| (\d+) \| `(\w+)` \| `(\w{64})` \| (.+) \| (.+) \|$/gm)];

  /** The page's steps, without seedrandom or any of our code. */
  function* keystream(key) {
    const box = Array.from({ length: 256 }, (_, n) => n);
    const swap = (a, b) => ([box[a], box[b]] = [box[b], box[a]]);
    for (let i = 0, j = 0; i < 256; i++) swap(i, (j = (j + box[i]! + key[i % key.length]) % 256));
    for (let i = 1, j = 0; ; i = (i + 1) % 256) {
      swap(i, (j = (j + box[i]!) % 256));
      yield box[(box[i]! + box[j]!) % 256]!;
    }
  }

  function independently(seed, dice) {
    const bytes = keystream(Buffer.from(seed)).drop(256);
    return dice.map((sides) => {
      for (;;) {
        const number = Buffer.from([0, 1, 2, 3].map(() => bytes.next().value!)).readUInt32BE();
        if (number < 2 ** 32 - (2 ** 32 % sides)) return (number % sides) + 1;
      }
    });
  }

  test('the commitment', () => {
    expect(vectors).toHaveLength(3);
    expect([createHash('sha256').update(secret).digest('hex'), commitmentTo(secret)]).toEqual([
      commitment,
      commitment,
    ]);
  });

  test.each(vectors.map((row) => row.slice(1)))('entry %s', (number, id, seed, sides, faces) => {
    const [dice, expected] = [sides, faces].map((list) => list!.split(', ').map(Number));
    const ours = diceFor(secret, Number(number), id!);
    expect(createHmac('sha256', secret).update(`${number}:${id}`).digest('hex')).toBe(seed);
    expect(independently(seed, dice)).toEqual(expected);
    expect(dice!.map((one) => ours.roll(one))).toEqual(expected);
  });
});
