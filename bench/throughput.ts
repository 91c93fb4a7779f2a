import { channels, opening, QUICK_SHOT, shot, times, type Step } from './support/fight.ts';
import { figure, inTurns, printTable, timed } from './support/figures.ts';
import { launch, scratchFolder, type Subject } from './support/subject.ts';

const CHANNELS = 100;
const SHOTS_A_CHANNEL = 24;
const REQUESTS = CHANNELS * SHOTS_A_CHANNEL;

const ownCpu = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** In new channels, so that no turn shoots at those whom the last one felled. */
async function turn(subject: Subject, shots: Step[], setUp?: Step[]) {
  const places = channels(CHANNELS);
  if (setUp) await subject.flood(places, setUp);
  const before = { bot: await subject.read('cpu'), server: ownCpu() };
  const elapsed = await timed(() => subject.flood(places, shots));
  return {
    rate: (REQUESTS * 1000) / elapsed,
    server: ((ownCpu() - before.server) * 1000) / REQUESTS,
    bot: (((await subject.read('cpu')) - before.bot) * 1000) / REQUESTS,
  };
}

export async function benchThroughput(): Promise<void> {
  using folder = scratchFolder();
  await using floor = await launch('floor', folder.path);
  await using bot = await launch('checkout', folder.path);
  const quickShots = times(SHOTS_A_CHANNEL, () => QUICK_SHOT);
  const results = await inTurns(
    {
      Floor: () => turn(floor, quickShots),
      'Quick shots': () => turn(bot, quickShots),
      'Journaled shots, 12 combatants': () => turn(bot, times(SHOTS_A_CHANNEL, shot), opening(12)),
    },
    { rounds: 7, warmUp: 2 },
  );
  printTable(
    'Throughput. Goals: 0.8 of the floor for quick shots, 0.5 for journaled ones',
    ['', 'A second', 'Ratio', 'Bot’s CPU, µs', 'Server’s CPU, µs'],
    Object.entries(results).map(([name, { rate, bot, server }]) => [
      name,
      figure(rate),
      figure(rate / results.Floor.rate, 2),
      figure(bot),
      figure(server),
    ]),
  );
  if (await bot.read('canvas')) throw new Error('A bot that drew nothing loaded the canvas library');
}
