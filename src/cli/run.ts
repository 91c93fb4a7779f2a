import { parseArgs } from 'node:util';
import { config } from 'dotenv';
import { refuse, refused, type Result } from '../common/refusal.ts';
import { stopSignal } from './signals.ts';

const USAGE = `Usage: strayshot [command]

  (nothing)      The bot if DISCORD_TOKEN is set, else a sample fight in the terminal
  bot            Connect to Discord and serve
  table          The same commands in a terminal, typed or piped
    --json         One line of JSON for each command
    --seed TEXT    Make the run repeatable
    --db PATH      Keep encounters in this database
  verify FILE    Check every die of an exported log
  backup FILE    Copy the live SQLite database
  forget ID      Erase what is held on a user or a server`;

const TABLE_FLAGS = { json: { type: 'boolean' }, seed: { type: 'string' }, db: { type: 'string' } } as const;

function readFlags(args: string[]): Result<{ json?: boolean; seed?: string; db?: string }> {
  try {
    return parseArgs({ args, options: TABLE_FLAGS }).values;
  } catch (error) {
    return refuse(`${(error as Error).message}. See strayshot --help.`);
  }
}

async function runBot(): Promise<never> {
  // Before discord.js loads, which is the longest part of a start.
  const signal = stopSignal();
  const result = await (await import('./bot.ts')).serve(signal);
  // A request or a login that was cut short would keep the process alive.
  process.exit(report(result));
}

/** Each is loaded only when it is run: the terminal has no use for discord.js. */
async function dispatch([name, ...args]: string[]): Promise<Result<void>> {
  if (name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h'))
    return console.log(USAGE);
  if (name === 'table') {
    const flags = readFlags(args);
    return refused(flags) ? flags : (await import('./table.ts')).playTable(flags);
  }
  config({ quiet: true });
  if (name === undefined && !process.env.DISCORD_TOKEN?.trim())
    return (await import('./table.ts')).playSample();
  if (name === undefined || (name === 'bot' && args.length === 0)) return runBot();
  return refuse(USAGE);
}

/** Resolves to the exit code. */
export const run = async (args: string[]): Promise<number> => report(await dispatch(args));

function report(result: Result<void>): number {
  if (!refused(result)) return 0;
  console.error(result.reason);
  return 1;
}
