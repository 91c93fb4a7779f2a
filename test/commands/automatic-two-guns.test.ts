import { expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

it.each([
  ['/shoot target:A weapon:pistol offhand:machine pistol', 2, [44, 44]],
  ['/shoot target:A weapon:pistol offhand:pistol distance:30', 2, [13, 13]],
  ['/shoot target:A weapon:pistol offhand:smg', 2, [33, 33]],
  ['/shoot target:A weapon:carbine offhand:smg', 2, [33, 33]],
  ['/shoot target:A (SIZ 30) weapon:smg offhand:pistol distance:50 aim:true', 2, [33, 13]],
  ['/burst target:A weapon:smg offhand:smg', 6, [13, 13]],
  ['/fullauto targets:A, B weapon:machine pistol offhand:machine pistol rounds:5', 10, [13, 13, 13, 13]],
])('%s spends %i and needs %j', async (line, fired, needed) => {
  const { play } = await openGame();
  const { data } = await play(`${line} skill:65`);
  expect([data.fired, data.shots.map((shot) => shot.needed)]).toEqual([fired, needed]);
});

it.each([
  ['/shoot target:A weapon:pistol offhand:rifle', /pistols/],
  ['/shoot target:A weapon:bow offhand:pistol', /pistols/],
  ['/burst target:A weapon:smg offhand:pistol', /burst/],
  ['/shoot target:A (SIZ 200) weapon:pistol offhand:machine pistol distance:101', /100 m/],
  ['/shoot target:A weapon:smg offhand:pistol distance:30', /Hopeless/],
  ['/shoot target:A weapon:pistol offhand:smg distance:30', /Hopeless/],
])('refuses %s', async (line, reason) => {
  const { refusal } = await openGame();
  expect(await refusal(`${line} skill:65`)).toMatch(reason);
});

it('gives each gun its own skill, rolls, first round and ammunition, the main gun first', async () => {
  const { play, refusal, combatant } = await openGame();
  await play(
    '/encounter start',
    '/combatant add name:Gunner skill:60 weapon:pistol',
    '/weapon give who:Gunner weapon:machine pistol skill:90',
  );
  const both = '/shoot target:A weapon:pistol offhand:machine pistol';
  expect((await play(`${both} roll:40 6`)).data.shots).toMatchObject([
    { needed: 40, roll: 40, effects: 1 },
    { needed: 60, roll: 6, effects: 2 },
  ]);
  await play(`${both} roll:90 99`);
  expect(await refusal(both)).toMatch(/Machine Pistol.*jammed/);
  expect((await combatant('Gunner')).weapons).toMatchObject([{ loaded: 13 }, { loaded: 18 }]);
});
