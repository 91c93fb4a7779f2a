import { expect, test } from 'vitest';
import { CHEST_SHOT, openD20Fight, openFight, UNHURT } from '../encounter/fixtures.ts';

const SHOOT_ORC = `/shoot target:Orc shooter:Bran ${CHEST_SHOT}`;
const MISS = '/shoot target:Orc shooter:Bran roll:90';
const TAKE_IT = '/react choice:none';

test('it takes back an attack with all its steps, in public, and names it', async () => {
  const { play, status } = await openFight();
  const before = await status();
  await play(
    '/shoot target:Orc shooter:Bran roll:30 damage:20',
    TAKE_IT,
    '/effects choices:choose location (head)',
  );
  const undone = await play('/undo');
  expect(undone).toMatchObject({ private: false, text: expect.stringMatching(/#5.*Bran/) });
  expect(await status()).toEqual(before);
});

test('it goes back one action at a time, as far as the start', async () => {
  const { play, refusal, names } = await openFight();
  for (const left of [['Bran', 'Cora'], ['Bran'], []]) {
    await play('/undo');
    expect(await names()).toEqual(left);
  }
  await refusal('/undo');
});

test('the log keeps the discarded roll, and numbers and dice move on', async () => {
  const { play } = await openFight();
  const shots: any[] = [];
  for (let n = 0; n < 4; n++) {
    shots.push((await play('/shoot target:Rat')).data);
    await play('/undo');
  }
  expect(shots.map(({ shot }) => shot)).toEqual([5, 7, 9, 11]);
  expect(new Set(shots.map((one) => one.shots[0].roll)).size).toBeGreaterThan(1);
  const entry = (await play('/log')).data.entries.find(({ number }) => number === 5);
  expect(entry).toMatchObject({
    undone: true,
    details: expect.arrayContaining([expect.stringContaining(`${shots[0].shots[0].roll}`)]),
  });
});

test('an old shot loses only its own wounds and ammunition, and later ones on the same people are listed', async () => {
  const { play, combatant, loaded } = await openFight();
  await play(SHOOT_ORC, TAKE_IT, '/combatant condition name:Orc add:dazed', '/shoot target:Rat shooter:Cora');
  await play(SHOOT_ORC.replace('damage:3', 'damage:2'), TAKE_IT);
  const { text } = await play('/undo shot:5');
  expect(text).toContain('#9');
  expect(text).not.toContain('#8');
  expect(await combatant('Orc')).toMatchObject({ hp: { ...UNHURT, Chest: 5 }, conditions: ['dazed'] });
  expect([await loaded('Bran'), await loaded('Cora')]).toEqual([29, 0]);
});

test('of two interleaved attacks, the one undone leaves the other whole', async () => {
  const { play, chest, loaded } = await openFight();
  await play(SHOOT_ORC, SHOOT_ORC.replace('damage:3', 'damage:1'), `${TAKE_IT} shot:6`, `${TAKE_IT} shot:5`);
  await play('/undo shot:5');
  expect([await chest('Orc'), await loaded('Bran')]).toEqual([6, 29]);
  await play('/undo');
  expect([await chest('Orc'), await loaded('Bran')]).toEqual([7, 30]);
});

test('cancelling one waiting attack leaves another answerable', async () => {
  const { play, chest } = await openFight();
  await play(SHOOT_ORC, SHOOT_ORC, '/undo shot:5', TAKE_IT);
  expect(await chest('Orc')).toBe(4);
});

test('after healing it heals no further than whole, and undoing the healing brings no wound back', async () => {
  const { play, chest } = await openFight();
  await play(SHOOT_ORC, TAKE_IT, '/combatant hp name:Orc change:2', '/undo shot:5');
  expect(await chest('Orc')).toBe(7);
  await play('/undo');
  expect(await chest('Orc')).toBe(7);
});

test('a wound that was healed is not given back out of a later one', async () => {
  const { play, chest } = await openFight();
  await play(
    SHOOT_ORC,
    TAKE_IT,
    '/combatant hp name:Orc change:3',
    '/hit target:Orc damage:2 location:chest',
    '/undo shot:5',
  );
  expect(await chest('Orc')).toBe(5);
});

test('a round that was reloaded since is not given back twice', async () => {
  const { play, loaded } = await openFight();
  await play(MISS, '/reload who:Bran turns:2', MISS, '/undo shot:5');
  expect(await loaded('Bran')).toBe(29);
});

test('a bow that is full again is not left halfway through a reload', async () => {
  const { play, loaded } = await openFight();
  await play('/shoot target:Orc shooter:Cora roll:90', '/reload who:Cora', '/undo shot:5');
  expect(await loaded('Cora')).toBe(1);
  expect((await play('/combatant show name:Cora')).text).not.toMatch(/to reload/);
});

test('a condition stays if another cause of it stands', async () => {
  const { play, combatant } = await openFight();
  await play(
    SHOOT_ORC,
    '/react choice:evade roll:45',
    SHOOT_ORC,
    '/react choice:evade roll:45',
    '/undo shot:5',
  );
  expect((await combatant('Orc')).conditions).toEqual(['prone']);
  await play('/undo shot:7');
  expect((await combatant('Orc')).conditions).toEqual([]);
});

test('under d20, being out follows the hit points that are left', async () => {
  const { play, combatant } = await openD20Fight();
  await play('/hit target:Orc damage:6', '/hit target:Orc damage:6', '/undo shot:4');
  expect(await combatant('Orc')).toMatchObject({ hp: { total: 4 }, conditions: [] });
});

test('nobody stands at no hit points after an undo', async () => {
  const { play, combatant } = await openD20Fight();
  await play('/hit target:Orc damage:10', '/combatant hp name:Orc change:-10', '/undo shot:4');
  expect(await combatant('Orc')).toMatchObject({ hp: { total: 0 }, conditions: ['out'] });
});

test('a victim who was removed comes back without the wound that was undone meanwhile', async () => {
  const { play, chest } = await openFight();
  await play(SHOOT_ORC, TAKE_IT, '/combatant remove name:Orc', '/undo shot:5', '/undo');
  expect(await chest('Orc')).toBe(7);
});

test('undoing a removal brings back what waited', async () => {
  const { play, chest } = await openFight();
  await play(SHOOT_ORC, '/combatant remove name:Orc', '/undo', 'press No defense');
  expect(await chest('Orc')).toBe(4);
});

test('shot takes only an attack that stands', async () => {
  const { play, refusal } = await openFight();
  await play(SHOOT_ORC, TAKE_IT);
  expect(await refusal('/undo shot:6')).toContain('shot:5');
  await play('/undo shot:5');
  for (const shot of [1, 2, 5, 7, 99]) await refusal(`/undo shot:${shot}`);
});

test.each(['/hit target:Orc damage:1', '/hit target:Bran damage:1'])(
  'undoing %s leaves standing someone whose out was cleared by hand',
  async (line) => {
    const { play, combatant } = await openD20Fight();
    await play('/hit target:Orc damage:12', '/combatant condition name:Orc remove:out', line, '/undo');
    expect(await combatant('Orc')).toMatchObject({ hp: { total: -2 }, conditions: [] });
  },
);
