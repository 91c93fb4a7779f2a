import { describe, expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

const SHOOT = '/shoot shooter:Ann target:Orc damage:3';

async function duel(weapon = 'bow', ...lines) {
  const game = await openGame();
  await game.play(
    '/encounter start',
    `/combatant add name:Ann skill:65 weapon:${weapon}`,
    '/combatant add name:Orc skill:50 evade:50 shield:buckler armor:1',
    '/combatant add name:Bran evade:60',
    ...lines,
  );
  const lost = async (name) =>
    36 - Object.values<number>((await game.combatant(name)).hp).reduce((sum, points) => sum + points);
  return { ...game, lost };
}

it('moves through defense, effects and damage', async () => {
  const { play, refusal, combatant } = await duel();
  const fired = (await play(`${SHOOT} roll:7`)).data;
  expect(fired).toMatchObject({ fired: 1, waiting: ['Orc'], shots: [{ critical: true, hits: [] }] });
  const { shot } = fired;
  expect((await play('/react choice:none')).data).toMatchObject({
    shot,
    waiting: ['Ann'],
    shots: [{ effects: 2, hits: [] }],
  });
  expect(await refusal('/effects choices:drop foe')).toMatch(/firearm/);
  expect(await refusal('/effects choices:impale, bypass armor, maximize damage')).toMatch(/2/);
  expect((await play('/effects choices:bypass armor, choose location (head)')).data).toMatchObject({
    shot,
    waiting: [],
    shots: [{ roll: 7, needed: 65, outcome: 'hit', effects: 2, hits: [{ location: 'Head', damage: 3 }] }],
  });
  expect((await combatant('Orc')).hp.Head).toBe(2);
});

it.each([
  ['evade roll:30', 0, [], ['prone']],
  ['evade roll:29', 0, [{ damage: 2 }], ['prone']],
  ['evade roll:99', 2, [{ damage: 2 }], ['prone']],
  ['evade roll:20 skill:136', 0, [], ['prone']],
  ['parry roll:20', 0, [{ damage: 1 }], []],
  ['parry roll:51', 1, [{ damage: 2 }], []],
  ['none', 1, [{ damage: 2 }], []],
])('a hit with 30 that is answered with %s', async (answer, effects, hits, conditions) => {
  const { play, combatant } = await duel();
  const { data } = await play(`${SHOOT} roll:30 effects:none`, `/react choice:${answer}`);
  expect(data).toMatchObject({ waiting: [], shots: [{ outcome: 'hit', victim: 'Orc', effects, hits }] });
  expect((await combatant('Orc')).conditions).toEqual(conditions);
});

it('asks nobody about a miss, or about the fumble of a bow', async () => {
  const { play } = await duel('javelin');
  expect((await play(`${SHOOT} roll:66`)).data.waiting).toEqual([]);
  expect((await play(`${SHOOT} roll:00`)).data.waiting).toEqual([]);
});

it('cannot parry a bullet, which loses the AP of a shield that guards', async () => {
  const { play, refusal } = await duel('pistol');
  await play(`${SHOOT} roll:30`);
  expect(await refusal('/react choice:parry')).toMatch(/firearm/);
  await play('/undo', '/combatant orders name:Orc guard:chest, head defense:none');
  const { data } = await play(
    '/shoot shooter:Ann target:Orc damage:9 roll:30 effects:choose location (head)',
  );
  expect(data.shots).toMatchObject([{ hits: [{ location: 'Head', damage: 2 }] }]);
});

it('lets the victim of a stray defend and win an effect', async () => {
  const { play, combatant } = await duel();
  expect((await play(`${SHOOT} near:Bran roll:50`)).data.waiting).toEqual(['Bran']);
  expect((await play('/react choice:evade roll:6')).data.waiting).toEqual(['Bran']);
  const { data } = await play('/effects choices:arise');
  expect(data.shots).toMatchObject([{ outcome: 'stray', victim: 'Bran', effects: 0, hits: [] }]);
  expect((await combatant('Bran')).conditions).toEqual([]);
});

it('asks each victim of a spray once, and moves the first round past one who evades', async () => {
  const { play } = await duel('smg');
  const spray = '/fullauto shooter:Ann targets:Orc, Bran rounds:2 damage:1 roll:20 20 effects:none';
  expect((await play(spray)).data.waiting).toEqual(['Orc', 'Bran']);
  const { data } = await play('/react who:Bran choice:none', '/react who:Orc choice:evade roll:40');
  expect(data.shots).toMatchObject([
    { effects: 0, hits: [] },
    { effects: 1, hits: [{ damage: 1 }] },
  ]);
});

describe('a firearm’s fumble', () => {
  it.each([
    ['/effects choices:weapon malfunction', ['jammed'], 0, 0],
    ['/effects choices:none', ['jammed'], 0, 0],
    ['/resolve', ['jammed'], 0, 0],
    ['/effects choices:accidental injury', [], 3, 0],
    ['/effects choices:select target (Bran)', [], 0, 3],
  ])('is the target’s to pick: %s', async (answer, conditions, ann, bran) => {
    const { play, combatant, lost } = await duel('pistol');
    expect((await play(`${SHOOT} near:Bran roll:99`)).data.waiting).toEqual(['Orc']);
    expect((await play(answer)).data.waiting).toEqual([]);
    expect((await combatant('Ann')).conditions).toEqual(conditions);
    expect([await lost('Ann'), await lost('Bran'), await lost('Orc')]).toEqual([ann, bran, 0]);
  });

  it('jams if the target cannot pick', async () => {
    const { play, combatant } = await duel('pistol', '/combatant condition name:Orc add:unconscious');
    expect((await play(`${SHOOT} roll:99`)).data.waiting).toEqual([]);
    expect((await combatant('Ann')).conditions).toEqual(['jammed']);
  });
});

describe('wounds and conditions', () => {
  it('put someone out with a Major wound, until the last one is healed', async () => {
    const { play, refusal, combatant } = await duel();
    await play('/hit target:Ann damage:8 location:left arm', '/hit target:Ann damage:10 location:left leg');
    await play('/combatant hp name:Ann change:1 location:left arm');
    expect(await refusal(SHOOT)).toMatch(/out/);
    await play('/combatant hp name:Ann change:1 location:left leg');
    expect((await combatant('Ann')).conditions).toEqual(['prone']);
  });

  it('change no number and block nothing else', async () => {
    const { play } = await duel('bow', '/hit target:Ann damage:4 location:left arm');
    await play('/combatant condition name:Ann, Orc add:prone, pinned, stunned');
    const { data, text } = await play(`${SHOOT} roll:30`);
    expect(data).toMatchObject({ waiting: ['Orc'], shots: [{ needed: 65 }] });
    expect(text).toMatch(/no attacks/i);
  });

  it('count down as their owner’s turn ends', async () => {
    const { play, combatant } = await duel('bow', '/combatant condition name:Ann add:stunned 1');
    await play('/turn set who:Orc', '/turn next', '/turn set who:Ann');
    expect((await combatant('Ann')).conditions).toEqual(['stunned']);
    await play('/turn next');
    expect((await combatant('Ann')).conditions).toEqual([]);
  });
});
