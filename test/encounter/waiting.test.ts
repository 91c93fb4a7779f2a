import { expect, test } from 'vitest';
import { CHEST_SHOT, itemsOf, labelsOf, openFight, pingsOf, UNHURT } from './fixtures.ts';

test('an attack moves through defense, effects and damage, and pings only who must answer', async () => {
  const { play, combatant, loaded } = await openFight();
  const fired = await play('/shoot target:Cora shooter:Bran roll:30 damage:3');
  expect(fired.data).toMatchObject({
    shot: 5,
    fired: 1,
    waiting: ['Cora'],
    shots: [{ outcome: 'hit', hits: [] }],
  });
  expect([pingsOf(fired), await loaded('Bran')]).toEqual([['ben'], 29]);

  const undefended = await play('as Ben', '/react choice:none');
  expect(undefended.data).toMatchObject({ shot: 5, waiting: ['Bran'], shots: [{ effects: 1, hits: [] }] });
  expect([pingsOf(undefended), (await combatant('Cora')).hp]).toEqual([['ann'], UNHURT]);

  const landed = await play('as Ann', '/effects choices:choose location (head)');
  expect(landed.data).toMatchObject({ waiting: [], shots: [{ hits: [{ location: 'Head', damage: 3 }] }] });
  expect([pingsOf(landed), (await combatant('Cora')).hp]).toEqual([[], { ...UNHURT, Head: 2 }]);
});

test('nobody is asked about a miss', async () => {
  const { play } = await openFight();
  const missed = await play('/shoot target:Bran roll:90');
  expect([missed.data.waiting, pingsOf(missed)]).toEqual([[], []]);
});

test('a stray asks its victim, and the card says that it struck an ally', async () => {
  const { play } = await openFight();
  const stray = await play('/shoot target:Orc shooter:Bran near:Cora roll:50');
  expect([stray.data.waiting, pingsOf(stray)]).toEqual([['Cora'], ['ben']]);
  expect(stray.text).toMatch(/friendly|ally/i);
  expect((await play('/react choice:none')).data).toMatchObject({ waiting: [], shots: [{ effects: 0 }] });
});

test.each([
  ['/shoot target:Cora roll:30', 'press Evade', '/react choice:evade'],
  ['/shoot target:Cora roll:30', 'press Parry', '/react choice:parry'],
  ['/shoot target:Cora roll:30', 'press No defense', '/react choice:none'],
  ['/shoot target:Cora roll:30', 'press Resolve', '/resolve'],
  ['/shoot target:Dummy roll:30', 'pick Impale', '/effects choices:impale'],
  ['/shoot target:Dummy roll:30', 'press No effect', '/effects choices:none'],
  ['/shoot target:Orc shooter:Bran roll:00', 'pick Accidental Injury', '/effects choices:accidental injury'],
  ['/shoot target:Orc shooter:Bran roll:90', 'press Reload', '/reload who:Bran'],
  ['/shoot target:Orc shooter:Bran roll:90', 'press Again', '/again'],
  ['/turn start', 'press Next turn', '/turn next'],
])('after %s, “%s” does what %s does', async (first, ...twins) => {
  const outcomes: unknown[] = [];
  for (const line of twins) {
    const { play, status } = await openFight();
    await play('/combatant add name:Dummy player:Eve team:bystanders', first);
    outcomes.push([(await play(line)).message, await status()]);
  }
  expect(outcomes[0]).toEqual(outcomes[1]);
});

test.each([
  ['a shield against a javelin', 'target:Cora', true],
  ['no shield', 'target:Bran', false],
  ['a shield against a firearm', 'target:Cora weapon:Pistol', false],
])('with %s, Parry is offered only if it is legal', async (_, options, legal) => {
  const { play, attempt } = await openFight();
  const labels = labelsOf(await play(`/shoot ${options} roll:30`)).join();
  expect([/Evade/.test(labels), /Parry/.test(labels), (await attempt('/react choice:parry')).ok]).toEqual([
    true,
    legal,
    legal,
  ]);
});

test('the menu holds only effects that qualify, and others are refused', async () => {
  const { play, refusal } = await openFight();
  const offered = itemsOf(await play('/shoot target:Bran roll:30 distance:15', '/react choice:none'));
  expect(offered).toContain('Impale');
  expect(offered.join()).not.toMatch(/Choose Location|Maximize|Bypass|Drop Foe|Rapid Reload|Arise|Sunder/);
  for (const choices of ['bypass armor', 'choose location (head)', 'impale, other', 'arise'])
    await refusal(`/effects choices:${choices}`);
  await play('as Ann');
  await refusal('/effects choices:impale');
  await refusal('pick Impale');
});

