import { expect, test } from 'vitest';
import { openFight, openWith, pingsOf } from '../encounter/fixtures.ts';

/** Bran, Cora, Orc, whatever the dice. */
async function inOrder() {
  const game = await openFight();
  await game.play('/combatant edit name:Bran initiative:40', '/combatant edit name:Cora initiative:20');
  return { ...game, first: await game.play('/turn start') };
}

test('each turn pings who is up, round after round', async () => {
  const { play, first } = await inOrder();
  const calls = [first, await play('/turn next'), await play('/turn next'), await play('/turn next')];
  expect(calls.map((call) => [call.data.round, call.data.up, ...pingsOf(call)])).toEqual([
    [1, 'Bran', 'ann'],
    [1, 'Cora', 'ben'],
    [1, 'Orc', 'gm'],
    [2, 'Bran', 'ann'],
  ]);
});

test.each([
  ['d100', 10],
  ['d20', 20],
  ['thac0', 20],
])('%s rolls a d%i and adds the bonus', async (rules, sides) => {
  const { play, store } = await openWith([
    `/encounter start rules:${rules}`,
    '/combatant add name:Orc initiative:50',
  ]);
  const { text } = await play('/turn start');
  const [{ body }]: any = await store.entries((await store.head('table'))!.id, 3, 3);
  expect(body.draws).toEqual([[sides, expect.any(Number)]]);
  expect(text).toContain(`${50 + body.draws[0][1]}`);
});

test.each(['condition name:Cora add:out', 'edit name:Cora team:bystanders'])(
  'after /combatant %s, she is skipped',
  async (line) => {
    const { play } = await inOrder();
    expect((await play(`/combatant ${line}`, '/turn next')).data.up).toBe('Orc');
  },
);

test('removing whoever is up passes the turn', async () => {
  const { play } = await inOrder();
  const removed = await play('/combatant remove name:Bran');
  expect([removed.data.up, pingsOf(removed)]).toEqual(['Cora', ['ben']]);
});

test('set reorders with an initiative, and gives the turn without', async () => {
  const { play, status } = await inOrder();
  await play('/turn set who:Orc initiative:35');
  expect((await status()).up).toBe('Bran');
  expect((await play('/turn next')).data.up).toBe('Orc');
  expect(pingsOf(await play('/turn set who:Cora'))).toEqual(['ben']);
});

test('a newcomer takes turns too', async () => {
  const { play } = await inOrder();
  await play('/combatant add name:Rat initiative:30');
  expect((await play('/turn next')).data.up).toBe('Rat');
});

test('so does a bystander who takes up arms, by their initiative', async () => {
  const { play } = await openFight();
  await play(
    '/combatant edit name:Bran initiative:40',
    '/combatant add name:Hostage team:bystanders initiative:20',
    '/turn start',
  );
  await play('/combatant edit name:Hostage team:enemies');
  expect((await play('/turn next')).data.up).toBe('Hostage');
});

test('the default shooter follows the turn, which blocks nobody', async () => {
  const { play, refusal, loaded } = await inOrder();
  await play('as Ann', '/combatant add name:Dag skill:50 weapon:Rifle', '/shoot target:Rat', '/turn next');
  expect(await refusal('/shoot target:Rat')).toMatch(/Bran.*Dag/);
  await play('/shoot target:Rat shooter:Dag');
  expect([await loaded('Bran'), await loaded('Dag')]).toEqual([29, 9]);
});

test('a timed condition counts down on its owner’s turns only', async () => {
  const { play, combatant } = await inOrder();
  await play('/combatant condition name:Cora add:stunned 2, prone');
  const stunned: boolean[] = [];
  for (let turn = 0; turn < 5; turn++) {
    await play('/turn next');
    stunned.push((await combatant('Cora')).conditions.includes('stunned'));
  }
  expect(stunned).toEqual([true, true, true, true, false]);
  expect((await combatant('Cora')).conditions).toEqual(['prone']);
});

test('it also runs out for someone whom it keeps from taking turns', async () => {
  const { play, combatant } = await inOrder();
  await play('/combatant condition name:Cora add:unconscious 2', ...Array(6).fill('/turn next'));
  expect((await combatant('Cora')).conditions).toEqual([]);
});

test('undo gives back the turn and what had run out', async () => {
  const { play, status } = await inOrder();
  await play('/combatant condition name:Bran add:stunned 1');
  const before = await status();
  await play('/turn next', '/undo');
  expect(await status()).toEqual(before);
});
