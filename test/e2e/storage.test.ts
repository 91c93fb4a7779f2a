import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { place } from '../support/discord/server.ts';
import { audit } from './audit.ts';
import { cardOf, refusalOf, standingOf, titleOf, wordsOf } from './cards.ts';
import { ownStage } from './harness.ts';
import type { Stage } from './stage.ts';

/** Keeps the bot from writing, and returns the remedy. */
type Trouble = (stage: Stage) => () => void;

const lock: Trouble = ({ database }) => {
  const rival = new DatabaseSync(database, { timeout: 10_000 });
  rival.exec('begin immediate');
  return () => rival.close();
};

/** The kernel lets the write-ahead log grow by less than a commit, so each is cut off part of the way. */
const fill: Trouble = ({ database, bot }) => {
  const limit = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${bot.pid}`, `--fsize=${bytes}:`]);
  limit(statSync(`${database}-wal`).size + 1500);
  return () => limit('unlimited');
};

// Only Linux can change the limits of a running process.
const canFill = !spawnSync('prlimit', ['--version']).error;

test.for([
  { name: 'a locked database', trouble: lock, possible: true },
  { name: 'a full disk', trouble: fill, possible: canFill },
])(
  '$name gives a private error and changes nothing, and the bot recovers',
  async ({ trouble, possible }, { skip }) => {
    skip(!possible);
    const stage = await ownStage();
    await stage.start();
    const { gm, ann } = stage.seats();
    const elsewhere = stage.seats(place()).gm;
    const shot = { shooter: 'Bran', target: 'Orc', roll: 20, damage: 2, effects: 'none' };
    await gm.play('encounter start');
    await gm.play('combatant add', { name: 'Orc', evade: 40 });
    await ann.play('combatant add', { name: 'Bran', skill: 80, weapon: 'Pistol' });
    const asked = await gm.play('shoot', shot);
    const status = async () => wordsOf(await ann.play('encounter status'));
    const [seen, saved] = [await status(), await stage.saved()];

    const remedy = trouble(stage);
    const attempts = [
      gm.press(asked, 'No defense'),
      gm.type('shoot', shot),
      gm.type('undo'),
      gm.type('encounter end'),
      elsewhere.type('encounter start'),
    ];
    for (const attempt of attempts) expect(await refusalOf(attempt)).toMatch(/database.*nothing changed/i);
    expect(await status()).toBe(seen);
    expect(titleOf(await elsewhere.play('shoot', { target: 'Elk', skill: 60, roll: 20 }))).toMatch(
      /Hit on Elk/,
    );
    remedy();

    expect(await stage.saved()).toEqual(saved);
    expect(titleOf(await cardOf(gm.press(asked, 'No defense')))).toMatch(/Hit on Orc.*\b2 damage/);
    await elsewhere.play('encounter start');
    await stage.restart();
    const after = await ann.play('encounter status');
    expect(standingOf(after, 'Bran')).toContain('14/15');
    expect(standingOf(after, 'Orc')).toMatch(/\d\/\d/);
    expect((await stage.saved()).length).toBe(saved.length + 1);
    audit(await stage.saved());
  },
);
