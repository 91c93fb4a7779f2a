import { execFileSync } from 'node:child_process';
import { fight, QUICK_SHOT, times, type Step } from './support/fight.ts';
import { figure, inTurns, printTable, timed } from './support/figures.ts';
import { build, PROGRAMS, scratchFolder } from './support/subject.ts';
import { lineOf } from './support/table.ts';

const LINES = 2000;
const ECHO = `readline.createInterface(process.stdin).on('line', (line) => console.log(line))`;

const WAYS = {
  'Bare Node.js, echoing lines': ['-e', ECHO],
  '`node dist/src/main.js table`': [PROGRAMS.built, 'table'],
  '`node src/main.ts table`': [PROGRAMS.checkout, 'table'],
};

export async function benchTerminal(): Promise<void> {
  build();
  using folder = scratchFolder();
  const pipe = (args: string[], steps: readonly Step[]): Promise<number> => {
    const input = steps.map((step) => `${lineOf(step, folder.path)}\n`).join('');
    const options = { input, cwd: folder.path, env: { TMPDIR: folder.path }, maxBuffer: Infinity };
    return timed(async () => execFileSync(process.execPath, args, options));
  };
  async function turn(args: string[]) {
    const start = await pipe(args, [QUICK_SHOT]);
    const each = async (steps: Step[]): Promise<number> => ((await pipe(args, steps)) - start) / LINES;
    return { start, quick: await each(times(LINES, () => QUICK_SHOT)), fight: await each(fight(12, LINES)) };
  }
  const sides = Object.fromEntries(Object.entries(WAYS).map(([name, args]) => [name, () => turn(args)]));
  printTable(
    'The terminal, in ms',
    ['', 'Start, one shot, exit', 'Each quick shot', 'Each line of a fight'],
    Object.entries(await inTurns(sides, { rounds: 3 })).map(([name, { start, quick, fight }]) => [
      name,
      figure(start),
      figure(quick, 2),
      figure(fight, 2),
    ]),
  );
}
