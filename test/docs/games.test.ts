import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

/** Plays a script with the seed that its own heading names. No line may be refused. */
async function replay(name: string) {
  const script = readFileSync(`examples/${name}.txt`, 'utf8');
  const game = await openGame({ seed: /--seed (\S+)/.exec(script)?.[1] });
  const replies: any[] = [];
  for (const line of script.split('\n')) replies.push(await game.play(line));
  const cards = replies.filter(Boolean);
  const rolls = cards.flatMap(({ data }) => (data.fired ? data.shots : []));
  return {
    cards,
    outcomes: rolls.map(({ outcome }) => outcome),
    text: cards.map(({ text }) => text).join('\n'),
  };
}

describe('the example games', () => {
  it('plays three rounds of a firefight, with cover, a stray and a fumble', async () => {
    const { outcomes, text } = await replay('firefight');
    expect(outcomes).toEqual(expect.arrayContaining(['hit', 'stray', 'miss', 'fumble']));
    for (const event of ['Round 3', 'fires a burst', 'sprays', 'cover −6', 'clears the jam'])
      expect(text).toContain(event);
  });

  it('rules on a dozen arrows with one command or press each', async () => {
    const { cards, outcomes, text } = await replay('arrows');
    expect(outcomes).toHaveLength(12);
    expect(cards.filter((card) => !card.private)).toHaveLength(12);
    expect(text).toContain('no melee die is rolled');
  });

  it('plays a fight by post to an end whose dice verify', async () => {
    const { cards, text } = await replay('by-post');
    for (const event of ['Anyone may resolve it', 'parried', 'standing orders', 'Undone'])
      expect(text).toContain(event);
    expect(cards.filter(({ files }) => files.some((file) => file.endsWith('.png'))).length).toBeGreaterThan(
      3,
    );
    expect(cards.at(-1).files).toHaveLength(1);
  });
});
