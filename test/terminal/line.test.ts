import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { smallTable } from './small-table.ts';

test.each([
  ['/shoot target:Orc 1 skill:65 near:Bran, Cora', { target: 'Orc 1', skill: 65, near: 'Bran, Cora' }],
  ['\ufeff /SHOOT  Target: Orc\tAIM: True\r', { target: 'Orc', aim: true }],
  [
    '/shoot target:Orc skill : 65 damage-modifier:+1d2',
    { target: 'Orc', skill: 65, 'damage-modifier': '+1d2' },
  ],
  ['/shoot note:"my skill: none" target:Orc', { note: 'my skill: none', target: 'Orc' }],
  ['/shoot target:Orc note: “Bran: duck”', { note: 'Bran: duck', target: 'Orc' }],
  ['/shoot target:Orc note:"say \\"aim: low\\""', { note: 'say "aim: low"', target: 'Orc' }],
  ['/shoot target:Orc note:"Run" and "hide"', { note: '"Run" and "hide"', target: 'Orc' }],
  ['/shoot target:Orc note:https://x at 12:30', { note: 'https://x at 12:30', target: 'Orc' }],
  ['/shoot note: target:Orc', { target: 'Orc' }],
  ['/encounter START from:#The Inn', { from: 'theinn' }],
  ['/encounter gm user:@Zoë B', { user: { id: 'zoeb', name: 'Zoë B' } }],
])('%s', async (line, input) => {
  expect((await smallTable().enter(line)).data.input).toEqual(input);
});

test.each([
  ['/shot target:Orc', 'Did you mean /shoot?'],
  ['/xyzzy', 'Use /shoot, /encounter or /card.'],
  ['/encounter', 'start, gm or import'],
  ['/encounter begin', 'start, gm or import'],
  ['/shoot target:Orc skil:65', 'Did you mean skill?'],
  ['/shoot target:"Orc" skil:65', 'Did you mean skill?'],
  ['/shoot constructor:x', 'no option “constructor”'],
  ['/shoot target:Orc TARGET:Bran', 'twice'],
  ['/shoot Orc skill:65', '/shoot target:Goblin'],
  ['/shoot target:"Orc skill:65', 'Close the double quotes'],
  ['/shoot target:Orc skill:high', 'whole number'],
  ['/card now', 'no options'],
  ['/encounter gm user:@', 'Name a user'],
  ['shoot target:Orc', 'Start a line with'],
  ['as', 'who is speaking'],
  ['as Ann /card', 'line of its own'],
  ['in #', 'Name the channel'],
  ['wait soon', 'how long'],
  ['wait 99999999999999w', 'how long'],
  ['press', 'No button'],
  ['pick Impale', 'No menu'],
])('%s is refused', async (line, text) => {
  expect(await smallTable().enter(line)).toMatchObject({
    ok: false,
    private: true,
    text: expect.stringContaining(text),
  });
});

test('any line gives one line of JSON, or is no command', async () => {
  const { table } = smallTable({ json: true });
  const scraps = fc.constantFrom(
    '/shoot ',
    '/encounter ',
    'gm ',
    'target:',
    'user:',
    '"',
    '“',
    ' ',
    ':',
    'x',
    '\\',
    'as ',
    'pick ',
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string({ unit: scraps }), fc.string({ unit: 'binary' })), async (line) => {
      const printed = await table.enter(line);
      if (printed === null) return;
      expect(table.show(printed)).toMatch(/^\{[^\n]*\}\n$/);
      await table.complete(line);
    }),
    { seed: 6, numRuns: 1000 },
  );
});
