import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { openStage, type Stage } from './stage.ts';

/** A stage for one test, whose bot is not started yet. Its server must have seen no violation by the end. */
export async function ownStage(): Promise<Stage> {
  const stage = await openStage();
  onTestFinished(async () => {
    await stage[Symbol.asyncDispose]();
    expect(stage.discord.violations).toEqual([]);
    expect(stage.bugs).toEqual([]);
  });
  return stage;
}

/** One running bot for a whole file, since starting it is the slow part. */
export async function sharedStage(): Promise<Stage> {
  const stage = await openStage();
  beforeAll(() => stage.start());
  afterEach(() => expect(stage.discord.violations.splice(0)).toEqual([]));
  afterAll(async () => {
    await stage[Symbol.asyncDispose]();
    expect(stage.bugs).toEqual([]);
  });
  return stage;
}
