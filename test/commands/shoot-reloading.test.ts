import { expect, it } from 'vitest';
import { openGame } from '../support/game.ts';

const SHOOT = '/shoot target:Post roll:90';

async function holding(weapon) {
  const game = await openGame();
  await game.play('/encounter start', `/combatant add name:Ann skill:65 weapon:${weapon}`);
  const loadedAfter = async (...lines) => {
    await game.play(...lines);
    return (await game.combatant('Ann')).weapons[0].loaded;
  };
  return { ...game, loadedAfter };
}

it('starts loaded, cannot fire while empty, and refills after its load', async () => {
  const { loadedAfter, refusal } = await holding('light crossbow');
  expect(await loadedAfter()).toBe(1);
  expect(await loadedAfter(SHOOT, '/reload turns:2')).toBe(0);
  expect(await refusal(SHOOT)).toMatch(/empty/);
  expect(await loadedAfter('/reload')).toBe(1);
});

it('abandons a reload when it fires part full', async () => {
  const { loadedAfter } = await holding('pistol');
  expect(await loadedAfter(SHOOT, '/reload', SHOOT, '/reload')).toBe(13);
  expect(await loadedAfter('/reload')).toBe(15);
});

it('always has a thrown weapon ready', async () => {
  const { loadedAfter } = await holding('javelin');
  expect(await loadedAfter(SHOOT, SHOOT)).toBeNull();
});

it('shortens only the next reload with Rapid Reload', async () => {
  const { loadedAfter } = await holding('short bow');
  expect(await loadedAfter('/shoot target:Post roll:30 effects:rapid reload', '/reload')).toBe(1);
  expect(await loadedAfter(SHOOT, '/reload')).toBe(0);
});

it('jams on a fumble at a stranger, and clearing that loads nothing', async () => {
  const { play, loadedAfter, refusal } = await holding('pistol');
  await play('/shoot target:Post roll:99');
  expect(await refusal(SHOOT)).toMatch(/jammed/);
  expect(await loadedAfter('/reload unjam:true', SHOOT)).toBe(13);
});

it('counts nothing with ammunition off, or for a weapon that is not held', async () => {
  const { loadedAfter } = await holding('bow');
  expect(await loadedAfter(`${SHOOT} weapon:sling`, `${SHOOT} weapon:sling`)).toBe(1);
  expect(await loadedAfter('/encounter settings ammo:false', SHOOT, SHOOT)).toBe(1);
});
