import { expect, test } from 'vitest';
import { place, type Exchange, type Posted } from '../support/discord/server.ts';
import { audit } from './audit.ts';
import { cardOf, isRefusal, outcomeOf, refusalOf, shotOf, standingOf, titleOf, wordsOf } from './cards.ts';
import { sharedStage } from './harness.ts';

const stage = await sharedStage();
const { discord } = stage;

const SURE_HIT = { target: 'Orc', roll: 20, damage: 2 };

async function skirmish() {
  const here = place();
  const { gm, ann, bo } = stage.seats(here);
  await gm.play('encounter start');
  await gm.play('encounter settings', { 'entered-rolls': 'anyone' });
  await gm.play('combatant add', { name: 'Orc', evade: 40, con: 500 });
  await ann.play('combatant add', { name: 'Bran', skill: 80, weapon: 'Pistol' });
  await bo.play('combatant add', { name: 'Cora', skill: 80, weapon: 'Heavy Crossbow' });
  const standing = async (name: string) => standingOf(await gm.play('encounter status'), name);
  const entries = async () => (await stage.saved(here)).length;
  const askNobody = () =>
    gm.play('combatant orders', { name: 'Orc, players', defense: 'none', effects: 'none' });
  return { here, gm, ann, bo, standing, entries, askNobody };
}

/** Of answers to the same question, one gets a card and the rest are refused in private. */
async function onlyOne(exchanges: readonly Exchange[]): Promise<Posted> {
  const cards = (await Promise.all(exchanges.map(outcomeOf))).filter((message) => !isRefusal(message));
  expect(cards.map(wordsOf)).toHaveLength(1);
  return cards[0]!;
}

const twice = (press: () => Exchange) => onlyOne([press(), press()]);

test('a double press counts once, on every button and menu', async () => {
  const { gm, bo, standing, entries } = await skirmish();
  await gm.play('turn start');
  const asked = await bo.play('shoot', SURE_HIT);
  const before = await entries();

  const choice = await twice(() => gm.press(asked, 'No defense'));
  const landed = await twice(() => bo.pick(choice, 'Impale'));
  expect(titleOf(landed)).toMatch(/\b2 damage/);
  await twice(() => bo.press(landed, 'Reload'));
  expect(await standing('Cora')).toMatch(/0\/1, 3 more turns/);
  expect(titleOf(await twice(() => gm.press(landed, 'Next turn')))).toMatch(/Round 1/);
  expect(await entries()).toBe(before + 4);
});

test('a double press on Again fires once', async () => {
  const { ann, standing, askNobody } = await skirmish();
  await askNobody();
  const card = await ann.play('shoot', SURE_HIT);
  await twice(() => ann.press(card, 'Again'));
  expect(await standing('Bran')).toContain('13/15');
});

test('of different answers given at once, the first stands', async () => {
  const { gm, ann } = await skirmish();
  await ann.play('combatant orders', { name: 'Bran', effects: 'none' });
  const asked = await ann.play('shoot', SURE_HIT);
  const card = await onlyOne(['No defense', 'Evade', 'Resolve'].map((label) => gm.press(asked, label)));
  expect(titleOf(card)).toMatch(/Hit on Orc.*\b2 damage/);
  expect(wordsOf(card)).not.toContain('prone');
});

test('an interaction that is delivered again counts once, also after a restart', async () => {
  const { here, ann, standing, askNobody } = await skirmish();
  await askNobody();
  const shot = ann.type('shoot', SURE_HIT);
  discord.redeliver(shot);
  await cardOf(shot);
  discord.redeliver(shot);
  expect(await standing('Bran')).toContain('14/15');

  await stage.restart();
  discord.redeliver(shot);
  // It queues behind the repeat, and a clean stop delivers whatever is left.
  await ann.play('shoot', SURE_HIT);
  await stage.restart('SIGTERM');
  expect(await standing('Bran')).toContain('13/15');
  expect(shot.messages).toHaveLength(1);
  expect(discord.messagesIn(here).filter((card) => /Hit on Orc/.test(titleOf(card)))).toHaveLength(2);
});

test('simultaneous shots each count once, until the ammunition is gone', async () => {
  const { here, ann, bo, standing, askNobody } = await skirmish();
  await askNobody();
  const volley = Array.from({ length: 18 }, () => [ann.type('shoot', SURE_HIT), bo.type('shoot', SURE_HIT)]);
  const outcomes = await Promise.all(volley.flat().map(outcomeOf));
  const cards = outcomes.filter((message) => !isRefusal(message));
  expect(new Set(cards.map(shotOf)).size).toBe(15 + 1);
  expect(cards).toHaveLength(15 + 1);
  for (const { content } of outcomes.filter(isRefusal)) expect(content).toContain('/reload');
  expect(await standing('Bran')).toContain('0/15');
  const lost = [...(await standing('Orc')).matchAll(/(\d+)\/(\d+)/g)].map(
    ([, left, most]) => +most! - +left!,
  );
  expect(lost.reduce((total, one) => total + one)).toBe(16 * 2);
  audit(await stage.saved(here));
});

test('a button is not for whoever happens to press it', async () => {
  const { ann, bo, gm } = await skirmish();
  const asked = await ann.play('shoot', SURE_HIT);
  expect(await refusalOf(bo.press(asked, 'No defense'))).toMatch(/Orc/);
  expect(await refusalOf(ann.press(asked, 'Resolve'))).toMatch(/GM/);
  expect(shotOf(await cardOf(gm.press(asked, 'No defense')))).toBe(shotOf(asked));
});
