import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { openGame } from '../support/game.ts';

// The fixture is what format 1 wrote, and must never be made anew. In it Bran has a chest wound of 2, and
// shot #8, his arrow for 3 at the head of a secret Orc 1 in armor 1, is waiting for a defense.

test('a format-1 database opens whole, and its fight goes on', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'strayshot-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const db = join(folder, 'old.db');
  writeFileSync(db, gunzipSync(readFileSync(new URL('format-1.db.gz', import.meta.url))));
  const { play, combatant } = await openGame({ db });

  expect(await combatant('Bran')).toMatchObject({ hp: { Chest: 5 }, weapons: [{ name: 'Bow', loaded: 0 }] });
  expect((await play('/log')).data.entries).toHaveLength(8);
  expect((await play('/log shot:8')).text).toContain('Bran shoots at Orc 1');

  const { data } = await play('/encounter status', 'press #8 Orc 1: No defense');
  expect(data.shots[0].hits).toMatchObject([{ location: 'Head', damage: null }]);
  expect((await combatant('Orc 1')).hp.Head).toBe(3);

  await play('/undo shot:6');
  expect((await combatant('Bran')).hp.Chest).toBe(7);
  expect((await play('/encounter end', '/verify')).data.verified).toBe(true);
});
