import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import { readSettings, VARIABLES } from '../../src/cli/settings.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('blank variables are unset', () => {
  const blank = Object.fromEntries(VARIABLES.map((name) => [name, ' ']));
  expect(readSettings(blank)).toEqual({
    DATABASE_URL: 'data/strayshot.db',
    HOST: '127.0.0.1',
    LOG_LEVEL: 'info',
  });
});

test.each([
  ['SHARD_IDS', '0-3', [0, 1, 2, 3]],
  ['SHARD_IDS', '0,2', [0, 2]],
  ['SHARD_IDS', ' 1 - 2, 5 7; ', [1, 2, 5, 7]],
  ['SHARD_COUNT', ' 4 ', 4],
  ['PORT', '8080', 8080],
  ['LOG_LEVEL', 'DEBUG', 'debug'],
  ['DISCORD_API_URL', 'http://proxy:8080/api', 'http://proxy:8080/api'],
])('%s=%s', (name, value, expected) => {
  expect(readSettings({ [name]: value })[name]).toEqual(expected);
});

test.each([
  ['SHARD_IDS', '3-1'],
  ['SHARD_IDS', '-1'],
  ['SHARD_IDS', ','],
  ['SHARD_IDS', '0-99999999999'],
  ['SHARD_COUNT', '00'],
  ['SHARD_COUNT', '2.5'],
  ['PORT', '65536'],
  ['PORT', '0x50'],
  ['LOG_LEVEL', 'loud'],
  ['DISCORD_GUILD_ID', 'My Server'],
  ['DISCORD_API_URL', 'localhost:8080'],
  ['DISCORD_API_URL', 'ftp://127.0.0.1/'],
])('%s=%s is refused by name', (name, value) => {
  const { reason } = readSettings({ [name]: value });
  expect(reason).toMatch(new RegExp(`^${name} must be [^\\n]+$`));
  expect(reason).not.toMatch(/undefined/);
});

test('a token on the wrong line is not quoted back', () => {
  expect(readSettings({ DISCORD_GUILD_ID: 'abc.def.ghi' }).reason).not.toContain('abc.def.ghi');
});

test('.env.example and the hosting page name every variable, and the examples are valid', () => {
  const example = parse(read('.env.example').replace(/^#(?=\w)/gm, ''));
  expect(Object.keys(example)).toEqual(VARIABLES);
  expect(readSettings(example)).toMatchObject({ SHARD_IDS: [0, 1] });
  for (const name of VARIABLES) expect(read('docs/hosting.md')).toContain(`\`${name}\``);
});
