// The real program as a child process, in a folder of its own and with none of this process's variables.
//
//   await using discord = await startDiscord();
//   await using bot = await startBotProcess(discord, { database });
//   await bot.kill('SIGKILL');

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Watched } from './discord/exchange.ts';
import type { Discord } from './discord/server.ts';

const MAIN = join(import.meta.dirname, '../../src/main.ts');
const CONNECTED = 'Strayshot is connected';

export interface Launch {
  /** `DATABASE_URL`. Without it, the default in the process's own folder, which clean-up removes. */
  readonly database?: string;
  readonly env?: Record<string, string | undefined>;
  /** Milliseconds to add to the process's `Date.now()`. */
  readonly clock?: number;
  /** Runs there instead of in a new folder. */
  readonly cwd?: string;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

export class Program extends Watched {
  readonly folder = mkdtempSync(join(tmpdir(), 'strayshot-process-'));
  readonly pid: number;
  /** Resolves once the output is complete. */
  readonly exited: Promise<Exit>;
  stdout = '';
  stderr = '';
  readonly #child: ChildProcess;

  constructor(args: readonly string[], { database, env, clock, cwd }: Launch = {}) {
    super();
    const preload = clock ? ['--import', `${import.meta.resolve('./shift-clock.ts')}?offset=${clock}`] : [];
    this.#child = spawn(process.execPath, [...preload, MAIN, ...args], {
      cwd: cwd ?? this.folder,
      env: { DATABASE_URL: database, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.pid = this.#child.pid!;
    for (const stream of ['stdout', 'stderr'] as const)
      this.#child[stream]!.setEncoding('utf8').on('data', (text: string) => {
        this[stream] += text;
        this.changed();
      });
    this.exited = once(this.#child, 'close').then(([code, signal]) => ({ code, signal }));
  }

  get output(): string {
    return this.stdout + this.stderr;
  }

  /** Resolves once the output holds `text`, and rejects if the process ends without it. */
  async printed(text: string): Promise<void> {
    await Promise.race([this.until(() => this.output.includes(text), `"${text}"`), this.exited]);
    if (!this.output.includes(text)) throw new Error(`The process ended without "${text}":\n${this.output}`);
  }

  kill(signal: NodeJS.Signals = 'SIGTERM'): Promise<Exit> {
    this.#child.kill(signal);
    return this.exited;
  }

  /** Kills the process if it still runs, and removes its folder. */
  async close(): Promise<void> {
    await this.kill('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

/** `strayshot bot`, without waiting for it. */
export const spawnBot = (discord: Discord, launch: Launch = {}): Program =>
  new Program(['bot'], { ...launch, env: { ...discord.env, ...launch.env } });

/** Resolves once the bot has registered its commands and all its shards are connected. */
export async function startBotProcess(discord: Discord, launch: Launch = {}): Promise<Program> {
  const bot = spawnBot(discord, launch);
  try {
    await bot.printed(CONNECTED);
    return bot;
  } catch (error) {
    await bot.close();
    throw error;
  }
}

/** Runs `strayshot` with these arguments to its end. */
export async function runProgram(
  args: readonly string[],
  launch: Launch = {},
): Promise<{ code: number | null; stdout: string; stderr: string }> {
  await using program = new Program(args, launch);
  const { code } = await program.exited;
  return { code, stdout: program.stdout, stderr: program.stderr };
}
