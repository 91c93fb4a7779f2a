import { readFileSync } from 'node:fs';
import { enableCompileCache, findPackageJSON } from 'node:module';
import { parseArgs } from 'node:util';
import { config } from 'dotenv';
import { refuse, refused, type Result } from '../common/refusal.ts';
import { tidy } from '../common/text.ts';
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
  forget ID      Erase what is held on a user or a server
  --help         This text
  --version      The version

Settings come from the environment, or from a file called .env in the current folder:
DISCORD_TOKEN, and if need be DISCORD_GUILD_ID, DISCORD_API_URL, DATABASE_URL,
SHARD_COUNT, SHARD_IDS, PORT, HOST and LOG_LEVEL.`;

const TABLE_FLAGS = { json: { type: 'boolean' }, seed: { type: 'string' }, db: { type: 'string' } } as const;

type Finished = Promise<Result<void>>;

interface Subcommand {
  /** The name of its one argument, if it takes one. */
  readonly takes?: string;
  readonly needsSettings?: boolean;
  run(argument: string): Finished;
}

/** Each is loaded only when it is run: the terminal has no use for discord.js. */
const SUBCOMMANDS = new Map<string | undefined, Subcommand>([
  [undefined, { needsSettings: true, run: runDefault }],
  ['bot', { needsSettings: true, run: runBot }],
  ['verify', { takes: 'FILE', run: async (file) => (await import('./verify.ts')).verifyFile(file) }],
  [
    'backup',
    { takes: 'FILE', needsSettings: true, run: async (file) => (await import('./upkeep.ts')).backup(file) },
  ],
  [
    'forget',
    { takes: 'ID', needsSettings: true, run: async (id) => (await import('./upkeep.ts')).forget(id) },
  ],
]);

async function runDefault(): Finished {
  return process.env.DISCORD_TOKEN?.trim() ? runBot() : (await loadTable()).playSample();
}

async function runBot(): Promise<never> {
  // Before discord.js loads, which is the longest part of a start.
  const signal = stopSignal();
  // A process keeps the memory of all that it reads from the cache, so the large libraries go without.
  await Promise.all([import('discord.js'), import('@discordjs/rest'), import('kysely')]);
  enableCompileCache();
  const result = await (await import('./bot.ts')).serve(signal);
  // A request or a login that was cut short would keep the process alive.
  process.exit(report(result));
}

async function runTable(args: string[]): Finished {
  const flags = readFlags(args);
  return refused(flags) ? flags : (await loadTable()).playTable(flags);
}

function loadTable(): Promise<typeof import('./table.ts')> {
  enableCompileCache();
  return import('./table.ts');
}

function readFlags(args: string[]): Result<{ json?: boolean; seed?: string; db?: string }> {
  try {
    return parseArgs({ args, options: TABLE_FLAGS }).values;
  } catch (error) {
    return refuse(`${(error as Error).message}. See strayshot --help.`);
  }
}

/** Going on without a file that is there would use the wrong database. */
function loadEnvFile(): Result<void> {
  const code = config({ quiet: true }).error?.code;
  return code === undefined || code === 'ENOENT' ? undefined : refuse(`Cannot read the file .env (${code}).`);
}

const version = (): string => JSON.parse(readFileSync(findPackageJSON(import.meta.url)!, 'utf8')).version;

async function dispatch([name, ...args]: string[]): Finished {
  if (name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h'))
    return console.log(USAGE);
  if (name === '--version' || name === '-v') return console.log(version());
  if (name === 'table') return runTable(args);
  const subcommand = SUBCOMMANDS.get(name);
  if (!subcommand) return refuse(`There is no command "${tidy(name ?? '')}". See strayshot --help.`);
  const { takes, needsSettings } = subcommand;
  if (args.length !== (takes ? 1 : 0) || args.some((word) => /^(-|\s*$)/.test(word)))
    return refuse(`Usage: strayshot ${name} ${takes ?? ''}`.trim());
  const loaded = needsSettings ? loadEnvFile() : undefined;
  return refused(loaded) ? loaded : subcommand.run(args[0] ?? '');
}

function report(result: Result<void>): number {
  if (!refused(result)) return 0;
  console.error(result.reason);
  return 1;
}

/** Resolves to the exit code. */
export const run = async (args: string[]): Promise<number> => report(await dispatch(args));
