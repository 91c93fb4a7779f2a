// The bot's process, its database and a test server, which outlasts the process.

import { hash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame } from '../../commands/index.ts';
import { refused } from '../../src/common/refusal.ts';
import type { Deed } from '../../src/encounter/action.ts';
import { assemble } from '../../src/encounter/parts.ts';
import { openStore } from '../../src/store/store.ts';
import { startBotProcess, type Program } from '../support/bot-process.ts';
import {
  startDiscord,
  user,
  type Discord,
  type Place,
  type Posted,
  type User,
  type Values,
} from '../support/discord/server.ts';
import { cardOf } from './cards.ts';

export const [GM, ANN, BO] = [user('Gwen'), user('Ann'), user('Bo')];

const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

/** One user in one place. */
export class Seat {
  readonly user: User;
  readonly place: Place;
  readonly #stage: Stage;

  constructor(stage: Stage, who: User, place: Place) {
    this.#stage = stage;
    this.user = who;
    this.place = place;
  }

  type(command: string, values: Values = {}) {
    return this.#stage.discord.command(command, values, this.#sending());
  }

  /** A command that must get a public card. */
  play(command: string, values: Values = {}): Promise<Posted> {
    return cardOf(this.type(command, values));
  }

  press(message: Posted, label: string | RegExp) {
    return this.#stage.discord.press(message, label, this.#sending());
  }

  pick(message: Posted, ...labels: (string | RegExp)[]) {
    return this.#stage.discord.pick(message, labels, this.#sending());
  }

  suggest(command: string, values: Values): Promise<string[]> {
    return this.#stage.discord.autocomplete(command, values, this.#sending());
  }

  #sending() {
    return { user: this.user, place: this.place, id: this.#stage.nextId() };
  }
}

export class Stage {
  readonly discord: Discord;
  readonly database = join(mkdtempSync(join(tmpdir(), 'strayshot-stage-')), 'fights.db');
  /** Every process so far. */
  readonly bots: Program[] = [];
  #lastId = 1_400_000_000_000_000_000n;

  constructor(discord: Discord) {
    this.discord = discord;
  }

  get bot(): Program {
    return this.bots.at(-1)!;
  }

  /** Logged bugs, as against failures of Discord or the database. */
  get bugs(): string[] {
    const lines = this.bots.flatMap(({ output }) => output.split('\n'));
    return lines.filter((line) =>
      /(command|interaction|Autocomplete) failed|Crashed|Could not make/.test(line),
    );
  }

  /** Dice follow from interaction ids, so every stage counts from the same one. */
  nextId(): string {
    return String(++this.#lastId);
  }

  seats(place = this.discord.place) {
    const [gm, ann, bo] = [GM, ANN, BO].map((who) => new Seat(this, who, place));
    return { gm: gm!, ann: ann!, bo: bo! };
  }

  /** Starts an encounter with a known dice secret, which the bot would never choose. */
  async begin(rules: string, seed: string, place = this.discord.place): Promise<void> {
    await using cleanUp = new AsyncDisposableStack();
    const entropy = () => hash('sha256', seed);
    const reply = await createGame(await this.#open(cleanUp), SILENT, entropy).run({
      id: '1',
      command: 'encounter start',
      options: { rules, name: 'Ford' },
      user: GM,
      managesServer: false,
      channelId: place.id,
      guildId: place.guildId,
      now: Date.now(),
    });
    if (!reply.ok) throw new Error(reply.message.content);
  }

  /** `clock` is how many milliseconds ahead the process lives. */
  async start(clock = 0): Promise<void> {
    this.bots.push(await startBotProcess(this.discord, { database: this.database, clock }));
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    await this.bot.kill(signal);
    await this.discord.connected(0);
  }

  async restart(signal: NodeJS.Signals = 'SIGKILL', clock = 0): Promise<void> {
    await this.stop(signal);
    await this.start(clock);
  }

  /** What the database holds of a place's encounter. */
  async saved({ id }: Place = this.discord.place) {
    await using cleanUp = new AsyncDisposableStack();
    const store = await this.#open(cleanUp);
    const encounter = assemble((await store.load(id))!);
    // Links to messages are written whenever the bot gets round to them.
    const entries = await store.entries(encounter.id, 1, Number.MAX_SAFE_INTEGER);
    return { ...encounter, entries: entries.map((entry) => ({ ...entry, messageId: null })) };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const bot of this.bots) await bot.close();
    await this.discord.close();
    rmSync(join(this.database, '..'), { recursive: true });
  }

  async #open(cleanUp: AsyncDisposableStack) {
    const store = await openStore<Deed>(this.database, SILENT);
    if (refused(store)) throw new Error(store.reason);
    cleanUp.defer(() => store.close());
    return store;
  }
}

export type Saved = Awaited<ReturnType<Stage['saved']>>;

/** The window is wide so that a busy machine expires nothing by accident. */
export const openStage = async (): Promise<Stage> => new Stage(await startDiscord({ window: 60_000 }));
