import { place, type Place } from '../test/support/discord/server.ts';
import { channels, fight, orcs, shot, times, type Step } from './support/fight.ts';
import { figure, inTurns, median, printTable, timed } from './support/figures.ts';
import { launch, scratchFolder, type Subject } from './support/subject.ts';
import { prepareFights } from './support/table.ts';

const RUNNING = { rounds: 25, warmUp: 25 };
const RESTARTS = { rounds: 5, warmUp: 1 };
const RELIEF: Step[] = [['combatant remove', { name: 'orcs' }], ...orcs(6)];

/** One shot at each orc, who are then replaced so that every turn finds the same fight. */
async function volley(bot: Subject, channel: Place): Promise<{ ms: number }> {
  const shots = [];
  for (const step of times(6, shot)) shots.push(await timed(() => bot.play(step, channel)));
  for (const step of RELIEF) await bot.play(step, channel);
  return { ms: median(shots) };
}

async function afterRestart(folder: string, channel: Place): Promise<{ ms: number }> {
  await using bot = await launch('checkout', folder);
  return { ms: await timed(() => bot.play(shot(5), channel)) };
}

export async function benchLongLog(): Promise<void> {
  using folder = scratchFolder();
  const long = place();
  const short = channels(RUNNING.rounds + RUNNING.warmUp + RESTARTS.rounds + RESTARTS.warmUp);
  await prepareFights(folder.path, [
    [long, fight(12, 9999)],
    ...short.map((one) => [one, fight(12, 10)] as const),
  ]);

  async function whileRunning() {
    await using bot = await launch('checkout', folder.path);
    return await inTurns({ short: () => volley(bot, short.pop()!), long: () => volley(bot, long) }, RUNNING);
  }

  const results = {
    'A shot': await whileRunning(),
    'The first after a restart': await inTurns(
      { short: () => afterRestart(folder.path, short.pop()!), long: () => afterRestart(folder.path, long) },
      RESTARTS,
    ),
  };
  printTable(
    'A long log, in ms. Goal: at most 1.5 times',
    ['', '10 entries', '10,000 entries', 'Ratio'],
    Object.entries(results).map(([name, { short, long }]) => [
      name,
      ...[short.ms, long.ms, long.ms / short.ms].map((value) => figure(value, 2)),
    ]),
  );
}
