// Kills the bot at random moments of busy fights, and checks after each restart that nothing was lost.
//
//   node test/e2e/kills.ts [count] [seed]
//
// The seed fixes the random choices. Which instruction a kill interrupts is up to the scheduler.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { place, type Exchange, type Posted } from '../support/discord/server.ts';
import { audit } from './audit.ts';
import { BusyFight } from './busy-fight.ts';
import { cardOf, isRefusal, outcomeOf, refusalOf, shotOf, titleOf, wordsOf } from './cards.ts';
import { openStage, type Saved, type Stage } from './stage.ts';

const CHANNELS = [
  ['channel', 'd100'],
  ['thread', 'd100'],
  ['forum post', 'd100'],
  ['channel', 'd20'],
] as const;

const MOST_MOVES_BEFORE_A_KILL = 80;
const LONGEST_DELAY = 10;

const shownCard = ({ messages }: Exchange): Posted | undefined => messages.find((one) => !isRefusal(one));

/** Every seat moves again as soon as it is answered, so the kill finds work under way in all channels. */
async function playUntilKilled(stage: Stage, fights: readonly BusyFight[], random: () => number) {
  let movesLeft = 1 + Math.floor(random() * MOST_MOVES_BEFORE_A_KILL);
  const delay = random() * LONGEST_DELAY;
  const due = Promise.withResolvers<void>();
  let killed = false;
  const players = fights.flatMap((fight) =>
    fight.seats.map(async (seat) => {
      for (;;) {
        await fight.move(seat);
        if (killed) return;
        if (--movesLeft === 0) due.resolve();
      }
    }),
  );
  // Those who are cut off wait on, for an answer that may never come.
  await Promise.race([due.promise, ...players]);
  await sleep(delay);
  killed = true;
  await stage.stop('SIGKILL');
}

/** The newest card that tells a whole attack reads the same in `/log`. */
async function compareWithLog(fight: BusyFight, { entries }: Saved): Promise<void> {
  const tellsAll = (card?: Posted) => card && /Shot #\d/.test(card.embeds[0]?.footer?.text ?? '');
  const exchange = fight.exchanges.findLast((one) => tellsAll(shownCard(one)))!;
  const { number } = entries.find(({ interactionId }) => interactionId === exchange.id)!;
  const logged = await fight.seats[1]!.play('log', { shot: number });
  assert.equal(titleOf(logged), titleOf(shownCard(exchange)!), `#${number} in /log`);
}

export async function killRepeatedly(stage: Stage, kills: number, seed: string) {
  const random = seedrandom(`moments:${seed}`);
  const fights = CHANNELS.map(
    ([kind, rules], index) => new BusyFight(stage, place(kind), rules, seedrandom(`${index}:moves:${seed}`)),
  );
  for (const [index, fight] of fights.entries())
    await stage.begin(fight.rules, `${seed}:${index}`, fight.place);
  await stage.start();
  for (const fight of fights) await fight.muster();

  const tally = { cutOff: 0, oldButtons: 0 };
  /** Saved, but cut off before their answer. */
  const repeats = new Set<Exchange>();
  const earlier = new Map<BusyFight, Saved['entries']>();

  async function check(fight: BusyFight): Promise<Set<string>> {
    const saved = await stage.saved(fight.place);
    assert.deepEqual(stage.bugs, []);
    audit(saved);
    const before = earlier.get(fight) ?? [];
    assert.deepEqual(saved.entries.slice(0, before.length), before, 'earlier entries are as they were');
    earlier.set(fight, saved.entries);
    const logged = new Set(saved.entries.map(({ interactionId }) => interactionId));
    for (const exchange of fight.exchanges) {
      const [message] = exchange.messages;
      if (!message || repeats.has(exchange)) continue;
      assert.doesNotMatch(message.content, /database/);

      assert.equal(logged.has(exchange.id), !isRefusal(message), `in the log or not: ${wordsOf(message)}`);
    }
    await compareWithLog(fight, saved);
    return logged;
  }

  /** Whatever was cut off is delivered again, and must count once whether or not it had been saved. */
  async function resume(fight: BusyFight, logged: Set<string>, keepsake: Posted): Promise<void> {
    for (const exchange of fight.exchanges.filter(({ acknowledged }) => !acknowledged)) {
      tally.cutOff++;
      if (logged.has(exchange.id)) repeats.add(exchange);
      stage.discord.redeliver(exchange);
      await (repeats.has(exchange) ? refusalOf : outcomeOf)(exchange);
    }
    const answered = await cardOf(fight.pressKeepsake(keepsake));
    if (fight.rules === 'd100') assert.equal(shotOf(answered), shotOf(keepsake));
    assert.match(wordsOf(answered), fight.rules === 'd100' ? /Lookout 2.*evade/i : /Lookout 1/);
    tally.oldButtons++;
  }

  for (let kill = 0; kill < kills; kill++) {
    const keepsakes = await Promise.all(fights.map((fight) => cardOf(fight.keepsake())));
    await playUntilKilled(stage, fights, random);
    await stage.start();
    for (const [index, fight] of fights.entries()) await resume(fight, await check(fight), keepsakes[index]!);
  }
  for (const fight of fights) await check(fight);
  const resultsSeen = fights.flatMap(({ exchanges }) => exchanges.filter(shownCard)).length;
  assert.deepEqual(stage.discord.violations, []);
  return { ...tally, resultsSeen, savedButUnseen: repeats.size };
}

if (import.meta.main) {
  const [count = '50', seed = 'strayshot'] = process.argv.slice(2);
  assert.match(count, /^[1-9]\d*$/, 'Usage: node test/e2e/kills.ts [count] [seed]');
  await using stage = await openStage();
  const tally = await killRepeatedly(stage, Number(count), seed);
  console.log(
    `${count} kills with the seed "${seed}": all ${tally.resultsSeen} results that were seen are kept.\n` +
      `${tally.cutOff} interactions were cut off, ${tally.savedButUnseen} of them already saved. None was half applied or counted twice.\n` +
      `${tally.oldButtons} buttons from before a kill worked after it.`,
  );
}
