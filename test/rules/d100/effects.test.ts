import { describe, expect, it } from 'vitest';
import { armorAt } from '../../../src/rules/d100/body.ts';
import { loaded, spend, takeUp, turnsToReload } from '../../../src/rules/magazine.ts';
import { ARM, armor, attack, CHEST, HEAD, LEG, shieldNamed, weaponNamed, who } from './volley.ts';

// A sturdy target, so that only Minor wounds follow and draw no dice.
const TOUGH = { con: 200 };
const withEffects = (shooter, { orc = {}, sheets = {}, ...situation }: any) =>
  attack({ picks: { shooter }, sheets: { Orc: { ...TOUGH, ...orc }, ...sheets }, ...situation });

const buckler = { shield: shieldNamed('Buckler') };

it.each([
  ['choose location (head)', { aim: { band: 'close' }, dice: [5] }, 'Head 5'],
  ['marksman (head)', { dice: [CHEST, 5] }, 'Head 5'],
  ['marksman (head)', { dice: [LEG, 5] }, 'Abdomen 5'],
  ['impale', { dice: [CHEST, 2, 7] }, 'Chest 7'],
  ['impale', { dice: [CHEST, 7, 2] }, 'Chest 7'],
  ['impale', { weapon: 'Rifle', dice: [CHEST, 6, 1, 4, 4] }, 'Chest 8'],
  ['impale', { modifier: '+1d4', dice: [CHEST, 2, 7, 3] }, 'Chest 10'],
  ['maximize damage', { roll: 1, dice: [CHEST] }, 'Chest 8'],
  ['maximize damage', { roll: 1, damage: '1d4+1d10', dice: [CHEST, 2] }, 'Chest 12'],
  ['maximize damage', { roll: 1, modifier: '+1d12', dice: [CHEST, 2] }, 'Chest 10'],
  ['maximize damage, maximize damage', { roll: 1, modifier: '+1d4', dice: [CHEST, 2] }, 'Chest 10'],
  ['maximize damage, maximize damage', { roll: 1, weapon: 'Shotgun', dice: [CHEST, 1] }, 'Chest 13'],
  ['maximize damage, impale', { roll: 1, weapon: 'Rifle', dice: [CHEST, 1, 3] }, 'Chest 9'],
  ['bypass armor', { roll: 1, orc: { armor: armor(6) }, dice: [CHEST, 5] }, 'Chest 5'],
  ['none', { roll: 1, orc: buckler, defense: ['parry', 30, 50], dice: [CHEST, 5] }, 'Chest 3'],
  ['bypass armor', { roll: 1, orc: buckler, defense: ['parry', 30, 50], dice: [CHEST, 5] }, 'Chest 3'],
  ['circumvent parry', { roll: 1, orc: buckler, defense: ['parry', 30, 50], dice: [CHEST, 5] }, 'Chest 5'],
  ['other (trip)', { dice: [CHEST, 5] }, 'Chest 5'],
])('%s with %j strikes %s', (effects, situation, hit) => {
  expect(withEffects(effects, situation).hits).toEqual([`Orc ${hit}`]);
});

it('shapes only the first round of a burst, and each round rolls its own location and damage', () => {
  const burst = { weapon: 'SMG', roll: 1, aim: { rounds: 3 }, dice: [3, LEG, 1, ARM, 2] };
  const { hits, sides } = withEffects('maximize damage, choose location (head)', burst);
  expect(hits).toEqual(['Orc Head 7', 'Orc Right Leg 2', 'Orc Right Arm 3']);
  expect(sides).toEqual([3, 20, 6, 20, 6]);
});

it.each([
  [3, 4, 0],
  [4, 4, 0],
  [6, 2, 0],
  [8, 0, 0],
  [10, 0, 2],
])('Sunder with %i against AP 4 leaves AP %i and wounds for %i', (face, ap, damage) => {
  const situation = { weapon: 'Heavy Crossbow', orc: { armor: armor(4) }, dice: [CHEST, face] };
  const { hits, after } = withEffects('sunder', situation);
  expect([hits, armorAt(after.Orc, 3), armorAt(after.Orc, 2)]).toEqual([[`Orc Chest ${damage}`], ap, 4]);
});

describe.each([
  ['bleed', 'Hand Axe', 'endurance', 'bleeding', true],
  ['stun location', 'Sling', 'endurance', 'stunned (right arm)', true],
  ['drop foe', 'Pistol', 'endurance', 'out', true],
  ['pin down', 'Pistol', 'willpower', 'pinned', false],
])('%s', (effect, weapon, skill, condition, needsWound) => {
  const strike = (orc, ...rolls) => withEffects(effect, { weapon, orc, dice: [ARM, 3, ...rolls] });

  it.each([
    [5, []],
    [30, []],
    [50, []],
    [29, [condition]],
    [51, [condition]],
  ])(`against an attack roll of 30, ${skill} 50 rolling %i leaves %j`, (roll, conditions) => {
    expect(strike({ [skill]: 50 }, roll).conditions()).toEqual(conditions);
  });

  it(`needs ${needsWound ? 'a' : 'no'} wound`, () => {
    const { conditions } = strike({ [skill]: 50, armor: armor(3) }, ...(needsWound ? [] : [90]));
    expect(conditions()).toEqual(needsWound ? [] : [condition]);
  });

  it('says what to roll and to beat if the sheet lacks the skill', () => {
    const { conditions, notes } = strike({});
    expect(conditions()).toEqual([]);
    expect(notes).toMatch(new RegExp(`${skill}.*30`, 'i'));
  });
});

