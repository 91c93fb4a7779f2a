import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { code, escape, escapeTitle, timestamp } from '../../src/chat/markdown.ts';
import { tidy } from '../../src/common/text.ts';
import { renderText, renderTitle } from '../../src/terminal/markdown.ts';
import { button, menu, reply, row } from './small-dispatcher.ts';
import { smallTable } from './small-table.ts';

const plain = { paint: (_, text) => text, nameOf: (id) => id.toUpperCase() };

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f|| ***g***', 'a b c d e f g'],
  ['**a ~~b~~** *c **d** e*', 'a b c d e'],
  ['2 * 3 * 4, snake_case_name', '2 * 3 * 4, snake_case_name'],
  [`**${code('a**b\\_')}**`, 'a**b\\_'],
  ['```\n**a**\n# b\n```', '**a**\n# b'],
  ['## Title\n-# small **print**\n> said\n- item', 'Title\nsmall print\n  said\n- item'],
  ['<@gm> in <#table>, see [shot \\[3\\]](https://example.com/3)', '@GM in #table, see shot [3]'],
])('%s', (markdown, text) => expect(renderText(markdown, plain)).toBe(text));

test('a timestamp is a local date', () => {
  expect(renderText(timestamp(new Date(2030, 0, 2, 15, 4).getTime(), 'R'), plain)).toMatch(
    /^2 Jan 2030.* 15:04$/,
  );
});

test('escaped text comes out as typed', async () => {
  const scraps = fc.constantFrom(
    ...'*_~|`\\[]()<>@#-:. a1'.split(''),
    '<@gm>',
    '<t:1:R>',
    '[a](https://x)',
    '-# ',
  );
  await fc.assert(
    fc.property(
      fc.string({ unit: scraps }).map(tidy).filter(Boolean),
      fc.constantFrom('', '**', '~~', '*'),
      (typed, mark) => {
        expect(renderText(`${mark}${escape(typed)}${mark}`, plain)).toBe(typed);
        expect(renderTitle(escapeTitle(typed), plain)).toBe(typed);
      },
    ),
    { seed: 6, numRuns: 5000 },
  );
});

const card = reply({
  content: '<@gm>',
  embeds: [
    {
      title: 'Hit',
      color: 0x00_80_ff,
      description: '**9** ~~1~~\n-# d6',
      fields: [{ name: 'Damage', value: '4' }],
      footer: { text: '*Vex*' },
    },
  ],
  components: [row(button('Again'), button('Reload')), row(menu('Effects', ['Impale']))],
});

test('a card reads from top to bottom, and its text has no styles even in color', async () => {
  const { table, enter } = smallTable({ replies: [card], color: true });
  const printed = await enter('/card');
  expect(printed.text).toBe('@GM\nHit\n9 1\nd6\nDamage\n4\n*Vex*\n[Again] [Reload]\n[Effects ▾]\n  ○ Impale');
  const bar = '\x1b[38;2;0;128;255m▌\x1b[39m';
  expect(table.show(printed)).toContain(`${bar} \x1b[1m9\x1b[22m \x1b[9m1\x1b[29m\n${bar} \x1b[2md6\x1b[22m`);
});
