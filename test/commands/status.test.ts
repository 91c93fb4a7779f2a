import { expect, test } from 'vitest';
import { labelsOf, numbered, openFight, openWith, pingsOf } from '../encounter/fixtures.ts';

async function allPages({ play }) {
  const pages = [await play('/encounter status')];
  while (labelsOf(pages.at(-1)).includes('Next page')) pages.push(await play('press Next page'));
  return pages;
}

test.each([0, 25, 26, 200])(
  'each of %i combatants is on exactly one page, and all are in the data',
  async (count) => {
    const game = await openWith([
      '/encounter start',
      ...(count ? [`/combatant add name:Orc count:${count} weapon:Bow`] : []),
    ]);
    const pages = await allPages(game);
    expect(pages.flatMap(({ text }) => text.match(/Orc \d+/g) ?? [])).toEqual(numbered(count, 'Orc'));
    expect(pages.at(-1).data.combatants).toHaveLength(count);
  },
);

test('it shows the turn, health, ammunition, conditions and who owes what since when', async () => {
  const { play } = await openFight();
  await play('/turn start', '/turn set who:Cora', '/hit target:Orc damage:2 location:chest');
  await play('/combatant condition name:Orc add:prone', '/shoot target:Cora shooter:Bran roll:30', 'wait 3d');
  const status = await play('/encounter status');
  for (const fact of [/Cora is up/, /Chest 5\/7/, /29\/30/, /prone/, /defense.*Cora/])
    expect(status.text).toMatch(fact);
  expect(JSON.stringify(status.message)).toContain(`<t:${Date.UTC(2030, 0, 1) / 1000}:`);
  expect([status.private, pingsOf(status)]).toEqual([false, []]);
});

test('every waiting attack has working buttons on some page', async () => {
  const game = await openFight();
  await game.play(...Array(12).fill('/shoot target:Bran roll:30 effects:none'), 'as Ann');
  const evades = (await allPages(game)).flatMap(labelsOf).filter((label) => label.includes('Evade'));
  expect(evades).toHaveLength(12);
  expect((await game.play(`press ${evades.at(-1)}`)).data.shot).toBe(16);
});
