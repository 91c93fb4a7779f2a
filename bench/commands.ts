import { cpSync } from 'node:fs';
import { COMMANDS } from '../commands/index.ts';
import { runnable } from '../src/chat/command.ts';
import { place, textOf, type Place } from '../test/support/discord/server.ts';
import { channels, fight, GM, QUICK_SHOT, times, type Step } from './support/fight.ts';
import { figure, inTurns, medians, printTable, timed, type Figures } from './support/figures.ts';
import { COMPLETIONS, script, SIZES, type Size } from './support/script.ts';
import { launch, scratchFolder, type Subject } from './support/subject.ts';
import { databaseIn, lineOf, prepareFights, seatAt } from './support/table.ts';

const ROUNDS = 3;
const AUTOCOMPLETE = 'Autocomplete, the slowest';

/** A front end, in one channel. Each method gives milliseconds. */
interface Front {
  run(step: Step, label: string | null): Promise<number>;
  complete(step: Step): Promise<number>;
}

interface Prepared {
  readonly size: Size;
  readonly channel: Place;
  readonly code: string;
}

async function playThrough(front: Front, { size, code }: Prepared): Promise<Figures> {
  const figures: Figures = {};
  for (const step of COMPLETIONS)
    figures[step[0] + Object.keys(step[1]!).join()] = await front.complete(step);
  for (const [label, step] of script(size, code)) {
    const ms = await front.run(step, label);
    if (label) figures[label] = ms;
  }
  return figures;
}

/** The longest that a quick shot in another channel takes, fired without pause while the work goes on. */
const stallFrom =
  (bot: Subject) =>
  async (work: () => Promise<unknown>): Promise<number> => {
    const elsewhere = place();
    const done = new AbortController();
    const working = work().finally(() => done.abort());
    let longest = 0;
    do longest = Math.max(longest, await timed(() => bot.play(QUICK_SHOT, elsewhere)));
    while (!done.signal.aborted);
    await working;
    return longest;
  };

function throughDiscord(bot: Subject, channel: Place, measure: typeof timed): Front {
  async function run(step: Step, label: string | null): Promise<void> {
    const exchange = bot.send(step, channel);
    const reply = await exchange.reply();
    // A refusal is bare text.
    if (reply.embeds.length === 0) throw new Error(`/${step[0]} was refused: ${textOf(reply)}`);
    if (label?.endsWith('its map')) await exchange.replyWithFile();
  }
  return {
    run: (step, label) => measure(() => run(step, label)),
    complete: ([name, values]) =>
      measure(() => bot.discord.autocomplete(name, values!, { user: GM, place: channel })),
  };
}

async function throughTerminal(
  seat: Awaited<ReturnType<typeof seatAt>>,
  channel: Place,
  folder: string,
): Promise<Front> {
  await seat.table.enter(`in ${channel.id}`);
  return {
    run(step) {
      const line = lineOf(step, folder);
      return timed(async () => seat.table.show(await seat.play(line)));
    },
    complete: (step) => timed(() => seat.table.complete(lineOf(step, folder))),
  };
}

/** The commands as they are, and one figure for all the autocompletes. */
function condensed(figures: Figures): Figures {
  const { commands, completions } = Object.groupBy(Object.entries(figures), ([label]) =>
    label.startsWith('/') ? 'commands' : 'completions',
  );
  return { ...Object.fromEntries(commands!), [AUTOCOMPLETE]: Math.max(...completions!.map(([, ms]) => ms)) };
}

function checkCoverage(): void {
  const played = new Set(script(SIZES['12']!, '').map(([, [name]]) => name));
  const missing = runnable(COMMANDS).find(({ name }) => !played.has(name));
  if (missing) throw new Error(`Add /${missing.name} to bench/support/script.ts`);
}

export async function benchCommands(): Promise<void> {
  checkCoverage();
  using folder = scratchFolder();
  using copy = scratchFolder();
  const fights = Object.values(SIZES).flatMap((size) =>
    channels(2 * ROUNDS + 1).map((channel) => ({ size, channel })),
  );
  const ids = await prepareFights(
    folder.path,
    fights.map(({ size, channel }) => [channel, fight(size.combatants, size.entries)]),
  );
  cpSync(folder.path, copy.path, { recursive: true });
  const prepared = fights.map((one, index) => ({ ...one, code: ids[index]!.slice(0, 6) }));

  await using floor = await launch('floor', folder.path);
  await using bot = await launch('checkout', folder.path);
  await using seat = await seatAt(databaseIn(copy.path), copy.path);
  for (const subject of [floor, bot])
    await subject.flood(
      channels(100),
      times(20, () => QUICK_SHOT),
    );
  const alone = async (subject: Subject) => ({ ms: await timed(() => subject.play(QUICK_SHOT, place())) });
  const peer = await inTurns({ floor: () => alone(floor), bot: () => alone(bot) }, { rounds: 200 });

  const columns = new Map<string, Figures[]>();
  const record = (head: string, figures: Figures): number => columns.getOrInsert(head, []).push(figures);
  for (let round = 0; round <= ROUNDS; round++)
    for (const [name, size] of Object.entries(SIZES)) {
      const [first, second] = prepared.filter((one) => one.size === size).slice(Math.max(0, 2 * round - 1));
      const stalls = await playThrough(throughDiscord(bot, first!.channel, stallFrom(bot)), first!);
      const terminal = await playThrough(await throughTerminal(seat, first!.channel, copy.path), first!);
      if (round === 0 && name === '12') record('Stall, first use', stalls);
      if (round === 0) continue;
      record(`Discord, ${name}`, await playThrough(throughDiscord(bot, second!.channel, timed), second!));
      record(`Stall, ${name}`, stalls);
      record(`Terminal, ${name}`, terminal);
    }

  const heads = [...columns.keys()].sort();
  const results = heads.map((head) => condensed(medians(columns.get(head)!)));
  printTable(
    `Every command, in ms. Alone, the floor answers in ${figure(peer.floor.ms, 2)} and a quick shot in ${figure(peer.bot.ms, 2)}`,
    ['', ...heads],
    Object.keys(results[0]!).map((label) => [label, ...results.map((column) => figure(column[label]!, 1))]),
  );
}
