import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NOTICES } from '../../src/cards/help.ts';

test('NOTICE.md quotes exactly the notices that /help shows', () => {
  const page = readFileSync(new URL('../../NOTICE.md', import.meta.url), 'utf8');
  expect(page.match(/(?<=^> ).*/gm)).toEqual(NOTICES);
});
