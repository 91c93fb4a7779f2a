import { expect, test } from 'vitest';
import { ownStage } from './harness.ts';
import { killRepeatedly } from './kills.ts';

test('SIGKILL in busy fights loses nothing that was seen, and half applies nothing', async () => {
  const { resultsSeen, oldButtons } = await killRepeatedly(await ownStage(), 3, 'suite');
  expect(oldButtons).toBe(12);
  expect(resultsSeen).toBeGreaterThan(2 * oldButtons);
});
