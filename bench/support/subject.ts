// A process under measurement, with a Discord test server of its own.

import { execFileSync, fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempDisposableSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS } from '../../commands/index.ts';
import { commandsJson } from '../../src/discord/registration.ts';
import {
  startDiscord,
  textOf,
  type Discord,
  type Exchange,
  type Place,
} from '../../test/support/discord/server.ts';
import { GM, type Step } from './fight.ts';

const ROOT = join(import.meta.dirname, '../..');

export const PROGRAMS = {
  checkout: join(ROOT, 'src/main.ts'),
  built: join(ROOT, 'dist/src/main.js'),
  floor: join(import.meta.dirname, 'floor-main.ts'),
  plainFloor: join(import.meta.dirname, 'floor.js'),
};

export const build = (): void => void execFileSync('npm', ['run', 'prepare'], { cwd: ROOT });

/** Beside the checkout's own database, since the system's temporary folder may not be on a disk. */
export function scratchFolder(): ReturnType<typeof mkdtempDisposableSync> {
  mkdirSync(join(ROOT, 'data'), { recursive: true, mode: 0o700 });
  return mkdtempDisposableSync(join(ROOT, 'data', 'bench-'));
}

const IN_FLIGHT = 32;

export class Subject {
  readonly discord: Discord;
  readonly #child: ChildProcess;

  constructor(discord: Discord, child: ChildProcess) {
    this.discord = discord;
    this.#child = child;
  }

  /** See probe.js. */
  async read(question: 'cpu' | 'resident' | 'heap' | 'canvas'): Promise<number> {
    this.#child.send(question);
    return (await once(this.#child, 'message'))[0];
  }

  send([name, values]: Step, place: Place): Exchange {
    return this.discord.command(name, values, { user: GM, place });
  }

  /** Resolves once the table has seen the result. Neither a refusal nor an attack that waits passes for one. */
  async play(step: Step, place: Place): Promise<void> {
    const reply = await this.send(step, place).reply();
    const waits = reply.components.some((row) =>
      row.components.some((part) => 'label' in part && part.label === 'Resolve'),
    );
    if (reply.private || waits) throw new Error(`/${step[0]} was not settled: ${textOf(reply)}`);
  }

  /** Plays each channel's steps in order, with 32 requests in flight and the channels taking turns. */
  async flood(places: readonly Place[], steps: readonly Step[]): Promise<void> {
    const waiting = places.map((place) => ({ place, done: 0 }));
    const work = async (): Promise<void> => {
      for (let channel = waiting.shift(); channel; channel = waiting.shift()) {
        await this.play(steps[channel.done++]!, channel.place);
        if (channel.done < steps.length) waiting.push(channel);
      }
    };
    await Promise.all(Array.from({ length: IN_FLIGHT }, work));
    this.discord.forget();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#child.kill()) await once(this.#child, 'close');
    await this.discord.close();
    if (this.discord.violations.length > 0) throw new Error(this.discord.violations.join('\n'));
  }
}

/** The folder holds its database and its compile cache, so a second start there finds both. */
export async function launch(program: keyof typeof PROGRAMS, folder: string): Promise<Subject> {
  const discord = await startDiscord();
  discord.register(commandsJson(COMMANDS));
  const child = fork(PROGRAMS[program], ['bot'], {
    cwd: folder,
    env: { ...discord.env, TMPDIR: folder, LOG_LEVEL: 'warn', NODE_OPTIONS: process.env.BENCH_NODE_OPTIONS },
    execArgv: ['--expose-gc', '--require', join(import.meta.dirname, 'probe.js')],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [said] = await Promise.race([once(child.stdout!, 'data'), once(child, 'exit')]);
  if (!String(said).includes('is connected')) throw new Error(`${program} did not start: ${said}`);
  child.stdout!.on('data', (text: Buffer) => /^\{/m.test(String(text)) && process.stderr.write(text));
  return new Subject(discord, child);
}
