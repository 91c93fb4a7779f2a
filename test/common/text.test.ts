import { expect, test } from 'vitest';
import {
  clip,
  count,
  fold,
  keyword,
  readSeconds,
  series,
  signed,
  splitList,
  tidy,
} from '../../src/common/text.ts';

test.each([
  ['D’Arcy', "d'arcy"],
  ['ZOË  b', 'zoeb'],
  ['Ｏｒｃ\u00a01', 'orc1'],
  ['ΟΔΟΣ', 'οδος'],
])('%s folds to %s', (typed, folded) => expect(fold(typed)).toBe(folded));

test('keywords match without their hyphens', () => expect(keyword('very-easy')).toBe(keyword('Very Easy')));

test('tidy leaves one line with no control characters', () =>
  expect(tidy(' a\r\n\x1b b\u202e ')).toBe('a b'));

test('a list is split outside brackets only', () => {
  expect(splitList('Grok (AC 12, back); Thok [a, b],, Bran')).toEqual([
    'Grok (AC 12, back)',
    'Thok [a, b]',
    'Bran',
  ]);
});

test('clip never cuts a character in two', () => {
  expect([clip('abc', 3), clip('abcd', 3), clip('a🏹b', 3)]).toEqual(['abc', 'ab…', 'a…']);
});

test('numbers and series read as English', () => {
  expect([count(1, 'round'), count(0, 'round'), signed(-2), signed(0)]).toEqual([
    '1 round',
    '0 rounds',
    '−2',
    '+0',
  ]);
  expect([series(['a']), series(['a', 'b', 'c'], 'or'), series(['a', 'b', 'c'], 'and', 1)]).toEqual([
    'a',
    'a, b or c',
    'a and 2 more',
  ]);
});

test.each([
  ['24h', 86_400],
  ['3 Days', 259_200],
  ['1d 12h', 129_600],
  ['1,5h', 5400],
  ['3', undefined],
  ['-1h', undefined],
  ['2 months', undefined],
  ['', undefined],
])('“%s” in seconds is %s', (typed, seconds) => expect(readSeconds(typed)).toBe(seconds));
