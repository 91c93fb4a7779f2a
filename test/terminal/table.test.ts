import { expect, test, vi } from 'vitest';
import { button, menu, reply, row } from './small-dispatcher.ts';
import { smallTable } from './small-table.ts';

test('the GM starts in #table; as, in and wait change who, where and when', async () => {
  const { enter } = smallTable();
  expect((await enter('/shoot target:Orc')).data.request).toEqual({
    id: '1',
    command: 'shoot',
    options: { target: 'Orc' },
    user: { id: 'gm', name: 'GM' },
    managesServer: false,
    channelId: 'table',
    guildId: null,
    now: 1000,
  });
  for (const line of ['', '# a comment', 'AS @D’Arcy', 'in #Tavern', 'wait 3d', 'wait 1 hour'])
    expect(await enter(line)).toBeNull();
  expect((await enter('/shoot target:Orc')).data.request).toMatchObject({
    user: { id: "d'arcy", name: 'D’Arcy' },
    channelId: 'tavern',
    now: 1000 + 73 * 3_600_000,
  });
});

test('a follow-up is nested, and each message is reported as posted', async () => {
  const posted = vi.fn<(id: string) => void>();
  const followUp = reply({ content: 'Hit' }, { posted });
  const { enter } = smallTable({ replies: [reply({ content: 'AC 15' }, { private: true, followUp })] });
  const allowed_mentions = { parse: [] };
  expect(await enter('/card')).toEqual({
    ok: true,
    private: true,
    text: 'AC 15',
    message: { content: 'AC 15', allowed_mentions, flags: 64 },
    files: [],
    data: {},
    followUp: {
      ok: true,
      private: false,
      text: 'Hit',
      message: { content: 'Hit', allowed_mentions },
      files: [],
      data: {},
    },
  });
  expect(posted).toHaveBeenCalledOnce();
});

test('press finds the newest button that the speaker can see in this channel', async () => {
  const { enter } = smallTable({
    replies: [
      reply({ components: [row(button('Evade', 'old'), button('Reload'))] }),
      reply({ components: [row(button('Evade 40%', 'new'), button('Parry all'), button('Parry'))] }),
      reply({ components: [row(button('Delete'))] }, { private: true }),
    ],
  });
  for (let card = 0; card < 3; card++) await enter('/card');
  expect((await enter('press evade')).data.request).toMatchObject({ stamp: '7', options: { target: 'new' } });
  expect((await enter('press PARRY')).data.input.target).toBe('Parry');
  expect((await enter('press rel')).data.input.target).toBe('Reload');
  expect((await enter('press Delete')).ok).toBe(true);
  await enter('as Ann');
  expect((await enter('press Delete')).ok).toBe(false);
  await enter('in tavern');
  expect((await enter('press Reload')).ok).toBe(false);
});

test('pick finds a menu by its items or its placeholder', async () => {
  const menus = [
    menu('Bran’s effects', ['Impale', 'Bleed', 'Blind']),
    menu('Cora’s effects', ['Impale', 'Stun']),
  ];
  const { enter } = smallTable({ replies: [reply({ components: menus.map((each) => row(each)) })] });
  await enter('/card');
  expect((await enter('pick stun, IMP')).data.input).toEqual({
    target: 'Cora’s effects',
    near: 'stun, impale',
  });
  expect((await enter('pick cora: Impale')).data.input.target).toBe('Cora’s effects');
  expect((await enter('pick Impale, Bleed, Blind')).text).toBe('Pick at most 2 items.');
  expect((await enter('pick Bl')).ok).toBe(false);
  expect((await enter('pick Bran: Stun')).ok).toBe(false);
});

test.each([
  ['/s', ['/shoot '], '/s'],
  ['pr', ['press '], 'pr'],
  ['/encounter ', ['start ', 'gm ', 'import '], ''],
  ['/encounter gm', ['gm '], 'gm'],
  ['/encounter gm ', ['user:'], ''],
  ['/shoot n', ['near:', 'note:'], 'n'],
  ['/shoot target:go', ['Goblin'], 'go'],
  ['/shoot target:Orc ', ['Orc 1', 'Orc 2'], 'Orc '],
  ['/shoot target:Goblin sk', ['skill:'], 'sk'],
  ['/shoot target:Goblin ', ['near:', 'skill:', 'aim:', 'note:', 'damage-modifier:'], ''],
  ['/shoot near:Bran, c', ['Bran, Cora'], 'Bran, c'],
  ['/shoot aim:t', ['true'], 't'],
  ['/nothing h', [], 'h'],
])('tab completes “%s”', async (line, candidates, typed) => {
  expect(await smallTable().table.complete(line)).toEqual([candidates, typed]);
});
