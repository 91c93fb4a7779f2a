import { expect, test } from 'vitest';
import { endEncounter } from '../../src/encounter/actions/lifecycle.ts';
import { attack } from '../../src/encounter/attack/fire.ts';
import { blankEncounter, decide } from '../../src/encounter/decide.ts';
import { numbered, openFight, openWith, requestBy } from './fixtures.ts';

const list = (length) => numbered(length, 'Rat').join(', ');
const times = (length, line) => Array.from({ length }, (_, n) => line(n));

test.each<[string, number, (amount: number) => string]>([
  ['a combatant’s name', 40, (n) => `/combatant add name:${'x'.repeat(n)}`],
  ['a name in emoji', 40, (n) => `/combatant add name:${'🏹'.repeat(n)}`],
  ['a new name', 40, (n) => `/combatant edit name:Orc rename:${'x'.repeat(n)}`],
  ['a stranger’s name', 40, (n) => `/shoot target:${'x'.repeat(n)}`],
  ['a weapon’s name', 40, (n) => `/weapon define name:${'x'.repeat(n)} like:Bow`],
  ['a team’s name', 40, (n) => `/combatant edit name:Orc team:${'x'.repeat(n)}`],
  ['a note', 300, (n) => `/shoot target:Rat note:${'*'.repeat(n)}`],
  ['a blow’s note', 300, (n) => `/hit target:Orc damage:1 note:${'*'.repeat(n)}`],
  ['targets', 20, (n) => `/fullauto targets:${list(n)} rounds:40 weapon:Machine Gun`],
  ['rounds', 100, (n) => `/fullauto targets:Rat rounds:${n} shooter:Gunner skill:60`],
  ['bystanders', 25, (n) => `/shoot target:Bran near:${list(n)}`],
  ['damage dice', 50, (n) => `/shoot target:Rat roll:30 effects:impale damage:${n}d6`],
  ['a blow’s dice', 50, (n) => `/hit target:Orc damage:${n}d6`],
  ['a weapon’s dice', 50, (n) => `/weapon define name:Zapper damage:${n}d6`],
  ['dice in a roll', 1000, (n) => `/roll dice:500d6; ${n - 500}d6`],
  ['a number', 1_000_000, (n) => `/roll dice:d${n}`],
  ['a roll’s length', 500, (n) => `/roll dice:${'d6 # '.padEnd(n, 'x')}`],
  ['nesting', 20, (n) => `/roll dice:${'('.repeat(n)}d6${')'.repeat(n)}`],
  ['repeats', 20, (n) => `/roll dice:${n}#d6`],
  ['rows', 100, (n) => `/map place who:Bran at:A${n}`],
  ['columns', 100, (n) => `/map place who:Bran at:${n > 100 ? 'CW' : 'CV'}1`],
  ['a span at the edge', 100, (n) => `/map place who:Bran at:A${n - 2} span:3`],
  ['combatants', 200, (n) => `/combatant add name:Rat count:${n - 3}`],
])('%s: up to %i works, and one more is refused by name', async (_, limit, line) => {
  const { play, refusal } = await openFight();
  expect((await refusal(line(limit + 1))).replaceAll(',', '')).toContain(String(limit));
  await play(line(limit));
});

test('numbered names stay within 40 characters', async () => {
  const { names } = await openWith(['/encounter start', `/combatant add name:${'x'.repeat(40)} count:200`]);
  expect(new Set((await names()).filter((name) => name.length <= 40)).size).toBe(200);
});

test('100 weapons of its own can be listed and changed, and one more is refused', async () => {
  const { play, refusal } = await openWith([
    '/encounter start',
    ...times(100, (n) => `/weapon define name:${`${n}`.padEnd(40, '*')} like:SMG`),
  ]);
  expect(await refusal('/weapon define name:Zapper like:SMG')).toContain('100');
  await play(`/weapon define name:${'7'.padEnd(40, '*')} damage:2d6`, '/weapon list');
});

test('100 attacks can wait, and one more is refused until one is settled', async () => {
  const { play, refusal } = await openFight();
  await play(...times(100, () => '/shoot target:Bran roll:30'), '/encounter status');
  expect(await refusal('/shoot target:Bran roll:30')).toContain('100');
  await play('/resolve shot:5', '/shoot target:Cora roll:30');
});

test('the log takes 100,000 entries, and a full one can still be ended', async () => {
  const shoot = (scene) => attack(scene, { target: 'Rat', mode: 'single' });
  const after = (length, action): Promise<any> =>
    decide(
      { ...blankEncounter('id', 'd20', '00'.repeat(32)), length },
      requestBy('GM', {}),
      action,
      {} as any,
    );
  expect((await after(99_999, shoot)).entry.number).toBe(100_000);
  expect((await after(100_000, shoot)).reason).toContain('100,000');
  expect((await after(100_000, endEncounter)).encounter.charter.ended).toBe(true);
});
