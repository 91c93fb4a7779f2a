import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CHEST_SHOT, openFight, openWith, pressOf } from './fixtures.ts';

test('a channel has one encounter, and other channels have their own', async () => {
  const { play, refusal, names } = await openFight();
  expect(await refusal('/encounter start')).toMatch(/already/);
  await play('in tavern');
  expect(await refusal('/encounter status')).toMatch(/\/encounter start/);
  await play('as Ann', '/encounter start rules:d20', '/encounter settings entered-rolls:anyone');
  expect(await names()).toEqual([]);
});

test.each([
  ['', 'skill:50', 'bonus:2'],
  ['rules:d20', 'bonus:2', 'skill:50'],
  ['rules:d20', 'bonus:2', 'thac0:17'],
  ['rules:thac0', 'thac0:17', 'crowd:edge'],
])('started with “%s”, it takes %s and refuses %s', async (rules, own, foreign) => {
  const { play, refusal } = await openWith([`/encounter start ${rules}`]);
  await play(`/shoot target:Rat ${own}`);
  expect(await refusal(`/shoot target:Rat ${own} ${foreign}`)).toContain(foreign.split(':')[0]);
});

test.each(['end', 'delete confirm:true'])(
  '%s reveals the secret whose hash the start published',
  async (close) => {
    const { play } = await openWith([]);
    const start = await play('/encounter start');
    const before = [
      start,
      await play('/log'),
      await play('/log shot:1'),
      await play('/encounter status private:true'),
    ];
    const { data, text, private: hidden } = await play(`/encounter ${close}`);
    expect(start.text).toContain(createHash('sha256').update(data.secret).digest('hex'));
    expect(text).toContain(data.secret);
    expect(hidden).toBe(false);
    expect(JSON.stringify(before)).not.toContain(data.secret);
  },
);

test('the end keeps the log, and attacks need no set-up again', async () => {
  const { play, refusal } = await openFight();
  await play('/encounter end');
  expect((await play('/log')).data.entries).toHaveLength(5);
  expect((await play('/shoot target:Orc skill:50 roll:30')).data).toMatchObject({ shot: null, waiting: [] });
  for (const line of ['/encounter end', '/undo', '/combatant add name:Dag']) await refusal(line);
});

test('delete asks first, and erases on the button', async () => {
  const { play, refusal, names } = await openFight();
  await refusal('/encounter delete');
  expect(await names()).toHaveLength(3);
  await play('press Delete');
  await refusal('/log');
  await play('/encounter start');
  expect(await names()).toEqual([]);
});

test('an old Delete button spares the next encounter, and the one before', async () => {
  const { play, attempt, refusal, send } = await openFight();
  await play('/encounter end', '/encounter start');
  const press = pressOf(await attempt('/encounter delete'), /Delete/);
  const replies = await Promise.all([send('GM', press), send('GM', press)]);
  expect(replies.map(({ ok }) => ok)).toEqual([true, false]);
  await play('/encounter start');
  await refusal('press Delete');
  await play('/encounter status');
});

test('a delete that is delivered twice erases one encounter', async () => {
  const { play, send } = await openFight();
  await play('/encounter end', '/encounter start');
  const request = { id: 'twice', command: 'encounter delete', options: { confirm: true } };
  await send('GM', request);
  expect((await send('GM', request)).ok).toBe(false);
  expect((await play('/log')).data.entries).toHaveLength(5);
});

test('players’ characters carry over with wounds, conditions and ammunition', async () => {
  const { play, refusal, names, combatant } = await openFight();
  await play('/hit target:Bran damage:3 location:chest', '/combatant condition name:Bran add:bleeding');
  await play('/shoot target:Orc shooter:Bran roll:90', '/map place who:Bran at:C4', '/turn start');
  const before = await combatant('Bran');
  await play('/encounter end', 'as Eve', '/encounter start');
  expect(await names()).toEqual(['Bran', 'Cora']);
  expect(await combatant('Bran')).toEqual(before);
  await refusal('/map show');
  await refusal('/undo');
  await play('as Ann', '/reload', 'as GM');
  await refusal('/reload who:Bran');
});

test('they carry over from the last encounter under the same rules, past one under others', async () => {
  const { play, names } = await openFight();
  await play('/encounter end', '/encounter start rules:d20');
  expect(await names()).toEqual([]);
  await play('/encounter end', '/encounter start');
  expect(await names()).toEqual(['Bran', 'Cora']);
});

test('only its GM brings characters from another channel, which keeps them too', async () => {
  const { play, refusal, names, chest } = await openFight();
  await play(`/shoot target:Bran ${CHEST_SHOT}`, '/react choice:none', 'in tavern', 'as Ann');
  expect(await refusal('/encounter start from:table')).toMatch(/GM/);
  await play('as GM');
  await refusal('/encounter start from:nowhere');
  expect(await refusal('/encounter start from:table rules:d20')).toMatch(/d100/);
  await play('/encounter start from:table');
  expect([await names(), await chest('Bran')]).toEqual([['Bran', 'Cora'], 4]);
  await play('in table');
  expect(await names()).toHaveLength(3);
});
