import { expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

const MELEE = 'target:Goblin (small, AC 13) near:Grok (AC 12), Thok (AC 12, back) bonus:3';

it.each([
  ['target:Goblin skill:65', 0.65, {}, 0.35],
  ['target:Goblin skill:65 near:Bran, Cora', 0.44, { Bran: 0.105, Cora: 0.105 }, 0.35],
  ['target:Goblin skill:65 crowd:through', 0.33, { 'someone in the crowd': 0.32 }, 0.35],
  ['target:Goblin skill:65 near:Bran distance:30 aim:true', 0.44, { Bran: 0 }, 0.56],
  ['target:Goblin skill:65 near:Bran mode:burst', 0.33, { Bran: 0.11 }, 0.56],
  ['target:Goblin skill:120 near:Bran', 0.8, { Bran: 0.15 }, 0.05],
  ['target:Goblin skill:1', 0.05, {}, 0.95],
  ['target:Goblin skill:65 distance:200', 0, {}, 1],
  [MELEE, 0.11, { Grok: 0.24, Thok: 0.26 }, 0.39],
  [`${MELEE} precision:true`, 0.35, { Grok: 0, Thok: 0 }, 0.65],
  ['target:Goblin thac0:20 ac:-5', 0.05, {}, 0.95],
])('/odds %s', async (options, hit, strays, miss) => {
  const { play } = await openGame();
  const reply = await play(`/odds ${options}`);
  expect(reply).toMatchObject({ private: true, data: { shots: [{ target: 'Goblin', hit, miss }] } });
  expect(reply.data.shots[0].strays).toEqual(strays);
});

it('has only the shares of the melee die if an AC is unknown', async () => {
  const { play } = await openGame();
  const { data } = await play('/odds target:Goblin (small, AC 13) near:Bran, Cora');
  expect(data.shots).toEqual([{ target: 'Goblin', attacked: { Goblin: 0.2, Bran: 0.4, Cora: 0.4 } }]);
});

it('has an item for each attack roll', async () => {
  const { play } = await openGame();
  const { data } = await play('/odds target:A, B (30 m) mode:fullauto rounds:6 skill:65');
  expect(data.shots).toMatchObject([{ hit: 0.33 }, { hit: 0.13 }]);
});

it.each([
  [MELEE, [0.35]],
  ['target:Goblin skill:65 near:Bran weapon:bow', [0.65]],
  ['target:Goblin skill:65 near:Bran weapon:smg', [0.13, 0.33, 0.33, 0.44, 0.65]],
])('sets the alternatives beside %s', async (options, hits) => {
  const { play } = await openGame();
  const { alternatives } = (await play(`/odds ${options}`)).data;
  expect(alternatives.map(({ shots }) => shots[0].hit).sort((a, b) => a - b)).toEqual(hits);
});

it('spends nothing and remembers nothing', async () => {
  const { play, combatant } = await openGame();
  await play(
    '/encounter start',
    '/combatant add name:Ann skill:65 weapon:bow',
    '/odds target:Orc distance:90',
  );
  expect((await play('/odds target:Orc')).data.shots).toMatchObject([{ hit: 0.65 }]);
  expect((await combatant('Ann')).weapons).toMatchObject([{ loaded: 1 }]);
});

it('adds up bystanders of the same name', async () => {
  const { play } = await openGame();
  await play('/encounter start', '/combatant add name:Ann skill:65', '/combatant add name:Cora');
  const { data } = await play('/odds shooter:Ann target:Orc near:Cora, Cora (stranger)');
  expect(data.shots).toMatchObject([{ hit: 0.44, strays: { Cora: 0.21 }, miss: 0.35 }]);
});
