import { expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

it.each([
  'Goblin (small, AC 13)',
  'Goblin(AC13,SMALL)',
  'Goblin [ ac 13 ; Small ]',
  'Goblin (small) (AC: 13)',
  'Goblin (small AC 13)',
  'Goblin (size small, ac=13',
])('“%s” is Small with AC 13', async (target) => {
  const { play } = await openGame();
  // Only a Small target beside one Medium makes a d6.
  const { data } = await play(`/shoot target:"${target}" near:Bran roll:5 13`);
  expect(data.shots).toMatchObject([{ victim: 'Goblin', needed: 13, outcome: 'hit' }]);
});

it.each([
  'Goblin (SIZ 8, 50 m)',
  'Goblin (50m, siz8)',
  'Goblin (SIZ 8 165 ft)',
  'Goblin (40,5 m; size 8)',
  'Goblin size:8 distance:55 yd',
  'Goblin size:SIZ 8 distance:50 Meters',
  'Goblin (SIZ 8, 50 m) size:30 distance:5',
])('“%s” is SIZ 8 between 41 and 60 m', async (target) => {
  const { play } = await openGame();
  expect((await play(`/shoot skill:65 target:${target}`)).data.shots).toMatchObject([{ needed: 33 }]);
});

it.each([
  ['5', 5],
  ['05', 5],
  ['00', 100],
  ['100', 100],
])('the roll “%s” is %i', async (typed, roll) => {
  const { play } = await openGame();
  expect((await play(`/shoot target:Goblin skill:65 roll:${typed}`)).data.shots).toMatchObject([{ roll }]);
});

it('rolls the dice that were left out', async () => {
  const { play } = await openGame();
  const [shot] = (await play('/shoot target:Goblin near:Bran roll:1')).data.shots;
  expect(shot).toMatchObject({ victim: 'Bran', roll: expect.any(Number) });
});

it.each([
  ['skill:65 roll:0', /“0”/],
  ['skill:65 roll:101', /101/],
  ['skill:65 roll:4.5', /4\.5/],
  ['skill:65 roll:30 40', /2 rolls/],
  ['roll:21', /d20/],
  ['near:Bran roll:5 10', /d4/],
  ['skill:65 distance:far', /far/],
  ['skill:65 cover:wall', /wall/],
  ['skill:65 size:small', /SIZ/],
  ['skill:65 damage:2d', /2d/],
  ['skill:65 weapon:catapult', /catapult/],
  ['skill:65 effects:choose location (tail)', /tail/],
  ['near:Bran (sleepy)', /sleepy/],
  ['skill:65 bonus:3', /d100.*d20/s],
  ['crowd:edge', /skill/],
])('%s is refused with its cause', async (options, cause) => {
  const { refusal } = await openGame();
  expect(await refusal(`/shoot target:Goblin ${options}`)).toMatch(cause);
});
