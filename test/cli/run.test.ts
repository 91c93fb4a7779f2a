import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { VARIABLES } from '../../src/cli/settings.ts';
import { runProgram } from '../support/bot-process.ts';

test('--version', async () => {
  expect(await runProgram(['--version'])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

test('--help names every command and variable, wherever it stands', async () => {
  const { code, stdout } = await runProgram(['backup', '--help']);
  expect(code).toBe(0);
  for (const word of ['bot', 'table', 'verify FILE', 'backup FILE', 'forget ID', ...VARIABLES])
    expect(stdout).toContain(word);
});

test('without a token, it says how to get one and plays the sample', async () => {
  const { code, stdout } = await runProgram([], { env: { DISCORD_TOKEN: '' } });
  expect(code).toBe(0);
  expect(stdout).toContain('discord.com/developers');
  expect(stdout).toContain('d100');
});

test.each([
  [['serve'], /^There is no command "serve"/],
  [['bot', 'now'], /^Usage: strayshot bot$/],
  [['backup'], /^Usage: strayshot backup FILE$/],
  [['backup', ''], /^Usage: strayshot backup FILE$/],
  [['backup', '--force'], /^Usage: strayshot backup FILE$/],
  [['forget', '1', '2'], /^Usage: strayshot forget ID$/],
  [['forget', 'Alice'], /^Give the id of a user or a server/],
  [['verify', 'absent.json'], /absent\.json/],
  [['table', '--colour'], /--colour/],
])('%j is refused in one line', async (args, line) => {
  const { code, stdout, stderr } = await runProgram(args);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(line)]);
  expect([code, stdout]).toEqual([1, '']);
});
