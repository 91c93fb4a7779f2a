import { expect, it } from 'vitest';
import { refused } from '../../../src/common/refusal.ts';
import { choiceName, pickExactly, pickFrom, readChoices } from '../../../src/rules/d100/picks.ts';
import { accepted } from '../../dice/loaded.ts';
import { opening, who } from './volley.ts';

const CRITICAL = { roll: 1 };
const CROWD = { aim: { bystanders: [who('Bran')] } };
const PISTOL = { weapon: 'Pistol' };

const choices = (text) => accepted(readChoices(text));
const allows = (text, situation, side: any = 'shooter') =>
  !refused(pickExactly(choices(text), { ...opening(situation), side }));

it.each([
  ['choose location (head)', [{ aim: { band: 'close' } }, { ...CRITICAL, aim: { band: 'long' } }], [{}]],
  ['marksman (head)', [{}, CRITICAL], []],
  ['maximize damage', [CRITICAL], [{}]],
  ['bypass armor', [CRITICAL], [{}]],
  ['circumvent parry', [{ ...CRITICAL, defense: ['parry', 30, 50] }], [{}]],
  ['impale', [{}, PISTOL], [{ weapon: 'Sling' }, { weapon: 'Shotgun' }]],
  ['rapid reload', [{}, PISTOL], [{ weapon: 'Javelin' }]],
  ['sunder', [{ weapon: 'Heavy Crossbow' }], [CRITICAL]],
  ['bleed', [{ weapon: 'Hand Axe' }, { ...PISTOL, ...CRITICAL }], [PISTOL, CRITICAL]],
  ['stun location', [{ weapon: 'Sling' }], [CRITICAL]],
  ['entangle', [{ weapon: 'Bolas' }], [CRITICAL]],
  ['drop foe', [PISTOL], [CRITICAL]],
  ['pin down', [PISTOL], [CRITICAL]],
  ['duck back', [PISTOL], [CRITICAL]],
  [
    'overpenetration',
    [{ ...PISTOL, ...CRITICAL, ...CROWD }],
    [
      { ...PISTOL, ...CRITICAL },
      { ...PISTOL, ...CROWD },
      { ...CRITICAL, ...CROWD },
    ],
  ],
  ['other (trip)', [{}], [{ roll: 90 }]],
  ['maximize damage, maximize damage', [CRITICAL], []],
  ['rapid reload, rapid reload', [CRITICAL], [{}]],
  ['impale, impale', [], [CRITICAL]],
  ['arise', [], [CRITICAL]],
  ['weapon malfunction', [], [PISTOL]],
  ['bypass armor', [], [{ roll: 12, aim: { needed: 130 }, defense: ['evade', 90, 50] }]],
])('a shooter’s %s', (text, open, closed) => {
  expect(open.filter((situation) => !allows(text, situation))).toEqual([]);
  expect(closed.filter((situation) => allows(text, situation))).toEqual([]);
});

it.each([
  ['arise', 'evade', true],
  ['arise', 'parry', false],
  ['enhance parry', 'parry', true],
  ['enhance parry', 'evade', false],
  ['other', 'parry', true],
  ['impale', 'evade', false],
])('a defender’s %s after a critical %s: %s', (text, choice, open) => {
  expect(allows(text, { defense: [choice, 1, 50] }, 'defender')).toBe(open);
});

it.each([
  ['weapon malfunction', {}, true],
  ['accidental injury', {}, true],
  ['select target (bran)', CROWD, true],
  ['select target (Orc)', CROWD, false],
  ['select target (Bran)', {}, false],
  ['weapon malfunction, accidental injury', {}, false],
  ['impale', {}, false],
])('the fumble effect %s with %j: %s', (text, situation, open) => {
  expect(allows(text, { ...PISTOL, roll: 100, ...situation }, 'fumble')).toBe(open);
});

it.each([
  [{}, ['Impale']],
  [{ aim: { band: 'close' } }, ['Choose Location (Head)']],
  [CRITICAL, ['Maximize Damage', 'Choose Location (Head)']],
  [{ weapon: 'Sling' }, []],
])('a wish list with %j gives %j', (situation, picks) => {
  const wishes = choices('maximize damage, choose location (head), impale');
  expect(pickFrom(wishes, { ...opening(situation), side: 'shooter' }).map(choiceName)).toEqual(picks);
});

it.each([
  ['MAXIMISE damage; bypass armour', ['Maximize Damage', 'Bypass Armor']],
  ['max, imp,', ['Maximize Damage', 'Impale']],
  ['choose location [Left Arm]', ['Choose Location (Left Arm)']],
  ['choose location head, marksman = left arm', ['Choose Location (head)', 'Marksman (left arm)']],
  [
    'choose-location (head), drop_foe, over-penetration',
    ['Choose Location (head)', 'Drop Foe', 'Overpenetration'],
  ],
  ['select target Orc 2', ['Select Target (Orc 2)']],
  ['None', []],
])('“%s” is read as %j', (text, names) => {
  expect(choices(text).map(choiceName)).toEqual(names);
});

it.each(['decapitate', 'choose location', 'ma'])('“%s” is refused', (text) => {
  expect(refused(readChoices(text))).toBe(true);
});
