import { setTimeout as sleep } from 'node:timers/promises';
import { channels } from './support/fight.ts';
import { figure, median, printTable } from './support/figures.ts';
import { build, launch, scratchFolder, type Subject } from './support/subject.ts';

/** V8 waits over 30 seconds before it gives back the garbage of a start. */
const REST = 45_000;
const STARTS = 5;

const NAMES = {
  plainFloor: 'Floor, plain JavaScript',
  floor: 'Floor, started from TypeScript',
  built: '`node dist/src/main.js bot`',
  checkout: '`node src/main.ts bot`',
} as const;

type Program = keyof typeof NAMES;

export async function benchIdle(): Promise<void> {
  build();
  await using running = new AsyncDisposableStack();
  const programs = Object.keys(NAMES) as Program[];
  const folders = programs.map(() => running.use(scratchFolder()).path);
  // Stopping writes the compile cache, which every start but a machine's first then finds.
  for (const [index, program] of programs.entries())
    await (await launch(program, folders[index]!))[Symbol.asyncDispose]();
  const started: (readonly [Program, Subject])[] = [];
  for (let start = 0; start < STARTS; start++)
    for (const [index, program] of programs.entries())
      started.push([program, running.use(await launch(program, folders[index]!))]);
  await sleep(REST);
  const readings = new Map<Program, number[]>();
  for (const [program, subject] of started)
    readings.getOrInsert(program, []).push(await subject.read('resident'));
  const usual = (program: Program): number => median(readings.get(program)!);
  printTable(
    'Idle memory, resident. Goal: at most 1.3 times the floor',
    ['', 'MB', 'To plain floor', 'To TypeScript floor'],
    programs.map((program) => [
      NAMES[program],
      figure(usual(program)),
      figure(usual(program) / usual('plainFloor'), 2),
      figure(usual(program) / usual('floor'), 2),
    ]),
  );
}

const BATCH = 2500;

export async function benchGrowth(): Promise<void> {
  using folder = scratchFolder();
  await using floor = await launch('floor', folder.path);
  await using bot = await launch('checkout', folder.path);
  const steps = [
    ['encounter start'],
    ['combatant add', { name: 'Orc', count: 12, skill: 65, weapon: 'bow' }],
    ['shoot', { shooter: 'Orc 1', target: 'Wolf' }],
  ] as const;
  const rows = [];
  for (let touched = BATCH; touched <= 10_000; touched += BATCH) {
    const row = [figure(touched)];
    for (const subject of [bot, floor]) {
      await subject.flood(channels(BATCH), steps);
      row.push(figure(await subject.read('resident')), figure(await subject.read('heap'), 1));
    }
    rows.push(row);
  }
  printTable(
    'Memory in MB, straight after touching encounters of 12. Goal: flat',
    ['Encounters', 'Resident', 'Live heap', 'Floor, resident', 'Floor, live heap'],
    rows,
  );
}
