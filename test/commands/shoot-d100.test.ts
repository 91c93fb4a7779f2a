import { expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

const SHOOT = '/shoot target:Goblin skill:65';

it.each([
  ['near:Bran roll:44', 44, 'hit', 'Goblin'],
  ['near:Bran roll:45', 44, 'stray', 'Bran'],
  ['near:Bran roll:65', 44, 'stray', 'Bran'],
  ['near:Bran roll:66', 44, 'miss', null],
  ['near:Bran roll:00', 44, 'fumble', null],
  ['near:Bran distance:30 aim:true roll:45', 44, 'miss', null],
  ['near:Bran crowd:through roll:34', 33, 'stray', 'Bran'],
  ['near:Bran crowd:none roll:60', 65, 'hit', 'Goblin'],
  ['near:Goblin roll:60', 65, 'hit', 'Goblin'],
  ['crowd:edge roll:50', 44, 'stray', 'someone in the crowd'],
  ['facing:side roll:50', 44, 'miss', null],
  ['situation:very-easy roll:96', 130, 'miss', null],
  ['size:25 roll:95', 98, 'hit', 'Goblin'],
  ['weapon:pistol distance:30 roll:33', 33, 'hit', 'Goblin'],
  ['weapon:sniper distance:100 roll:65', 65, 'hit', 'Goblin'],
])('at skill 65, %s needs %i and is a %s on %s', async (options, needed, outcome, victim) => {
  const { play } = await openGame();
  const { data } = await play(`${SHOOT} ${options}`);
  expect(data.shots).toMatchObject([{ target: 'Goblin', needed, outcome, victim }]);
});

it.each([
  ['roll:30 damage:6', { roll: 30, critical: false, effects: 1, hits: [{ damage: 6 }] }],
  ['roll:7', { critical: true, effects: 2, hits: [{ location: expect.any(String), damage: null }] }],
  ['roll:50 near:Bran damage:6', { critical: false, effects: 0, hits: [{ damage: 6 }] }],
  ['roll:00 damage:6', { roll: 100, effects: 0, hits: [] }],
  ['roll:1 weapon:dagger distance:10 damage:7', { hits: [{ damage: 7 }] }],
  ['roll:1 weapon:dagger distance:11 damage:7', { hits: [{ damage: 4 }] }],
  ['roll:30 damage:7 cover:all 3', { hits: [{ damage: 4 }] }],
  ['roll:30 damage:7 cover:all', { hits: [{ damage: 0 }] }],
  ['roll:50 damage:7 cover:all near:Bran', { victim: 'Bran', hits: [{ damage: 7 }] }],
])('a stranger is settled at once: %s', async (options, shot) => {
  const { play } = await openGame();
  expect((await play(`${SHOOT} ${options}`)).data).toMatchObject({ fired: 1, waiting: [], shots: [shot] });
});

it('says what it assumed, and only that', async () => {
  const { play } = await openGame();
  expect((await play(SHOOT)).text).toMatch(/assumed.*10 m.*SIZ 13/i);
  expect((await play(`${SHOOT} distance:10 size:13`)).text).not.toMatch(/assumed/i);
});

it('tells a stranger what they may still roll', async () => {
  const { play } = await openGame();
  expect((await play(`${SHOOT} weapon:bow roll:30`)).text).toMatch(/Evade.*Parry/is);
  expect((await play(`${SHOOT} weapon:rifle roll:30`)).text).not.toMatch(/or Parry/i);
});

it.each([
  ['facing:back', /behind|back/],
  ['weapon:dagger distance:21', /20 m/],
  ['distance:100 crowd:through', /Hopeless.*100 m.*crowd/is],
])('refuses %s and spends nothing', async (options, reason) => {
  const { play, refusal, combatant } = await openGame();
  await play('/encounter start', '/combatant add name:Ann weapon:bow');
  expect(await refusal(`${SHOOT} ${options}`)).toMatch(reason);
  expect((await combatant('Ann')).weapons).toMatchObject([{ loaded: 1 }]);
});

it.each([
  ['grades:fifth', 'situation:herculean', 13],
  ['grades:tenth', 'situation:herculean', 7],
  ['grades:flat', 'situation:formidable', 25],
  ['stacking:add', 'distance:30 crowd:through', 13],
  ['stacking:hardest', 'distance:30 crowd:through', 33],
  ['firearm-steps:penalty', 'weapon:rifle', 65],
  ['firearm-steps:always', 'weapon:rifle', 98],
])('with the setting %s, %s needs %i', async (setting, options, needed) => {
  const { play, attempt } = await openGame();
  await play('/encounter start');
  await attempt(`/encounter settings ${setting}`);
  expect((await play(`${SHOOT} ${options}`)).data.shots).toMatchObject([{ needed }]);
});

it.each([
  ['bow', 11],
  ['light crossbow', 6],
])('a damage modifier of +5 brings 6 from a %s to %i', async (weapon, damage) => {
  const { play } = await openGame();
  await play('/encounter start', `/combatant add name:Ann weapon:${weapon} damage-modifier:+5`);
  expect((await play(`${SHOOT} damage:6 roll:30`)).data.shots).toMatchObject([{ hits: [{ damage }] }]);
});

it('takes the weapon’s own skill and scope, and the target’s SIZ, from the sheets', async () => {
  const { play } = await openGame();
  await play(
    '/encounter start',
    '/combatant add name:Ann skill:30',
    '/weapon give who:Ann weapon:rifle skill:60 scope:2',
    '/combatant add name:Troll size:25',
  );
  // +4 at 180 m and SIZ 25, less 1 for the rifle and 2 for the scope.
  const { data } = await play('/shoot shooter:Ann target:Troll distance:180 roll:90');
  expect(data.shots).toMatchObject([{ needed: 40 }]);
});
