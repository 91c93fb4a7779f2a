import { expect, test } from 'vitest';
import { openFight, pingsOf } from './fixtures.ts';

test.each(['evade', 'parry', 'none'])('a standing %s answers at once', async (defense) => {
  const { play } = await openFight();
  await play(`/combatant orders name:Cora defense:${defense} effects:none`);
  const shot = await play('/shoot target:Cora roll:30 effects:none');
  expect([shot.data.waiting, pingsOf(shot)]).toEqual([[], []]);
});

test.each([
  [
    'Evade while prone',
    ['/combatant orders name:Cora defense:evade', '/combatant condition name:Cora add:prone'],
    '',
  ],
  ['Parry against a firearm', ['/combatant orders name:Cora defense:parry'], 'weapon:Pistol'],
  ['Parry with a shield that guards', ['/combatant orders name:Cora defense:parry guard:head'], ''],
  [
    'an order taken back',
    ['/combatant orders name:Cora defense:none', '/combatant orders name:Cora defense:ask'],
    '',
  ],
])('%s asks instead', async (_, lines, options) => {
  const { play } = await openFight();
  expect((await play(...lines, `/shoot target:Cora roll:30 effects:none ${options}`)).data.waiting).toEqual([
    'Cora',
  ]);
});

test('standing effects are used as they qualify, the rest are declined, and a typed list beats them', async () => {
  const { play } = await openFight();
  await play('/combatant orders name:Bran defense:none');
  await play('/combatant orders name:Orc effects:drop foe, choose location (head)');
  const struck = (location) => ({ waiting: [], shots: [{ hits: [{ location }] }] });
  expect((await play('/shoot target:Bran roll:1 damage:1')).data).toMatchObject(struck('Head'));
  expect(
    (await play('/shoot target:Bran roll:30 damage:1 effects:choose location (chest)')).data,
  ).toMatchObject(struck('Chest'));
  await play('/combatant orders name:Orc effects:ask');
  expect((await play('/shoot target:Bran roll:30')).data.waiting).toEqual(['Orc']);
});

test.each(['edit name:Cora team:bystanders', 'condition name:Cora add:unconscious'])(
  'after /combatant %s, Cora is not asked',
  async (line) => {
    const { play } = await openFight();
    expect(
      (await play(`/combatant ${line}`, '/shoot target:Cora roll:30 effects:none')).data.waiting,
    ).toEqual([]);
  },
);

test('a shield guards no more locations than it covers', async () => {
  const { play, refusal } = await openFight();
  await play('/combatant orders name:Cora guard:head, chest, abdomen, left arm');
  expect(await refusal('/combatant orders name:Cora guard:head, chest, abdomen, arms')).toMatch(/4/);
  await refusal('/combatant orders name:Bran guard:head');
});
