import { expect, test, vi } from 'vitest';
import { createDispatcher } from '../../src/chat/dispatch.ts';
import { refuse } from '../../src/common/refusal.ts';

function dispatcherOf(run, suggest = (): string[] => []) {
  const error = vi.fn<() => void>();
  const options = { who: { type: 'text', description: 'Who', suggest } } as const;
  const subcommands = [{ name: 'turn set', description: 'Set', options, examples: [], run }];
  const logger = { debug() {}, info() {}, warn() {}, error };
  return { error, ...createDispatcher([{ name: 'turn', description: 'Turns', subcommands }], {}, logger) };
}

const request: any = { command: 'turn set', options: { who: 'b' } };

const fail = () => {
  throw new Error('secret detail');
};

test('a refusal is private, escaped, and pings nobody', async () => {
  expect(await dispatcherOf(() => refuse('No **@everyone**.', '/turn set')).run(request)).toEqual({
    ok: false,
    private: true,
    message: { content: 'No \\*\\*\\@everyone\\*\\*.\n`/turn set`', allowed_mentions: { parse: [] } },
  });
});

test('a bug is logged, and its details are not shown', async () => {
  const dispatcher = dispatcherOf(fail, fail);
  const reply = await dispatcher.run(request);
  expect(reply.ok).toBe(false);
  expect(reply.message.content).not.toContain('secret');
  expect(await dispatcher.suggest(request, 'who')).toEqual([]);
  expect(dispatcher.error).toHaveBeenCalledTimes(2);
});

test('an unknown command is refused', async () => {
  expect((await dispatcherOf(fail).run({ ...request, command: 'turn' })).message.content).toContain(
    'no command /turn',
  );
});

test('suggestions are narrowed to what was typed', async () => {
  expect(await dispatcherOf(fail, () => ['Goblin', 'Cora', 'Bran']).suggest(request, 'who')).toEqual([
    'Bran',
    'Goblin',
  ]);
});
