import { expect, test } from 'vitest';
import { all, each, given, refuse } from '../../src/common/refusal.ts';

const no = refuse('No.');

test('all gives the record, or its first refusal', () => {
  expect(all({ a: 1, b: undefined })).toEqual({ a: 1, b: undefined });
  expect(all({ a: 1, b: no, c: refuse('Later.') })).toBe(no);
});

test('each stops at the first refusal', () => {
  const seen: number[] = [];
  expect(each([1, 2, 3], (item) => (seen.push(item) === 2 ? no : item))).toBe(no);
  expect(seen).toEqual([1, 2]);
  expect(each([1, 2], (item) => item * 2)).toEqual([2, 4]);
});

test('given reads 0, but not what was left out', () => {
  expect([given(0, String), given(undefined, String)]).toEqual(['0', undefined]);
});
