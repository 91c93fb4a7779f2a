import { expect, test } from 'vitest';
import { narrow } from '../../src/chat/suggest.ts';

test('an exact name comes first, then those it starts, then the rest', () => {
  expect(narrow(['Half-orc', 'Orc 12', 'Bran', 'Orc'], 'orc', false)).toEqual(['Orc', 'Orc 12', 'Half-orc']);
});

test('a list completes its last item, and offers nobody twice', () => {
  expect(narrow(['Bran', 'Cora'], 'Grok (AC 12, back); bran,', true)).toEqual([
    'Grok (AC 12, back), bran, Cora',
  ]);
});

test('suggestions fit Discord’s 25 of 100 characters', () => {
  const names = Array.from({ length: 200 }, (_, index) => `Orc ${index}`);
  expect(narrow(['x'.repeat(101), ...names], '', false)).toEqual(names.slice(0, 25));
});
