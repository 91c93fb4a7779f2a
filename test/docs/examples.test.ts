import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { commandReference, REFERENCE } from '../../scripts/command-reference.ts';
import { TOPICS } from '../../src/cards/help.ts';
import { runnable } from '../../src/chat/command.ts';
import { openGame } from '../support/game.ts';

const PARTY = [
  '/encounter start',
  '/combatant add name:Bran player:Ana skill:65 evade:50 weapon:Bow',
  '/combatant add name:Cora player:Ben',
  '/combatant add name:Orc count:2 skill:50 evade:40 shield:Heater',
  '/map place who:Bran, Orc 1 at:A1, F1',
  '/melee who:Cora, Orc 2',
  '/shoot shooter:Bran target:Orc 1 roll:30',
  '/turn start',
  '/turn set who:Bran',
];

/** Where an example may be typed. It has to work in at least one. */
const SITUATIONS = [
  [],
  PARTY,
  [...PARTY, '/react choice:none', 'as Ana'],
  ['/encounter start rules:d20'],
  ['/shoot target:Goblin'],
];

async function verdicts(example: string) {
  const answers: string[] = [];
  for (const situation of SITUATIONS) {
    const game = await openGame();
    await game.play(...situation);
    const reply = await game.attempt(example);
    if (reply.ok) return ['works'];
    answers.push(reply.text);
  }
  return answers;
}

const declared = runnable<any>(COMMANDS);
const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const blocks = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, kind, text = '']) => ({
    page,
    kind,
    lines: text.trim().split('\n'),
  })),
);

describe('help', () => {
  it.each(declared.flatMap(({ examples }) => examples))('%s works as shown', async (example) => {
    expect(await verdicts(example)).toEqual(['works']);
  });

  it('has an example of each command, and a page for each command and topic', async () => {
    const game = await openGame();
    for (const { name, examples } of declared) {
      expect(examples[0]).toContain(`/${name}`);
      expect((await game.play(`/help topic:${name}`)).text).toContain(examples[0]);
    }
    for (const { name, title, commands = [] } of TOPICS) {
      const { text } = await game.play(`/help topic:${name}`);
      for (const wanted of [title, ...commands]) expect(text).toContain(wanted);
    }
  });
});

describe('the manual', () => {
  it('has the command reference that the declarations give', () => {
    expect(readFileSync(REFERENCE, 'utf8')).toBe(commandReference());
  });

  it.each(blocks.filter(({ kind }) => kind === 'play'))(
    '$page plays through from $lines.0',
    async ({ lines }) => {
      const game = await openGame();
      expect((await game.play(...lines)).ok).toBe(true);
    },
  );

  it('has no example outside those', () => {
    const loose = blocks.filter(({ kind, page }) => kind !== 'play' && page !== 'docs/commands.md');
    expect(
      loose.filter(({ lines }) =>
        lines.some((line) => declared.some(({ name }) => line.startsWith(`/${name} `))),
      ),
    ).toEqual([]);
  });

  it('shows only dice that can be rolled', async () => {
    const game = await openGame();
    const [table = ''] = /## Dice\n.*?\n## /s.exec(readFileSync('docs/playing.md', 'utf8')) ?? [];
    const help = TOPICS.find(({ name }) => name === 'dice')?.text.join() ?? '';
    const shown = [...`${table}${help}`.matchAll(/`([^`]+)`/g)]
      .map(([, dice = '']) => dice)
      .filter((dice) => dice.includes('d'));
    expect(shown.length).toBeGreaterThan(20);
    for (const dice of shown) expect((await game.play(`/roll dice:${dice}`)).data.rolls).not.toEqual([]);
  });
});
