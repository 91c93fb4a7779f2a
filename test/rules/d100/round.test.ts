import { describe, expect, it } from 'vitest';
import { land } from '../../../src/rules/d100/round.ts';
import { loaded } from '../../dice/loaded.ts';
import { armor, CHEST, HEAD, sheetOf, shieldNamed, weaponNamed } from './volley.ts';

/** What gets through of an arrow for 9 at the chest. */
function damageOf({ weapon = {}, ...round }: any, victim = {}, faces = [CHEST]) {
  const arrow = { ...weaponNamed('Bow'), damage: '9', ...weapon };
  return land({ weapon: arrow, ...round }, sheetOf('Orc', victim), loaded(...faces)).damage;
}

const cover = (ap) => [{ location: 'Chest', ap }];

describe.each([
  // A column for each Force, from Small to Enormous.
  ['small', [0, 5, 9, 9, 9], [0, 0, 3, 5, 5]],
  ['medium', [0, 0, 5, 9, 9], [0, 0, 0, 3, 5]],
  ['large', [0, 0, 0, 5, 9], [0, 0, 0, 0, 3]],
  ['huge', [0, 0, 0, 0, 5], [0, 0, 0, 0, 0]],
  ['enormous', [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]],
])('a %s shield', (size, near, far) => {
  const shield = { name: 'Shield', size, ap: 6, covers: 1 };
  const byForce = (round, victim) =>
    ['small', 'medium', 'large', 'huge', 'enormous'].map((force) =>
      damageOf({ ...round, weapon: { force } }, victim),
    );

  it('parries by Force', () => expect(byForce({ parry: 'by size' }, { shield })).toEqual(near));
  it('blocks as it parries', () => expect(byForce({}, { shield, guard: ['Chest'] })).toEqual(near));
  it('meets half the damage and a step less Force at long range', () =>
    expect(byForce({ parry: 'by size', long: true }, { shield })).toEqual(far));
});

const guarded = { shield: shieldNamed('Heater'), guard: ['Chest'] };
const bullet = { class: 'pistol' };

it.each([
  ['nothing in the way', {}, {}, 9],
  ['armor', {}, { armor: armor(4) }, 5],
  ['more armor than damage', {}, { armor: armor(12) }, 0],
  ['armor elsewhere', {}, { armor: [9, 9, 9, 0, 9, 9, 9] }, 9],
  ['long range, which leaves the larger half', { long: true }, {}, 5],
  ['cover with AP', {}, { cover: cover(6) }, 3],
  ['cover without AP', {}, { cover: cover(null) }, 0],
  ['cover elsewhere', {}, { cover: [{ location: 'Head', ap: null }] }, 9],
  ['typed cover, which replaces their own', { cover: cover(1) }, { cover: cover(null) }, 8],
  ['a shield that is only held', {}, { shield: guarded.shield }, 9],
  ['a shield that guards elsewhere', {}, { ...guarded, guard: ['Head'] }, 9],
  ['a bullet, which loses the AP of a guarding shield', { weapon: bullet }, guarded, 3],
  ['a bullet through shield and armor', { weapon: bullet }, { ...guarded, armor: armor(2) }, 1],
  ['bypassed armor', { bypassArmor: true }, { armor: armor(4) }, 9],
  ['bypassed armor behind cover', { bypassArmor: true }, { armor: armor(4), cover: cover(2) }, 7],
  ['bypassed armor behind a shield', { bypassArmor: true, weapon: bullet }, guarded, 3],
])('%s', (_, round, victim, damage) => {
  expect(damageOf(round, victim)).toBe(damage);
});

it('takes modifier, range, cover, parry and armor in that order', () => {
  const round = { weapon: { damage: '30', force: 'huge' }, modifier: '+1d4', long: true, parry: 'by size' };
  const victim = { cover: cover(4), shield: shieldNamed('Buckler'), armor: armor(2) };
  // 33, halved 17, less cover 13, half parried 7, less armor 5.
  expect(damageOf(round, victim, [CHEST, 3])).toBe(5);
});

it.each([
  ['1d8', '+1d4', [5, 3], 8],
  ['1d8', '-1d4', [5, 3], 2],
  ['1d8', '-1d4', [1, 4], 0],
  ['1d8', '+1d8+1d6', [1, 2, 3], 6],
  ['1d8-d4+1', null, [2, 4], 0],
  ['1d8-d4+1', '+1d4', [2, 4, 3], 2],
])('%s with the modifier %s and faces %j does %i', (damage, modifier, faces, total) => {
  expect(damageOf({ weapon: { damage }, modifier }, {}, [HEAD, ...faces])).toBe(total);
});

it('has no damage without dice', () => {
  expect(damageOf({ weapon: { damage: undefined } })).toBeNull();
});
