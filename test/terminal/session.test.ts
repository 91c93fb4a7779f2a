import { PassThrough, Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { runSession } from '../../src/terminal/session.ts';
import { reply } from './small-dispatcher.ts';
import { smallTable } from './small-table.ts';

async function transcript(table, typed, opening = [] as string[], isTTY = false) {
  const output = Object.assign(new PassThrough(), { isTTY });
  const shown = text(output);
  await runSession(table, { input: Object.assign(Readable.from([typed]), { isTTY }), output, opening });
  output.end();
  return shown;
}

test('each command gets one line of JSON, in order, and nothing else is printed', async () => {
  const { table } = smallTable({
    json: true,
    replies: [reply({ content: 'first' }), setTimeout(20, reply({ content: 'slow' }))],
  });
  const shown = await transcript(table, '\ufeff/card\r\n\r\n# note\r\nas Ann\r\nhello\r\n/shoot target:Orc', [
    '/card',
  ]);
  const lines = shown
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([{ text: 'first' }, { text: 'slow' }, { ok: false }, { text: 'shoot' }]);
});

test('the opening is shown as if typed', async () => {
  const shown = await transcript(smallTable().table, '/encounter start\n', ['as Ann', '/shoot target:Orc']);
  expect(shown).toBe('GM> as Ann\nAnn> /shoot target:Orc\nshoot\n\nencounter start\n\n');
});

test('at a terminal, the up arrow recalls a line, and lines typed before the end still run', async () => {
  const shown = await transcript(smallTable().table, '/encounter gm\r\x1b[A\r\x04', [], true);
  expect(shown.match(/(?<!\/)encounter gm\n\n/g)).toHaveLength(2);
});

test.each([
  ['EPIPE', 'ended'],
  ['ENOSPC', 'failed'],
])('after %s on the output, the session has %s and runs no more', async (code, outcome) => {
  const replies = [reply({ content: 'one' }), reply({ content: 'two' })];
  const output = new Writable({ write: (_, __, done) => done(Object.assign(new Error(code), { code })) });
  const input = new PassThrough();
  input.write('/card\n/card\n');
  const session = runSession(smallTable({ replies }).table, { input, output });
  expect(
    await session.then(
      () => 'ended',
      () => 'failed',
    ),
  ).toBe(outcome);
  expect(replies).toHaveLength(1);
});
