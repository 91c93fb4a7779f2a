import { expect, it } from 'vitest';
import { refused } from '../../../src/common/refusal.ts';
import { bodyOf, readLocations } from '../../../src/rules/d100/body.ts';
import { readArmor, readCover, readShield } from '../../../src/rules/d100/protection.ts';
import { accepted } from '../../dice/loaded.ts';

const HUMAN = bodyOf({});
const HORSE = bodyOf({ body: 'quadruped' });
const HYDRA = ['Body', 'Tail', 'Head 1', 'Head 2'].map((name, index) => ({
  name,
  upTo: 5 * index + 5,
  hp: 5,
}));

it.each([
  ['HEAD', ['Head'], HUMAN],
  ['abd', ['Abdomen'], HUMAN],
  ['left  arm; Right Leg', ['Left Arm', 'Right Leg'], HUMAN],
  ['left-arm, right_leg', ['Left Arm', 'Right Leg'], HUMAN],
  ['L arm, r. leg', ['Left Arm', 'Right Leg'], HUMAN],
  ['both arms and head', ['Right Arm', 'Left Arm', 'Head'], HUMAN],
  ['torso, chest', ['Abdomen', 'Chest'], HUMAN],
  ['hind legs', ['Right Hind Leg', 'Left Hind Leg'], HORSE],
  ['torso', ['Hindquarters', 'Forequarters'], HORSE],
  ['torso', ['Body'], HYDRA],
])('“%s” is %j', (text, names, body) => {
  expect(readLocations(body, text)).toEqual(names);
});

it.each([
  ['legs, abdomen 6', { 'Right Leg': 6, 'Left Leg': 6, Abdomen: 6 }],
  ['Legs and Abdomen (AP 6)', { 'Right Leg': 6, 'Left Leg': 6, Abdomen: 6 }],
  ['legs; abdomen', { 'Right Leg': null, 'Left Leg': null, Abdomen: null }],
  ['chest 4, head 2', { Chest: 4, Head: 2 }],
  ['chest 4, head', { Chest: 4, Head: null }],
  ['chest, 6 AP', { Chest: 6 }],
  ['6, chest, head', { Chest: 6, Head: 6 }],
  ['AP 6, chest', { Chest: 6 }],
  ['6 chest', { Chest: 6 }],
  ['chest=0', { Chest: 0 }],
  ['None', {}],
])('the cover “%s”', (text, points) => {
  const cover = accepted(readCover(HUMAN, text));
  expect(Object.fromEntries(cover.map(({ location, ap }) => [location, ap]))).toEqual(points);
});

it.each(['4', '-4', 'leg', 'wings', 'chest -2', 'chest 2.5'])('“%s” is refused as cover', (text) => {
  expect(refused(readCover(HUMAN, text))).toBe(true);
});

it.each([
  ['3', [3, 3, 3, 3, 3, 3, 3]],
  ['3 AP', [3, 3, 3, 3, 3, 3, 3]],
  ['3, head 6, arms 0', [3, 3, 3, 3, 0, 0, 6]],
  ['Head: 6; ARMS 0; 3', [3, 3, 3, 3, 0, 0, 6]],
  ['all 2, torso 5', [2, 2, 5, 5, 2, 2, 2]],
  ['chest, abdomen 4', [0, 0, 4, 4, 0, 0, 0]],
  ['none', [0, 0, 0, 0, 0, 0, 0]],
])('the armor “%s”', (text, points) => {
  expect(readArmor(HUMAN, text)).toEqual(points);
});

it.each(['head', '-1', '2.5', 'plate', '3, tail 2'])('“%s” is refused as armor', (text) => {
  expect(refused(readArmor(HUMAN, text))).toBe(true);
});

it.each([
  ['kite', 'huge', 4, 4],
  ['Riot Shield', 'large', 4, 4],
  ['M 6 1', 'medium', 6, 1],
  ['large, 8, 2', 'large', 8, 2],
  ['e/10/7', 'enormous', 10, 7],
])('the shield “%s”', (text, size, ap, covers) => {
  expect(readShield(text)).toMatchObject({ size, ap, covers });
});

it.each(['door', 'M 6', 'X 6 1'])('“%s” is refused as a shield', (text) => {
  expect(refused(readShield(text))).toBe(true);
});
