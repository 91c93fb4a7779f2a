import { expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

const MELEE = 'target:Goblin (small, AC 13) near:Grok (AC 12), Thok (AC 12, back) bonus:3 damage:4';
const OGRE = 'target:Goblin (small, AC 13) near:Giant (huge, AC 10)';

it.each([
  [`${MELEE} roll:6 8`, 'Thok', 8, 'stray'],
  [`${MELEE} roll:6, 7`, 'Thok', 8, 'miss'],
  [`${MELEE} roll:4; 9`, 'Grok', 9, 'stray'],
  [`${MELEE} roll:9 10`, 'Goblin', 10, 'hit'],
  [`${MELEE} roll:10 1`, 'Goblin', 10, 'fumble'],
  [`${MELEE} cover:4 roll:10 13`, 'Goblin', 14, 'miss'],
  [`${MELEE} cover:-4 roll:1 9`, 'Grok', 9, 'stray'],
  [`${MELEE} precision:true roll:13`, 'Goblin', 14, 'miss'],
  [`${MELEE} precision:true style:1 roll:12`, 'Goblin', 12, 'hit'],
  [`${MELEE} style:1 roll:1 12`, 'Grok', 9, 'stray'],
  [`${MELEE} style:2 roll:10`, 'Goblin', 10, 'hit'],
  [`${MELEE} style:2 precision:false roll:1 10`, 'Grok', 9, 'stray'],
  [`${OGRE} roll:10`, 'Giant', 10, 'stray'],
  [`${OGRE} precision:true roll:17`, 'Goblin', 17, 'hit'],
  [`${OGRE} overbear:true roll:9 13`, 'Goblin', 13, 'hit'],
  ['target:Goblin ac:13 precision:true roll:13', 'Goblin', 13, 'hit'],
  ['target:Goblin (back) ac:13 roll:12', 'Goblin', 12, 'hit'],
  ['target:Goblin ac:13 distance:900 weapon:dagger roll:13', 'Goblin', 13, 'hit'],
  ['target:Goblin size:Small near:Bran (AC 10) roll:4 10', 'Bran', 10, 'stray'],
  ['target:Goblin (AC -2) thac0:15 roll:17', 'Goblin', 17, 'hit'],
  ['target:Goblin (small) near:Bran, Cora roll:5 19', 'Cora', null, 'unknown'],
  ['target:Goblin roll:20', 'Goblin', null, 'hit'],
  ['target:Goblin roll:1', 'Goblin', null, 'fumble'],
])('/shoot %s attacks %s, needs %s and is a %s', async (options, victim, needed, outcome) => {
  const { play } = await openGame();
  const { data } = await play(`/shoot ${options}`);
  expect(data.shots).toMatchObject([{ target: 'Goblin', victim, needed, outcome }]);
});

it('gives its data', async () => {
  const { play } = await openGame();
  const { data } = await play(`/shoot ${MELEE} roll:6 20`);
  const shot = { roll: 20, critical: true, effects: 0, hits: [{ location: null, damage: 4 }] };
  expect(data).toMatchObject({ fired: 1, waiting: [], shots: [shot] });
  expect((await play(`/shoot ${MELEE} roll:6 2`)).data.shots).toMatchObject([{ critical: false, hits: [] }]);
});

it('says which way AC runs', async () => {
  const { play } = await openGame();
  expect((await play('/shoot target:Goblin ac:5 roll:10')).text).toMatch(/higher|ascending/i);
  expect((await play('/shoot target:Goblin ac:5 thac0:20 roll:10')).text).toMatch(/lower|descending/i);
});

it('rolls the damage of a grenade that misses, lists the melee and wounds nobody', async () => {
  const { play, combatant } = await openGame();
  await play('/encounter start rules:d20', '/combatant add name:Ann', '/combatant add name:Orc hp:50 ac:15');
  const { text, data } = await play(
    '/shoot shooter:Ann target:Orc near:Bran, Cora weapon:grenade damage:47 precision:true roll:2',
  );
  expect(data.shots).toMatchObject([{ outcome: 'miss', hits: [] }]);
  for (const word of ['47', 'Bran', 'Cora']) expect(text).toContain(word);
  expect((await combatant('Orc')).hp).toEqual({ total: 50 });
});

it('takes damage off one pool, without asking or counting arrows', async () => {
  const { play, refusal, combatant } = await openGame();
  await play(
    '/encounter start rules:thac0',
    '/combatant add name:Ann weapon:bow bonus:1',
    '/combatant add name:Orc hp:8 ac:6',
    '/combatant add name:Ghost hp:8',
  );
  const { data } = await play('/shoot shooter:Ann target:Orc damage:4 roll:13');
  expect(data).toMatchObject({ waiting: [], shots: [{ needed: 13, outcome: 'hit' }] });
  expect(await combatant('Orc')).toMatchObject({ hp: { total: 4 }, conditions: [] });
  await play('/shoot shooter:Ann target:Orc damage:4 roll:20');
  expect(await combatant('Orc')).toMatchObject({ hp: { total: 0 }, conditions: ['out'] });
  await refusal('/shoot shooter:Orc target:Ann');
  await play('/combatant hp name:Orc change:1');
  expect((await combatant('Orc')).conditions).toEqual([]);

  await play('/shoot shooter:Ann target:Ghost damage:4 roll:19');
  expect((await combatant('Ghost')).hp).toEqual({ total: 8 });
  await play('/shoot shooter:Ann target:Ghost damage:4 roll:20');
  expect((await combatant('Ghost')).hp).toEqual({ total: 4 });
});

it.each([
  '/burst shooter:Ann target:Orc',
  '/fullauto shooter:Ann targets:Orc rounds:5',
  '/shoot shooter:Ann target:Orc skill:65',
  '/shoot shooter:Ann target:Orc cover:legs',
])('a d20 encounter refuses %s', async (line) => {
  const { play, refusal } = await openGame();
  await play('/encounter start rules:d20', '/combatant add name:Ann weapon:smg');
  expect(await refusal(line)).toMatch(/d20/);
});
