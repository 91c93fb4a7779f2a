import { expect, test } from 'vitest';
import { openWith } from './fixtures.ts';

const withNames = (...names) =>
  openWith(['/encounter start', ...names.map((name) => `/combatant add name:${name} player:Ann`)]);

/** A combatant is asked to defend, and a stranger never is. */
const shoot = (target) => `/shoot target:${target} skill:65 roll:30`;

test.each([
  ['D’Arcy', "d'arcy"],
  ["D'Arcy", 'D’ARCY'],
  ['Éowyn', 'eowyn'],
  ['Orc 1', 'orc1'],
  ['Old Tom', 'old    tom'],
  ['Hobgoblin', 'hob'],
  ['Борис', 'борис'],
  ['🐉', '🐉'],
  ['constructor', 'Constructor'],
  ['__proto__', '__proto__'],
])('%s answers to %s', async (name, typed) => {
  const { play } = await withNames(name);
  expect((await play(shoot(typed))).data.waiting).toEqual([name]);
});

test('one name inside another: an exact match wins, and a shared prefix is asked about', async () => {
  const { play, refusal } = await withNames('Orc 12', 'Orc 1');
  expect((await play(shoot('Orc 1'))).data.waiting).toEqual(['Orc 1']);
  expect(await refusal(shoot('Orc'))).toMatch(/Orc 12.*Orc 1\b/);
});

test.each(['Bram', 'Barn', 'Brann', 'Hobgoblun', 'Hubgoblun'])('%s is a slip', async (typed) => {
  const { play, refusal } = await withNames('Bran', 'Hobgoblin');
  expect(await refusal(shoot(typed))).toMatch(/did you mean (Bran|Hobgoblin)/i);
  expect((await play(shoot(`${typed} (stranger)`))).data).toMatchObject({
    waiting: [],
    shots: [{ victim: typed }],
  });
});

test.each(['Brom', 'Hubgublun', 'Bran (stranger)'])(
  '%s is a stranger, and wounds no sheet',
  async (typed) => {
    const { play, status } = await withNames('Bran', 'Hobgoblin');
    const before = await status();
    expect((await play(`${shoot(typed)} damage:3`)).data).toMatchObject({
      waiting: [],
      shots: [{ hits: [{ damage: 3 }] }],
    });
    expect(await status()).toEqual(before);
  },
);

test('a name loses its commas, semicolons and brackets, and the reply says so', async () => {
  const { play, names } = await withNames('Bran');
  expect((await play('/combatant add name:Grok, Jr; (the) [Bold]')).text).toMatch(/commas/);
  expect(await names()).toContain('Grok Jr the Bold');
  expect((await play('/combatant edit name:Bran rename:Bran, the Bold')).text).toMatch(/commas/);
});

test('two combatants never answer to one name', async () => {
  const { play, refusal, names } = await withNames('Éowyn', 'Orc 2');
  await refusal('/combatant add name:eowyn');
  await refusal('/combatant edit name:Orc 2 rename:EOWYN');
  await play('/combatant add name:Orc count:2');
  expect((await names()).toSorted()).toEqual(['Orc 1', 'Orc 2', 'Orc 3', 'Éowyn']);
});

test('a list is split at commas and semicolons, and its items may be teams', async () => {
  const { play, names } = await withNames('Bran', 'Cora', 'Dag');
  await play('/combatant add name:Orc count:3', '/combatant remove name:bran;ENEMIES , co,');
  expect(await names()).toEqual(['Dag']);
});
