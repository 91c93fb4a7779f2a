import { expect, test } from 'vitest';
import { code, escape, timestamp } from '../../src/chat/markdown.ts';

test.each([
  ['**Vex_', '\\*\\*Vex\\_'],
  ['<@1>', '\\<\\@1\\>'],
  ['[a](https://example.com)', '\\[a\\](https\\://example.com)'],
  [':skull: at 12:30', '\\:skull: at 12:30'],
  ['# big', '\\# big'],
  ['1. first', '1\\. first'],
])('%s is escaped', (typed, escaped) => expect(escape(typed)).toBe(escaped));

test('text cannot break out of code', () => expect(code('a`b')).toBe('`aˋb`'));

test('a timestamp is in whole seconds', () => expect(timestamp(1999, 'R')).toBe('<t:1:R>'));
