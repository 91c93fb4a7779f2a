import { expect, test } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { readSettings } from '../../src/cli/settings.ts';

function logged(err, env = {}) {
  const lines = [];
  createLogger(readSettings(env), { write: (line) => lines.push(line) }).error({ err }, 'Failed');
  return lines.join('');
}

test.each([
  ['the token', 'abc.def.ghi', { DISCORD_TOKEN: 'Bot abc.def.ghi' }],
  ['a dice secret', '5f'.repeat(32), {}],
  ['a password as typed', 'p%40ss', { DATABASE_URL: 'postgres://me:p%40ss@127.0.0.1/db' }],
  ['a password as meant', 'p@ss', { DATABASE_URL: 'postgres://me:p%40ss@127.0.0.1/db' }],
  ['a password in the query', 'swordfish', { DATABASE_URL: 'postgres://127.0.0.1/db?password=swordfish' }],
])('%s is hidden in errors', (_, secret, env) => {
  for (const err of [new Error(`Bad: ${secret}`), `Bad: ${secret}`]) {
    expect(logged(err, env)).not.toContain(secret);
    expect(JSON.parse(logged(err, env)).err.message).toBe('Bad: [hidden]');
  }
});

test('an error is logged without its payload or its cause', () => {
  const err = Object.assign(new TypeError('No', { cause: 'a row' }), {
    code: 7,
    url: '/a-token',
    requestBody: {},
  });
  expect(JSON.parse(logged(err))).toEqual({
    level: 'error',
    time: expect.any(String),
    msg: 'Failed',
    err: { name: 'TypeError', message: 'No', code: 7, stack: err.stack },
  });
});
