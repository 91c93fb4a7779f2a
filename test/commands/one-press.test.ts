import { describe, expect, it } from 'vitest';
import { decodePress } from '../../src/chat/press.ts';
import { openGame } from '../support/game.ts';

const labels = ({ message }) => message.components.flatMap((row) => row.components).map(({ label }) => label);

async function firefight() {
  const game = await openGame();
  await game.play(
    '/encounter start',
    '/combatant add name:Vega skill:90 weapon:smg',
    '/combatant add name:Thug count:3 evade:40 armor:20',
  );
  return game;
}

describe('defending', () => {
  it('takes one press for all of one person’s defenders', async () => {
    const { play } = await firefight();
    await play('/fullauto shooter:Vega targets:Thug 1, Thug 2, Thug 3 rounds:3 roll:20 20 20 effects:none');
    const { data } = await play('press All: No defense');
    expect([data.waiting, data.shots.map(({ hits }) => hits.length)]).toEqual([[], [1, 1, 1]]);
  });

  it('takes Arise along with Evade, so that a critical asks nothing more', async () => {
    const { play, combatant } = await firefight();
    const { message } = await play('/shoot shooter:Vega target:Thug 1 roll:50');
    expect(decodePress(message.components[0].components[0].custom_id).options.effects).toBe('arise');
    expect((await play('/react choice:evade roll:1 effects:arise')).data.waiting).toEqual([]);
    expect((await combatant('Thug 1')).conditions).toEqual([]);
  });
});

describe('a result card', () => {
  it('can make the picked effect a standing order', async () => {
    const { play } = await firefight();
    await play(
      '/shoot shooter:Vega target:Thug 1 roll:50',
      '/react choice:none',
      'pick Impale',
      'press Always Impale',
    );
    const { data, text } = await play('/shoot shooter:Vega target:Thug 1 roll:50', '/react choice:none');
    expect(data.waiting).toEqual([]);
    expect(text).toContain('Impale');
  });

  it('can keep a skill that had to be typed', async () => {
    const { play } = await firefight();
    await play('/shoot shooter:Thug 1 target:Wolf skill:55 roll:90', 'press Keep');
    expect((await play('/shoot shooter:Thug 1 target:Wolf')).data.shots[0].needed).toBe(55);
  });

  it('says why a wished effect went unused', async () => {
    const { play } = await openGame();
    const { text } = await play('/shoot target:Wolf skill:65 weapon:shotgun roll:20 effects:impale');
    expect(text).toContain('Impale needs the impale trait');
  });

  it.each(['damage:6', ''])('is not titled a hit when cover stops the round (%s)', async (damage) => {
    const { play } = await openGame();
    const { message } = await play(`/shoot target:Wolf skill:65 cover:all roll:20 ${damage}`);
    expect(message.embeds[0].title).toContain('Stopped by Wolf’s cover');
  });
});

describe('a turn’s card', () => {
  it('shoots again at the last target that still counts, once for a double press', async () => {
    const { play, refusal } = await firefight();
    await play(
      '/shoot shooter:Vega target:Thug 1 roll:95',
      '/shoot shooter:Vega target:Thug 2 roll:95',
      '/undo',
    );
    await play('/turn set who:Vega');
    expect((await play('press Again at Thug 1')).data.shots[0].target).toBe('Thug 1');
    expect(await refusal('press Again at Thug 1')).toContain('just fired');
  });

  it('offers to reload an empty weapon instead', async () => {
    const { play } = await firefight();
    await play('/weapon give who:Vega weapon:bow', '/shoot shooter:Vega weapon:bow target:Thug 1 roll:95');
    expect(labels(await play('/turn set who:Vega'))).toEqual(['Reload', 'Next turn']);
  });
});

it('suggests the names last typed in the channel, outside an encounter', async () => {
  const { play, table } = await openGame();
  await play('/shoot target:Orc (AC 6) near:Aldric (AC 3), Mira');
  expect(JSON.stringify(await table.complete('/shoot target:Troll near:Al'))).toContain(
    'Aldric (AC 3), Mira',
  );
});