test('the intended target picks a firearm’s fumble', async () => {
  const { play, refusal } = await openFight();
  const fumbled = await play('/shoot target:Cora shooter:Bran near:Orc roll:00 damage:2');
  expect([fumbled.data.waiting, pingsOf(fumbled)]).toEqual([['Cora'], ['ben']]);
  await play('as Ann');
  await refusal('/effects choices:weapon malfunction');
  expect((await play('as Ben', '/effects choices:select target (Orc)')).data.waiting).toEqual([]);
  const { hp } = (await play('/combatant show name:Orc')).data;
  expect(
    Object.keys(hp)
      .map((part) => UNHURT[part] - hp[part])
      .filter(Boolean),
  ).toEqual([2]);
});

test('a missing skill is asked for', async () => {
  const { play, refusal } = await openFight();
  await play('/combatant add name:Dag player:Eve', '/shoot target:Dag roll:30');
  expect(await refusal('press Evade')).toMatch(/skill:/);
  const { data } = await play('/react choice:evade skill:60 roll:45');
  expect(data).toMatchObject({ waiting: [], shots: [{ outcome: 'hit', effects: 0, hits: [] }] });
  await play('as Eve');
  expect(await refusal('/shoot target:Orc')).toMatch(/skill/);
});

test('the victims of a spray answer in any order, and nobody is pinged twice', async () => {
  const { play, refusal, status } = await openFight();
  const fired = await play(
    '/fullauto targets:Bran, Cora rounds:2 weapon:SMG roll:20 20 damage:1 effects:none',
  );
  expect([fired.data.waiting, pingsOf(fired)]).toEqual([
    ['Bran', 'Cora'],
    ['ann', 'ben'],
  ]);
  expect(await refusal('/react choice:none')).toMatch(/Bran.*Cora/);
  const first = await play('as Ben', '/react choice:none');
  expect([first.data.waiting, pingsOf(first)]).toEqual([['Bran'], []]);
  expect((await status()).combatants.map(({ hp }) => hp)).toEqual([UNHURT, UNHURT, UNHURT]);
  const { data } = await play('as Ann', '/react choice:evade skill:1');
  expect(data).toMatchObject({ waiting: [], shots: [{ victim: 'Bran' }, { hits: [{ damage: 1 }] }] });
});

test('several attacks wait at once, and each lands when it is settled', async () => {
  const { play, refusal, chest } = await openFight();
  await play(
    `/shoot target:Bran ${CHEST_SHOT}`,
    `/shoot target:Bran ${CHEST_SHOT.replace('damage:3', 'damage:1')}`,
  );
  expect(await refusal('/resolve')).toMatch(/#5.*#6/);
  await play('as Ann');
  expect(await refusal('/react choice:none')).toMatch(/#5.*#6/);
  await play('/react choice:none shot:6');
  expect(await chest('Bran')).toBe(6);
  await play('/react choice:none');
  expect(await chest('Bran')).toBe(3);
});

test('someone felled while a second attack waits can still let it land', async () => {
  const { play, refusal } = await openFight();
  await play(`/shoot target:Bran ${CHEST_SHOT}`, '/hit target:Bran damage:10 location:left arm', 'as Ann');
  await refusal('/react choice:evade');
  expect((await play('/react choice:none')).data.waiting).toEqual([]);
});

test.each(['/combatant remove name:Bran', '/combatant remove name:Orc', '/encounter end', '/undo'])(
  '%s cancels what waits',
  async (line) => {
    const { play, refusal } = await openFight();
    expect((await play('/shoot target:Bran roll:30', line)).text).toMatch(/cancel/i);
    for (const answer of ['press Evade', '/react choice:none', '/resolve']) await refusal(answer);
  },
);

test('removing the last victim who owes an answer lets a spray land on the others', async () => {
  const { play, status, chest } = await openFight();
  await play(
    '/fullauto targets:Bran, Cora rounds:2 weapon:SMG roll:20 20 damage:3 effects:choose location (chest)',
  );
  await play('/react choice:none who:Bran', '/combatant remove name:Cora');
  expect([(await status()).waiting, await chest('Bran')]).toEqual([[], 4]);
});
