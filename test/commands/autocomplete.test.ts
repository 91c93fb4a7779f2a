import { expect, test } from 'vitest';
import { numbered, openFight, openWith } from '../encounter/fixtures.ts';

test.each([
  ['shoot', 'target'],
  ['shoot', 'near'],
  ['shoot', 'shooter'],
  ['fullauto', 'targets'],
  ['odds', 'target'],
  ['hit', 'target'],
  ['melee', 'who'],
  ['reload', 'who'],
  ['map place', 'who'],
  ['map show', 'who'],
  ['turn set', 'who'],
  ['weapon give', 'who'],
  ...['edit', 'show', 'remove', 'hp', 'condition', 'orders'].map((name) => [`combatant ${name}`, 'name']),
])('/%s %s reaches each of 200 combatants', async (command, option) => {
  const { suggest } = await openWith(['/encounter start', '/combatant add name:Orc count:200']);
  expect(await suggest('GM', command, option)).toHaveLength(25);
  for (const name of numbered(200, 'Orc'))
    expect((await suggest('GM', command, option, name.toLowerCase()))[0]).toBe(name);
});

test('it completes the last item of a list, while the whole fits', async () => {
  const { suggest } = await openFight();
  expect(await suggest('Ann', 'shoot', 'near', 'Orc (back); co')).toEqual(['Orc (back), Cora']);
  expect(await suggest('Ann', 'shoot', 'near', `${'x'.repeat(94)}, co`)).toHaveLength(1);
  expect(await suggest('Ann', 'shoot', 'near', `${'x'.repeat(95)}, co`)).toEqual([]);
});

test('a player is offered their own combatants and weapons, and foes first', async () => {
  const { suggest } = await openFight();
  expect(await suggest('Ann', 'shoot', 'shooter')).toEqual(['Bran']);
  expect((await suggest('Ann', 'shoot', 'target'))[0]).toBe('Orc');
  expect((await suggest('Ann', 'shoot', 'weapon'))[0]).toBe('SMG');
});

test('every effect that is offered is accepted', async () => {
  const opened = async () => {
    const game = await openFight();
    await game.play('/shoot target:Orc shooter:Bran near:Cora roll:1', '/react choice:none', 'as Ann');
    return game;
  };
  const offered = await (await opened()).suggest('Ann', 'effects', 'choices');
  expect(offered).toContain('Bypass Armor');
  for (const choice of offered) await (await opened()).play(`/effects choices:${choice}`);
});
