import { expect, test } from 'vitest';
import { openFight } from '../encounter/fixtures.ts';

// At skill 65 a crowd makes it Hard, so a 50 strays; with nobody near it hits.
async function afterMelees(...lines) {
  const { play } = await openFight();
  await play('/combatant add name:Rat count:2', ...lines);
  return async (more = '') =>
    (await play(`/shoot target:Orc shooter:Bran roll:50 ${more}`)).data.shots[0].victim;
}

test('a melee makes its members bystanders, and a typed near replaces them', async () => {
  const victim = await afterMelees('/melee who:Cora, Orc');
  expect([await victim(), await victim('near:Rat 1'), await victim('near:none')]).toEqual([
    'Cora',
    'Rat 1',
    'Orc',
  ]);
});

test('melees that share a member merge, and leave takes one out', async () => {
  const victim = await afterMelees(
    '/melee who:Cora, Orc',
    '/melee who:Cora, Rat 1',
    '/melee who:Cora leave:true',
  );
  expect(await victim()).toBe('Rat 1');
});

test.each([
  ['another melee', '/melee who:Cora, Rat 1'],
  ['the shooter', '/melee who:Bran, Orc'],
  ['someone who is out', '/melee who:Cora, Orc', '/combatant condition name:Cora add:out'],
  ['someone who was removed', '/melee who:Cora, Orc', '/combatant remove name:Cora'],
  [
    'someone whom the map puts elsewhere',
    '/melee who:Cora, Orc',
    '/map place who:Bran, Orc, Cora at:A1, E1, A9',
  ],
])('%s is not in the way', async (_, ...lines) => {
  expect(await (await afterMelees(...lines))()).toBe('Orc');
});
