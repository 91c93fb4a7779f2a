import { describe, expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

const SHOOT = '/shoot shooter:Ann target:Orc';

async function field(rules, ...lines) {
  const game = await openGame();
  const sheet = rules === 'd100' ? 'skill:65' : 'ac:10';
  const joining = ['Ann', 'Orc', 'Bran', 'Cora'].map((name) => `/combatant add name:${name} ${sheet}`);
  await game.play(`/encounter start rules:${rules}`, ...joining, ...lines);
  return game;
}

const at = (squares) =>
  `/map place who:${['Ann', 'Orc', 'Bran', 'Cora'].slice(0, squares.split(',').length).join()} at:${squares}`;
const facing = (name, point) => `/map place who:${name} facing:${point}`;
const MELEE = '/melee who:Orc, Bran';
const OUT = '/combatant condition name:Bran add:out';

describe('under d100, a roll of 50 at skill 65', () => {
  it.each([
    ['alone on the map', [at('A1, H1')], '', 65, 'Orc'],
    ['19.5 m apart', [at('A1, N1')], '', 65, 'Orc'],
    ['21 m apart', [at('A1, O1')], '', 44, null],
    ['in squares of 3 m', ['/encounter settings square:3 m', at('A1, H1')], '', 44, null],
    ['a typed distance over the map', [at('A1, O1')], 'distance:5', 65, 'Orc'],
    ['someone at the target’s corner', [at('A1, H1, I2')], '', 44, 'Bran'],
    ['someone two squares off', [at('A1, H1, J1')], '', 65, 'Orc'],
    ['someone on the line', [at('A1, H1, C1')], '', 33, 'Bran'],
    ['someone whose corner is grazed', [at('A1, H8, C2')], '', 65, 'Orc'],
    ['someone large who reaches the line', [at('A3, H3, C2'), '/map place who:Bran span:2'], '', 33, 'Bran'],
    ['someone out on the line', [at('A1, H1, C1'), OUT], '', 65, 'Orc'],
    ['a neighbor in squares of 2 m', ['/encounter settings square:2 m', at('A1, H1, H2')], '', 65, 'Orc'],
    ['a shooter beside the target', [at('A1, B1')], '', 65, 'Orc'],
    ['a typed crowd over the map', [at('A1, H1, C1')], 'crowd:edge', 44, 'Bran'],
    ['typed bystanders over the map', [at('A1, H1, C1')], 'near:Cora', 44, 'Cora'],
    ['near:none over the map', [at('A1, H1, C1')], 'near:none', 65, 'Orc'],
    ['a target half left', [at('A1, H1'), facing('Ann', 'se')], '', 65, 'Orc'],
    ['a target to the side', [at('A1, H1'), facing('Ann', 's')], '', 44, null],
    ['a typed arc over the map', [at('A1, H1'), facing('Ann', 'w')], 'facing:front', 65, 'Orc'],
    ['a melee', [MELEE], '', 44, 'Bran'],
    ['a melee with the shooter', ['/melee who:Orc, Ann'], '', 65, 'Orc'],
    ['a melee with someone out', [MELEE, OUT], '', 65, 'Orc'],
    ['a melee that was left', [MELEE, '/melee who:Bran leave:true'], '', 65, 'Orc'],
    ['melees that merged', ['/melee who:Orc, Ann', '/melee who:Ann, Cora'], '', 44, 'Cora'],
    ['another melee', ['/melee who:Bran, Cora'], '', 65, 'Orc'],
    ['typed bystanders over a melee', [MELEE], 'near:Cora, Ann', 44, 'Cora'],
    ['near:none over a melee', [MELEE], 'near:none', 65, 'Orc'],
    ['the map over a melee', [MELEE, at('A1, H1')], '', 65, 'Orc'],
    ['a melee, with the shooter off the map', [MELEE, '/map place who:Orc at:H1'], '', 44, 'Bran'],
    ['the last typed distance', [`${SHOOT} distance:30 roll:90`], '', 44, null],
    ['the map over the last typed distance', [`${SHOOT} distance:30 roll:90`, at('A1, H1')], '', 65, 'Orc'],
    ['a distance to another', ['/shoot shooter:Ann target:Bran distance:30 roll:90'], '', 65, 'Orc'],
  ])('with %s', async (_, lines, options, needed, victim) => {
    const { play } = await field('d100', ...lines);
    expect((await play(`${SHOOT} roll:50 ${options}`)).data.shots).toMatchObject([{ needed, victim }]);
  });
});

it('refuses a d100 shot into the back arc', async () => {
  const { refusal } = await field('d100', at('A1, H1'), facing('Ann', 'sw'));
  expect(await refusal(SHOOT)).toMatch(/behind|back/);
});

it('does not count the targets of a spray as each other’s crowd', async () => {
  const { play } = await field('d100', at('A1, H1, G1'));
  const { data } = await play('/fullauto shooter:Ann targets:Orc, Bran rounds:4 roll:40 40');
  const clear = { needed: 33, outcome: 'miss' };
  expect(data.shots).toMatchObject([clear, clear]);
});

describe('under d20, against AC 10', () => {
  it.each([
    ['someone near', [at('A1, H1, I2')], '2 10', 'Bran', 10],
    ['someone near, and a high face', [at('A1, H1, I2')], '3 10', 'Orc', 10],
    ['someone only on the line', [at('A1, H1, C1')], '10', 'Orc', 10],
    ['someone near who is out', [at('A1, H1, I2'), OUT], '10', 'Orc', 10],
    ['the target’s back turned', [at('A1, H1'), facing('Orc', 'se')], '10', 'Orc', 9],
    ['the target’s side turned', [at('A1, H1'), facing('Orc', 's')], '10', 'Orc', 10],
    ['a bystander’s back turned', [at('A1, H1, G1'), facing('Bran', 'e')], '1 10', 'Bran', 9],
    ['the shooter facing away', [at('A1, H1'), facing('Ann', 'w')], '10', 'Orc', 10],
    ['a bystander in cover', [MELEE, '/combatant condition name:Bran cover:4'], '1 10', 'Bran', 14],
    ['a melee of three', ['/melee who:Orc, Bran, Cora, Ann'], '3 10', 'Cora', 10],
    ['an enormous member', [MELEE, '/combatant edit name:Bran size:gigantic'], '10', 'Bran', 10],
    ['two levels of Precision', [MELEE, '/combatant edit name:Ann style:2'], '10', 'Orc', 10],
  ])('with %s', async (_, lines, roll, victim, needed) => {
    const { play } = await field('d20', ...lines);
    expect((await play(`${SHOOT} roll:${roll}`)).data.shots).toMatchObject([{ victim, needed, roll: 10 }]);
  });
});