it('Stun Location lasts a turn for each point that got through', () => {
  const situation = { weapon: 'Sling', orc: { endurance: 50, armor: armor(2) }, dice: [ARM, 7, 90] };
  const { after } = withEffects('stun location', situation);
  expect(Object.values(after.Orc.conditions)).toMatchObject([{ turns: 5 }]);
});

it('Entangle needs no wound and allows no roll', () => {
  const situation = { weapon: 'Bolas', orc: { endurance: 90, armor: armor(9) }, dice: [LEG, 1] };
  expect(withEffects('entangle', situation).conditions()).toEqual(['entangled (right leg)']);
});

describe('Overpenetration', () => {
  const through = (orc, dice) =>
    withEffects('overpenetration', {
      weapon: 'Rifle',
      damage: '11',
      roll: 1,
      aim: { bystanders: [who('Bran'), who('Cora')] },
      sheets: { Cora: { ...TOUGH, armor: armor(2) } },
      orc,
      dice,
    }).hits;

  it('halves the damage as it was before shield and armor, less the bystander’s armor', () => {
    const orc = { armor: armor(3), shield: shieldNamed('Riot'), guard: ['Chest'] };
    expect(through(orc, [CHEST, 2, HEAD])).toEqual(['Orc Chest 4', 'Cora Head 4']);
  });

  it('has lost what cover took', () => {
    const orc = { cover: [{ location: 'Chest', ap: 4 }] };
    expect(through(orc, [CHEST, 1, LEG])).toEqual(['Orc Chest 7', 'Bran Right Leg 4']);
  });

  it('stops in armor that holds', () =>
    expect(through({ armor: armor(11) }, [CHEST])).toEqual(['Orc Chest 0']));
});

const holding = (name) => ({ Ann: { ...TOUGH, weapons: { gun: spend(takeUp(weaponNamed(name)), 1) } } });

it.each([
  ['Heavy Crossbow', 'rapid reload', 0, 3],
  ['Heavy Crossbow', 'rapid reload, rapid reload', 0, 2],
  ['Short Bow', 'rapid reload, rapid reload', 1, 2],
  ['Bow', 'rapid reload', 1, 1],
])('a %s after %s holds %i, and its next reload takes %i', (weapon, effects, rounds, turns) => {
  const { gun } = withEffects(effects, { weapon, roll: 1, sheets: holding(weapon), dice: [CHEST, 1] }).after
    .Ann.weapons;
  expect([loaded(gun), turnsToReload(gun)]).toEqual([rounds, turns]);
});

it('Duck Back is stated', () => {
  expect(withEffects('duck back', { weapon: 'Pistol', dice: [CHEST, 1] }).notes).toMatch(/Ann ducks/);
});

describe('a defender’s', () => {
  it('Arise leaves them standing', () => {
    expect(attack({ defense: ['evade', 1, 50], picks: { defender: 'arise' } }).conditions()).toEqual([]);
  });

  it('Enhance Parry stops what the shield is too small for', () => {
    const parry = {
      weapon: 'Long Bow',
      sheets: { Orc: buckler },
      defense: ['parry', 1, 50],
      dice: [CHEST, 5],
    };
    expect(attack(parry).hits).toEqual(['Orc Chest 5']);
    expect(attack({ ...parry, picks: { defender: 'enhance parry' } }).hits).toEqual(['Orc Chest 0']);
  });
});

describe('a fumble’s', () => {
  const aim = { rounds: 3, bystanders: [who('Bran'), who('Cora')] };
  const fumble = (effect, dice, Cora = {}) =>
    attack({
      weapon: 'SMG',
      roll: 100,
      aim,
      sheets: { ...holding('SMG'), Cora },
      picks: { fumble: effect },
      dice,
    });

  it('Weapon Malfunction jams the gun', () => {
    const { after, hits } = fumble('weapon malfunction', []);
    expect([after.Ann.weapons.gun.jammed, hits]).toEqual([true, []]);
  });

  it('Accidental Injury puts one round into the shooter', () => {
    const { after, hits } = fumble('accidental injury', [LEG, 3]);
    expect([after.Ann.weapons.gun.jammed, after.Ann.wounds, hits]).toEqual([
      false,
      { 0: 4 },
      ['Ann Right Leg 4'],
    ]);
  });

  it('Select Target puts one round into the chosen bystander, who resists unopposed', () => {
    const { hits, conditions } = fumble('select target (cora)', [HEAD, 5, 2, 11], {
      armor: armor(1),
      endurance: 50,
    });
    expect([hits, conditions('Cora')]).toEqual([['Cora Head 5'], ['no attacks']]);
  });
});
