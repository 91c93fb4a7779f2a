import { expect, test } from 'vitest';
import { openFight, pingsOf } from './fixtures.ts';

const appoint = (name, more = {}) => ({
  command: 'encounter gm',
  options: { user: { id: name.toLowerCase(), name }, ...more },
});

test('a hand-over moves the GM’s powers and the GMs’ combatants', async () => {
  const { play, refusal } = await openFight();
  await play('/encounter gm user:Eve', '/encounter gm user:GM remove:true');
  await refusal('/combatant condition name:Orc add:prone');
  await refusal('/undo');
  await play('as Eve');
  expect(pingsOf(await play('/shoot target:Orc shooter:Bran roll:30'))).toEqual(['eve']);
  await play('/react choice:none', '/encounter end');
});

test('the last GM cannot leave, and nobody is appointed twice', async () => {
  const { refusal } = await openFight();
  for (const options of ['user:GM remove:true', 'user:GM', 'user:Ann remove:true'])
    expect(await refusal(`/encounter gm ${options}`)).toMatch(/GM/);
});

test('Manage Server may appoint a GM, and nothing more', async () => {
  const { send } = await openFight();
  const asAdmin = async (action) => (await send('Admin', { ...action, managesServer: true })).ok;
  expect((await send('Admin', appoint('Admin'))).ok).toBe(false);
  expect(await asAdmin({ command: 'encounter end' })).toBe(false);
  expect(await asAdmin(appoint('Eve'))).toBe(true);
  expect(await asAdmin(appoint('GM', { remove: true }))).toBe(false);
  expect((await send('Eve', { command: 'encounter end' })).ok).toBe(true);
});

test('undo passes over a change of GM', async () => {
  const { play, names } = await openFight();
  await play('/encounter gm user:Eve', '/undo');
  expect(await names()).toEqual(['Bran', 'Cora']);
  await play('as Eve', '/turn start');
});
