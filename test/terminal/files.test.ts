import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reply } from './small-dispatcher.ts';
import { smallTable } from './small-table.ts';

const map = (more = {}) =>
  reply(
    { embeds: [{ title: 'Hit', image: { url: 'attachment://map.png' } }] },
    { files: [{ name: 'map.png', description: 'A map', make: async () => Buffer.from('new'), ...more }] },
  );

test('an attachment is never written over a file', async () => {
  const { enter, folder } = smallTable({ replies: [map(), map()] });
  writeFileSync(join(folder, 'map.png'), 'old');
  const first = await enter('/card');
  expect(first.files).toEqual(['map-2.png']);
  expect(first.message.attachments).toEqual([{ id: 0, filename: 'map.png', description: 'A map' }]);
  expect(first.message.embeds[0].image).toEqual({ url: 'attachment://map.png' });
  writeFileSync(join(folder, 'map-3.png'), 'old');
  expect((await enter('/card')).files).toEqual(['map-4.png']);
  const contents = ['map', 'map-2', 'map-3', 'map-4'].map((name) =>
    readFileSync(join(folder, `${name}.png`), 'utf8'),
  );
  expect(contents).toEqual(['old', 'new', 'old', 'new']);
});

test('a ruling arrives without a picture that cannot be made', async () => {
  const { enter } = smallTable({
    replies: [map({ optional: true, make: () => Promise.reject(new Error('No ink')) })],
  });
  const printed = await enter('/card');
  expect(printed).toMatchObject({
    ok: true,
    text: 'Hit',
    files: [],
    unsaved: ['Could not save map.png: No ink'],
  });
  expect(printed.message).toEqual({ embeds: [{ title: 'Hit' }], allowed_mentions: { parse: [] } });
});

test('a folder that cannot be written is reported under the card', async () => {
  const { table, enter } = smallTable({ replies: [map()], folder: join(import.meta.filename, 'below') });
  expect(table.show(await enter('/card'))).toMatch(/^Hit\nCould not save map.png: /);
});

test('a file option takes the path of a file', async () => {
  const { enter, folder } = smallTable();
  const path = join(folder, 'my  roster.csv');
  expect((await enter(`/encounter import file:${path}`)).text).toContain('cannot find');
  expect((await enter(`/encounter import file:${folder}`)).text).toContain('not a file');
  writeFileSync(path, 'name');
  const { file } = (await enter(`/encounter import file:${path}`)).data.input;
  expect(file).toMatchObject({ name: 'my  roster.csv', size: 4 });
  expect(String(await file.read())).toBe('name');
  appendFileSync(path, ',hp');
  await expect(file.read()).rejects.toThrow('grew');
});
