import { expect, test } from 'vitest';
import { openFight, openWith } from '../encounter/fixtures.ts';

const numbersOf = ({ data }) => data.entries.map(({ number }) => number);

test('entries are numbered, and link to their messages', async () => {
  const { play, send } = await openFight();
  const where = { guildId: '77' };
  (await send('GM', { command: 'hit', options: { target: 'Orc', damage: '1' }, ...where })).posted('4242');
  expect(JSON.stringify((await send('Eve', { command: 'log', ...where })).message)).toContain(
    'https://discord.com/channels/77/table/4242',
  );
  expect(numbersOf(await play('/log'))).toEqual([1, 2, 3, 4, 5]);
});

test('its pages hold every entry once, by option or by button', async () => {
  const { play, attempt } = await openWith([
    '/encounter start',
    ...Array(20).fill('/shoot target:Rat skill:50'),
  ]);
  const pages = [await play('/log'), await play('/log page:2'), await play('press Older')];
  expect(pages.toReversed().flatMap(numbersOf)).toEqual(Array.from({ length: 21 }, (_, n) => n + 1));
  expect(numbersOf(await attempt('/log page:99'))).toContain(1);
});

test('refusals, /roll, /odds and looking are not logged', async () => {
  const { play, refusal } = await openFight();
  await refusal('/shoot target:Bran distance:900');
  await play('/roll dice:d20', '/odds target:Bran', '/encounter status', '/encounter settings');
  expect(numbersOf(await play('/log'))).toEqual([1, 2, 3, 4]);
});

test('an old entry stays true when its people are renamed or removed', async () => {
  const { play } = await openFight();
  await play(
    '/shoot target:Orc shooter:Bran roll:90',
    '/combatant edit name:Bran rename:Dag skill:20',
    '/combatant remove name:Orc',
  );
  expect((await play('/log shot:5')).text).toMatch(/Bran[^]*Orc[^]*65/);
});
