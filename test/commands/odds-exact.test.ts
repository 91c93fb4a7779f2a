import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { refused } from '../../src/common/refusal.ts';
import { attack } from '../../src/encounter/attack/fire.ts';
import { Encounters } from '../../src/encounter/service.ts';
import { accepted } from '../dice/loaded.ts';
import { facesOf, startingWith } from '../support/dice.ts';
import { openGame } from '../support/game.ts';

// `/odds` is typed at the table. The attack is then made in the same encounter with each face of its dice.

const RUNS = { seed: 4, numRuns: 60 };
const NAMES = ['Ann', 'Orc', 'Bran', 'Cora', 'Dov'];
const GM = {
  id: '1',
  user: { id: 'gm', name: 'GM' },
  managesServer: false,
  channelId: 'table',
  guildId: null,
  now: 0,
};

const oneOf = (...values: any[]) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const some = (model: object, requiredKeys: string[] = []): fc.Arbitrary<any> =>
  fc.record(model as any, { requiredKeys });
const forEveryone = (arbitrary: fc.Arbitrary<any>) => fc.tuple(...NAMES.map(() => arbitrary));
const typed = (options: object) =>
  Object.entries(options)
    .map(([name, value]) => `${name}:${value}`)
    .join(' ');

const square = fc.tuple(oneOf('A', 'B', 'C', 'D'), between(1, 4)).map((parts) => parts.join(''));
const surroundings = fc.oneof(
  fc.subarray(NAMES, { minLength: 2 }).map((names) => [`/melee who:${names.join()}`]),
  forEveryone(some({ at: square, facing: oneOf('n', 'se', 'w'), span: between(1, 2) }, ['at'])).map(
    (places) => places.map((place, index) => `/map place who:${NAMES[index]} ${typed(place)}`),
  ),
);

async function stage(start: string[], { sheets, around, order }) {
  const game = await openGame();
  const joining = sheets.map((sheet, index) => `/combatant add name:${NAMES[index]} ${typed(sheet)}`);
  await game.play(...start, ...joining, ...around);
  const odds = await game.attempt(`/odds shooter:Ann ${typed(order)}`);
  const silent = { debug() {}, info() {}, warn() {}, error() {} };
  const scene = accepted(await new Encounters(game.store, silent, () => '').look(GM));
  const shoot = (dice): any => attack({ ...scene, dice }, { shooter: 'Ann', mode: 'single', ...order });
  return { odds, shoot };
}

function add(chances: Record<string, number>, key: string, chance: number) {
  chances[key] = (chances[key] ?? 0) + chance;
}

const resultOf = ({ outcome, victim }) =>
  outcome === 'stray' ? victim.name : outcome === 'hit' ? 'hit' : 'miss';

const rounded = (chances: Record<string, number>) =>
  Object.fromEntries(
    Object.entries(chances).flatMap(([key, chance]) => (chance === 0 ? [] : [[key, chance.toFixed(10)]])),
  );

const stated = ({ hit, strays, miss }) => rounded({ hit, miss, ...strays });

/** Over the d100 and the victim die of one attack roll, with the rolls before it missing. */
function d100Chances(shoot, index: number, earlier: number[]) {
  const chances = {};
  const shotWith = (dice) => shoot(dice).event.attack.shots[index];
  for (const roll of facesOf(100)) {
    const dice = startingWith(...earlier, roll);
    const sides = shotWith(dice).victimRoll === null ? 1 : dice.sides[earlier.length + 1];
    for (const face of facesOf(sides))
      add(chances, resultOf(shotWith(startingWith(...earlier, roll, face))), 1 / (100 * sides));
  }
  return rounded(chances);
}

const d100 = fc.record({
  settings: fc.record({
    grades: oneOf('fifth', 'tenth', 'flat'),
    stacking: oneOf('add', 'hardest'),
    'firearm-steps': oneOf('penalty', 'always'),
  }),
  sheets: forEveryone(some({ skill: between(1, 160), size: between(8, 60) }, ['skill'])),
  around: surroundings,
  order: fc
    .tuple(
      oneOf(
        { target: 'Orc' },
        { target: 'Orc', weapon: 'bow' },
        { target: 'Orc', weapon: 'sniper' },
        { target: 'Orc', weapon: 'pistol', offhand: 'pistol' },
        { target: 'Orc', weapon: 'smg', mode: 'burst' },
        { target: 'Orc, Bran, Thug (60 m)', weapon: 'assault', mode: 'fullauto', rounds: 7 },
      ),
      some({ aim: fc.boolean(), situation: oneOf('very-easy', 'easy', 'hard') }),
      oneOf({}, {}, {}, { near: 'Cora, Eve, Fay' }, { crowd: 'through' }, { distance: '45' }),
    )
    .map((parts) => Object.assign({}, ...parts)),
});

it('equals the d100 attack over every face of its dice', async () => {
  const property = fc.asyncProperty(d100, async (situation) => {
    const settings = `/encounter settings square:2 ft ${typed(situation.settings)}`;
    const { odds, shoot } = await stage(['/encounter start', settings], situation);
    const trial = shoot(startingWith());
    fc.pre(!refused(trial));
    const { shots } = trial.event.attack;
    const misses = (index) => shots.slice(0, index).flatMap(({ roll }) => (roll === null ? [] : 96));
    expect(odds.data.shots.map(stated)).toEqual(
      shots.map((_, index) => d100Chances(shoot, index, misses(index))),
    );
  });
  await fc.assert(property, RUNS);
});

const d20 = fc.record({
  rules: oneOf('d20', 'thac0'),
  sheets: forEveryone(
    some(
      {
        ac: between(-2, 22),
        size: oneOf('small', 'medium', 'large', 'gargantuan'),
        bonus: between(-3, 12),
        style: between(0, 2),
      },
      ['ac'],
    ),
  ),
  around: surroundings,
  order: some(
    {
      target: oneOf('Orc', 'Orc (back)'),
      precision: oneOf(false, false, true),
      overbear: fc.boolean(),
      cover: oneOf('2', '-4'),
    },
    ['target'],
  ),
});

it('equals the d20 attack over every face of its dice', async () => {
  const property = fc.asyncProperty(d20, async (situation) => {
    const { odds, shoot } = await stage([`/encounter start rules:${situation.rules}`], situation);
    // With no weapon there is no damage, so these are the melee die, if any, and the to-hit die.
    const trial = startingWith();
    shoot(trial);
    const throws = trial.sides.reduce<number[][]>(
      (earlier, sides) => earlier.flatMap((faces) => facesOf(sides).map((face) => [...faces, face])),
      [[]],
    );
    const [chances, attacked] = [{}, {}];
    for (const faces of throws) {
      const { shot } = shoot(startingWith(...faces)).event.attack;
      add(chances, resultOf(shot), 1 / throws.length);
      add(attacked, shot.victim.name, 1 / throws.length);
    }
    expect(odds.data.shots.map(stated)).toEqual([rounded(chances)]);
    expect(rounded(odds.data.shots[0].attacked)).toEqual(rounded(attacked));
  });
  await fc.assert(property, RUNS);
});
