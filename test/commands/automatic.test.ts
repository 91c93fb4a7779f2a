import { expect, it } from 'vitest';
import { facesOf } from '../support/dice.ts';
import { openGame } from '../support/game.ts';

/** The numbers of rounds that struck with the first attack roll, over many tries. */
async function strikes(line) {
  const { play } = await openGame();
  const seen = new Set<number>();
  for (let tries = 0; tries < 60; tries++) seen.add((await play(line)).data.shots[0].hits.length);
  return [...seen].sort((a, b) => a - b);
}

it.each([
  ['/burst target:A', 3, [44], 3],
  ['/burst target:A rounds:5', 5, [44], 5],
  ['/burst target:A weapon:machine gun', 5, [44], 5],
  ['/burst target:A weapon:smg rounds:2', 2, [44], 2],
  ['/fullauto targets:A, B, C, D, E, F rounds:15', 15, Array(6).fill(33), 2],
  ['/fullauto targets:A; B; C; D rounds:14', 14, Array(4).fill(33), 3],
  ['/fullauto targets:A, B rounds:2', 2, [33, 33], 1],
])('%s spends %i, needs %j and strikes with 1d%i', async (line, fired, needed, sides) => {
  const { play } = await openGame();
  const { data } = await play(`${line} skill:65`);
  expect([data.fired, data.shots.map((shot) => shot.needed)]).toEqual([fired, needed]);
  expect(await strikes(`${line} skill:65 roll:20`)).toEqual(facesOf(sides));
});

it('strays with as many rounds as it hits with', async () => {
  expect(await strikes('/burst target:A near:Bran skill:65 roll:40')).toEqual([1, 2, 3]);
});

it('gives effects only to the first roll that hits its target', async () => {
  const { play } = await openGame();
  const { data } = await play('/fullauto targets:A, B (edge), C, D rounds:8 skill:65 roll:90, 20, 20, 1');
  expect(data.shots).toMatchObject([
    { outcome: 'miss', effects: 0 },
    { outcome: 'stray', effects: 0, needed: 13 },
    { outcome: 'hit', effects: 1 },
    { outcome: 'hit', effects: 0, critical: true },
  ]);
});

it('sets targets apart by their notes, and gives a Hopeless one its share and no roll', async () => {
  const { play } = await openGame();
  const { data } = await play(
    '/fullauto targets:A (clear), B (30 m), C, D (SIZ 30) crowd:edge rounds:4 skill:65 roll:10 11 12',
  );
  expect(data.fired).toBe(4);
  expect(data.shots).toMatchObject([
    { needed: 33, roll: 10 },
    { needed: null, roll: null, outcome: 'miss', victim: null, hits: [] },
    { needed: 13, roll: 11 },
    { needed: 33, roll: 12 },
  ]);
});

it('counts an unnamed weapon as a firearm only in automatic fire', async () => {
  const { play } = await openGame();
  expect((await play('/burst target:A skill:65 roll:00')).text).toMatch(/jam/i);
  expect((await play('/shoot target:A skill:65 roll:00')).text).not.toMatch(/jam/i);
});

it.each([
  ['/burst target:A weapon:rifle', /burst/],
  ['/burst target:A weapon:smg rounds:4', /3 rounds/],
  ['/burst target:A, B', /fullauto/],
  ['/fullauto targets:A weapon:pistol rounds:3', /full auto/],
  ['/fullauto targets:A weapon:smg rounds:21', /20 rounds/],
  ['/fullauto targets:A, B, C rounds:2', /3 rounds/],
  ['/fullauto targets:A, B rounds:4 crowd:through', /Hopeless/],
  ['/fullauto targets:A, B (201 m) weapon:smg rounds:4', /200 m/],
  ['/fullauto targets:A, B rounds:4 facing:back', /behind|back/],
])('refuses %s', async (line, reason) => {
  const { refusal } = await openGame();
  expect(await refusal(`${line} skill:65`)).toMatch(reason);
});

it('refuses a spray of more than is loaded, and bursts with what is left', async () => {
  const { play, refusal, combatant } = await openGame();
  await play('/encounter start', '/combatant add name:Gunner skill:65 weapon:smg');
  await play('/fullauto targets:A, B, C rounds:20 roll:90 90 90', '/fullauto targets:A rounds:8 roll:90');
  expect(await refusal('/fullauto targets:A rounds:3')).toMatch(/2 rounds/);
  expect((await play('/burst target:A roll:90')).data.fired).toBe(2);
  expect((await combatant('Gunner')).weapons).toMatchObject([{ loaded: 0 }]);
});
