import { expect, test } from 'vitest';
import { openD20Fight, openFight } from '../encounter/fixtures.ts';

test('a bow is empty after a shot, until its turns are spent', async () => {
  const { play, refusal, loaded } = await openFight();
  await play('as Ben', '/shoot target:Rat', '/reload');
  expect(await refusal('/shoot target:Rat')).toMatch(/empty/);
  await play('/reload');
  expect(await loaded('Cora')).toBe(1);
  await refusal('/reload');
  await play('/shoot target:Rat', '/reload turns:2');
  expect(await loaded('Cora')).toBe(1);
});

test('firing abandons a reload', async () => {
  const { play, loaded } = await openFight();
  const shoot = '/shoot target:Rat shooter:Bran roll:90';
  await play(shoot, '/reload who:Bran', shoot, '/reload who:Bran');
  expect(await loaded('Bran')).toBe(28);
});

test('unjam clears a jam and loads nothing', async () => {
  const { play, loaded } = await openFight();
  await play(
    '/shoot target:Orc shooter:Bran roll:00',
    '/effects choices:none',
    'as Ann',
    '/reload unjam:true',
  );
  expect(await loaded('Bran')).toBe(29);
  await play('/shoot target:Rat');
});

test('a thrown weapon is always ready', async () => {
  const { play, refusal } = await openFight();
  expect((await play('/shoot target:Rat', '/shoot target:Rat')).data.shot).toBe(6);
  await refusal('/reload');
});

test('d20 tracks no ammunition', async () => {
  const { play, refusal } = await openD20Fight();
  await play('as Ann', '/shoot target:Rat', '/shoot target:Rat');
  expect(await refusal('/reload')).toMatch(/d20/);
});
