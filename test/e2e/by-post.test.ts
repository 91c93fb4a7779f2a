import { expect, test } from 'vitest';
import { user, type Posted } from '../support/discord/server.ts';
import { cardOf, isWaiting, refusalOf, shotOf, standingOf, titleOf, wordsOf } from './cards.ts';
import { ownStage } from './harness.ts';
import { ANN, BO, GM, Seat } from './stage.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** The latest moment that a card shows in the reader's own time zone, in hours from the start of the test. */
function hoursShown(card: Posted): number {
  const seconds = [...wordsOf(card).matchAll(/<t:(\d+)/g)].map(([, moment]) => Number(moment));
  return Math.round((Math.max(...seconds) * 1000 - Date.now()) / HOUR);
}

test('a two-week fight by post leaves nobody stuck', async () => {
  const stage = await ownStage();
  const { gm, ann, bo } = stage.seats();
  const owner = new Seat(stage, user('Olga', { managesServer: true }), gm.place);
  const onDay = (day: number, signal?: NodeJS.Signals) => stage.restart(signal, day * DAY);
  const status = (seat: Seat) => seat.play('encounter status');
  await stage.begin('d100', 'post:3');
  await stage.start();

  // Day 0: the orc shoots at Cora, whose player has gone away.
  await gm.play('encounter settings', { deadline: '48h', 'entered-rolls': 'anyone' });
  await gm.play('combatant add', { name: 'Orc', skill: 73, evade: 37, weapon: 'Javelin', secret: true });
  await ann.play('combatant add', { name: 'Bran', skill: 80, evade: 50, weapon: 'Pistol' });
  await bo.play('combatant add', { name: 'Cora', skill: 80, weapon: 'Bow' });
  await gm.play('turn start');
  for (const [index, who] of ['Cora', 'Bran', 'Orc'].entries())
    await gm.play('turn set', { who, initiative: 20 + index });
  await gm.play('turn set', { who: 'Orc' });
  const atCora = await gm.play('shoot', { target: 'Cora', roll: 20, damage: 2 });
  expect(atCora.pings).toEqual([BO.id]);
  expect(hoursShown(atCora)).toBe(48);
  expect((await gm.play('turn next')).pings).toEqual([ANN.id]);

  // Day 1: the wait blocks nobody, and it is too early to answer for her.
  await onDay(1, 'SIGTERM');
  expect(await refusalOf(ann.press(atCora, 'Resolve'))).toMatch(/deadline/);
  const atOrc = await ann.play('shoot', { target: 'Orc', roll: 20, damage: 1, effects: 'none' });
  expect(atOrc.pings).toEqual([GM.id]);
  expect(hoursShown(atOrc)).toBe(24 + 48);
  const orcHit = await cardOf(gm.press(atOrc, 'No defense'));
  expect(titleOf(orcHit)).toMatch(/hit on Orc/i);
  const corasTurn = await cardOf(ann.press(orcHit, 'Next turn'));
  expect(corasTurn.pings).toEqual([BO.id]);

  // Day 3: her deadline has passed, so another player moves the shot on. The GM ends her turn.
  await onDay(3);
  const catchUp = await status(ann);
  expect(wordsOf(catchUp)).toMatch(new RegExp(`#${shotOf(atCora)}\\b.*Cora`));
  const coraHit = await cardOf(ann.press(catchUp, /Resolve/));
  expect(titleOf(coraHit)).toMatch(/Hit on Cora.*\b2 damage/);
  expect(standingOf(await status(ann), 'Cora')).toMatch(/🩹/);
  expect(await refusalOf(ann.press(corasTurn, 'Next turn'))).toMatch(/Cora.*GM/);
  expect(titleOf(await cardOf(gm.press(corasTurn, 'Next turn')))).toMatch(/Round 2.*Orc/);
  await gm.play('combatant orders', { name: 'Cora', defense: 'none', effects: 'none' });

  // Day 7: her standing orders answer at once. Then the GM vanishes too, in the orc's turn.
  await onDay(7);
  const second = await gm.play('shoot', { target: 'Cora', roll: 20, damage: 1, effects: 'none' });
  expect(titleOf(second)).toMatch(/Hit on Cora.*\b1 damage/);
  await gm.play('combatant condition', { name: 'Bran', add: 'stunned 1' });

  // Day 11: the server's owner hands the fight to Ann, who takes back the shot of day 0.
  await onDay(11);
  expect(await refusalOf(ann.type('undo', { shot: shotOf(atCora) }))).toMatch(/GM/);
  expect(await refusalOf(ann.type('encounter gm', { user: ANN }))).toMatch(/Manage Server/);
  await owner.play('encounter gm', { user: ANN });
  await ann.play('encounter gm', { user: GM, remove: true });
  const undone = await ann.play('undo', { shot: shotOf(atCora) });
  expect(wordsOf(undone)).toMatch(new RegExp(`#${shotOf(atCora)}\\b[^]*#${shotOf(second)}\\b`));
  const wounds = [
    ...standingOf(await status(ann), 'Cora')
      .split('\n')[0]!
      .matchAll(/(\d+)\/(\d+)/g),
  ];
  expect(wounds.map(([, left, most]) => Number(most) - Number(left))).toEqual([1]);
  const bransTurn = await cardOf(ann.press(second, 'Next turn'));
  expect(wordsOf(bransTurn)).toMatch(/Bran[^]*stunned/);
  const back = await cardOf(ann.press(bransTurn, 'Next turn'));
  expect(back.pings).toEqual([BO.id]);

  // Day 14: both are back. Bo's old buttons are refused, and the new GM answers for the orc.
  await onDay(14, 'SIGTERM');
  expect(await refusalOf(bo.press(atCora, 'No defense'))).toContain(`#${shotOf(atCora)}`);
  expect(await refusalOf(bo.press(corasTurn, 'Next turn'))).toMatch(/Round 2/);
  expect(await refusalOf(gm.type('encounter end'))).toMatch(/GM/);
  await bo.play('combatant orders', { name: 'Cora', defense: 'ask', effects: 'ask' });
  const last = await bo.play('shoot', { target: 'Orc', damage: 20, roll: 20 });
  expect(last.pings).toEqual([ANN.id]);
  const felled = await cardOf(bo.pick(await cardOf(ann.press(last, 'No defense')), 'Impale'));
  expect(isWaiting(felled)).toBe(false);
  const ending = await status(bo);
  expect(isWaiting(ending)).toBe(false);
  expect(standingOf(ending, 'Orc')).toMatch(/\bout\b/);
  expect(standingOf(ending, 'Bran')).toMatch(/unhurt\n.*14\/15/);
  await ann.play('encounter end');

  const inPublic = stage.discord.messagesIn().filter((message) => !message.private);
  expect(inPublic.map(wordsOf).join('\n')).not.toMatch(/(Evade|Skill|needs):? (73|37)\b/i);
  expect(wordsOf(await ann.play('encounter start', { name: 'The cave' }))).toMatch(/Bran[^]*Cora/);
  expect(standingOf(await status(bo), 'Cora')).toMatch(/🩹/);
});

test('Evade works 60 days and a restart after it was offered', async () => {
  const stage = await ownStage();
  const { gm, ann } = stage.seats();
  await stage.begin('d100', 'late:3');
  await stage.start();
  await gm.play('encounter settings', { deadline: '24h' });
  await gm.play('combatant add', { name: 'Orc', skill: 60, weapon: 'Javelin' });
  await ann.play('combatant add', { name: 'Bran', evade: 90 });
  const asked = await gm.play('shoot', { target: 'Bran', roll: 10 });

  await stage.restart('SIGKILL', 60 * DAY);
  const answered = await cardOf(ann.press(asked, 'Evade'));
  expect(shotOf(answered)).toBe(shotOf(asked));
  expect(titleOf(answered)).toMatch(/Evaded.*Bran/);
  expect(hoursShown(await ann.play('log'))).toBe(60 * 24);
});
