import { expect, test } from 'vitest';
import { decodePress, encodePress } from '../../src/chat/press.ts';

test('a button decodes to its slash twin', () => {
  const id = encodePress({ command: 'turn next', stamp: '3.1', options: { shot: 4, aim: true } });
  expect(decodePress(id)).toEqual({
    command: 'turn next',
    stamp: '3.1',
    options: { shot: '4', aim: 'true' },
  });
});

test('the items chosen from a menu fill a list', () => {
  const id = encodePress({ command: 'effects', stamp: '3', fills: 'choices' });
  expect(decodePress(id, ['impale', 'bleed']).options).toEqual({ choices: 'impale, bleed' });
});
