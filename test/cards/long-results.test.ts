import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { itemsOf, openWith, pingsOf } from '../encounter/fixtures.ts';

const NAMES = Array.from({ length: 20 }, (_, n) => `T${n + 10}`.padEnd(40, 'x'));
const spray = (roll) =>
  `/fullauto targets:${NAMES.join(', ')} rounds:100 shooter:Gunner skill:90 damage:4d6+2 roll:${`${roll} `.repeat(20)}`;
const recruits = NAMES.map(
  (name, n) => `/combatant add name:${name} player:P${n} evade:40 endurance:40 armor:1`,
);

const wholeOf = ({ text, files }, folder) =>
  [text, ...files.map((name) => readFileSync(join(folder, name), 'utf8'))].join('\n');
const missingFrom = (text) => NAMES.filter((name) => !text.includes(name));

test('100 rounds at 20 strangers with long names arrive, whole or with the rest attached', async () => {
  const { play, folder } = await openWith([]);
  expect(missingFrom(wholeOf(await play(spray(20)), folder))).toEqual([]);
});

test('20 combatants are each pinged and can each answer, and every wound is told', async () => {
  const { play, folder } = await openWith(['/encounter start', ...recruits]);
  const fired = await play(spray(20));
  expect([pingsOf(fired).length, missingFrom(itemsOf(fired).join())]).toEqual([20, []]);
  let last;
  for (const [n, name] of NAMES.entries()) last = await play(`as P${n}`, `pick Who takes: ${name}`);
  expect(last.data.waiting).toEqual([]);
  const whole = wholeOf(last, folder);
  expect(NAMES.filter((name) => !new RegExp(`${name}.*wound`).test(whole))).toEqual([]);
  await play('as GM', '/log', '/encounter status', '/undo');
});

test('20 fumbles at once can each be picked from the newest card', async () => {
  const { play } = await openWith(['/encounter start', ...recruits]);
  let reply = await play(spray('00'));
  for (let left = 20; left > 0; left--) {
    expect(reply.data.waiting).toHaveLength(left);
    reply = await play('pick Accidental Injury');
  }
});
