import { expect, it } from 'vitest';
import { refused } from '../../src/common/refusal.ts';
import { readMeters } from '../../src/rules/distance.ts';
import { facesOf } from '../support/dice.ts';

it.each([
  ['30', 30],
  ['30 m', 30],
  [' 30M ', 30],
  ['30 metres', 30],
  ['7,5m', 8],
  ['20.001', 21],
  ['20.0', 20],
  ['100ft', 30],
  ['100 ft.', 30],
  ['100’', 30],
  ['67 feet', 21],
  ['40 yd', 36],
  ['23 Yards', 21],
  ['1,000 ft', 300],
  ['1 500 m', 1500],
  ['1.1 km', 1100],
  ['0', 0],
])('“%s” is %i m', (text, meters) => {
  expect(readMeters(text)).toBe(meters);
});

it('has no floating-point error where feet and yards come out even', () => {
  const tens = facesOf(1000);
  expect(tens.map((ten) => readMeters(`${ten}0 ft`))).toEqual(tens.map((ten) => 3 * ten));
  expect(tens.map((ten) => readMeters(`${ten}0 yd`))).toEqual(tens.map((ten) => 9 * ten));
});

it.each(['far', '-5', '30 miles', '1e3', '30-40', '30 40', '30, 40', '3.0.1', 'm'])(
  '“%s” is refused',
  (text) => {
    expect(refused(readMeters(text))).toBe(true);
  },
);
