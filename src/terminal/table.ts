import type { Dispatcher } from '../chat/dispatch.ts';
import type { Option } from '../chat/options.ts';
import { refusalReply, type Reply } from '../chat/reply.ts';
import type { OptionValue, Request, User } from '../chat/request.ts';
import { refuse, refused, type Result } from '../common/refusal.ts';
import { fold, readSeconds, tidy } from '../common/text.ts';
import { complete, type Completion } from './complete.ts';
import { Controls, type Action } from './controls.ts';
import { uploadOf } from './files.ts';
import { findCommand, quote, readPairs, splitWord } from './line.ts';
import { Printer, type Printed } from './printer.ts';

export type { Printed };

export interface TableOptions {
  readonly dispatcher: Dispatcher;
  readonly json: boolean;
  readonly color: boolean;
  readonly nextId: () => string;
  readonly now: () => number;
  /** Where attachments are saved. */
  readonly folder: string;
}

const FIRST_CHANNEL = 'table';
const TWO_IN_ONE = /^(?:as|in)\s.*\s\/\w/i;
const LONGEST_WAIT = 100 * 365 * 86_400;

const channelIdOf = (typed: string): string => fold(tidy(typed)).replace(/^#/, '');

/** Who is speaking, where and when; and each line as the request that Discord would have sent. */
export class Table {
  readonly json: boolean;
  readonly #options: TableOptions;
  readonly #printer: Printer;
  readonly #controls = new Controls();
  readonly #names = new Map<string, string>();
  #user: User;
  #channelId = FIRST_CHANNEL;
  #waited = 0;

  constructor(options: TableOptions) {
    this.json = options.json;
    this.#options = options;
    this.#printer = new Printer(options.folder, (id) => this.#names.get(id) ?? id);
    this.#user = this.#userNamed('GM');
  }

  get prompt(): string {
    return `${this.#user.name}${this.#channelId === FIRST_CHANNEL ? '' : ` in #${this.#channelId}`}> `;
  }

  /** Runs one line. Null for a line that is no command. */
  async enter(line: string): Promise<Printed | null> {
    const action = await this.#read(line.trim());
    if (action === null) return null;
    if (refused(action)) return this.#printer.print(refusalReply(action));
    const request = { ...this.#caller(this.#options.nextId()), ...action };
    const reply = await this.#options.dispatcher.run(request);
    for (let sent: Reply | undefined = reply; sent; sent = sent.followUp) {
      this.#controls.remember(sent, request);
      sent.posted?.(this.#options.nextId());
    }
    return this.#printer.print(reply);
  }

  /** One line of JSON, or the card and an empty line. */
  show(printed: Printed): string {
    return this.json
      ? `${JSON.stringify(printed)}\n`
      : `${this.#printer.show(printed, this.#options.color)}\n\n`;
  }

  /** Uses up no id, so that a seeded run rolls the same dice with or without it. */
  complete(line: string): Promise<Completion> {
    return complete(this.#options.dispatcher, this.#caller('completion'), line.trimStart());
  }

  #caller(id: string): Omit<Request, keyof Action> {
    const now = this.#options.now() + this.#waited;
    return { id, user: this.#user, managesServer: false, channelId: this.#channelId, guildId: null, now };
  }

  async #read(line: string): Promise<Result<Action | null>> {
    if (line === '' || line.startsWith('#')) return null;
    if (line.startsWith('/')) return this.#readCommand(line);
    if (TWO_IN_ONE.test(line)) return refuse('Put the command on a line of its own, after this one.');
    const [word, rest] = splitWord(line);
    const viewer = { user: this.#user, channelId: this.#channelId };
    switch (word.toLowerCase()) {
      case 'as':
        return this.#speakAs(rest);
      case 'in':
        return this.#moveTo(rest);
      case 'wait':
        return this.#wait(rest);
      case 'press':
        return this.#controls.press(rest, viewer);
      case 'pick':
        return this.#controls.pick(rest, viewer);
      default:
        return refuse(
          `I do not know ${quote(word)}. Start a line with a /command, as, in, wait, press or pick.`,
          '/help',
        );
    }
  }

  async #readCommand(line: string): Promise<Result<Action>> {
    const found = findCommand(this.#options.dispatcher.commands, line);
    if (refused(found)) return found;
    const [command, rest] = found;
    const pairs = readPairs(command, rest);
    if (refused(pairs)) return pairs;
    const options: Record<string, OptionValue> = {};
    for (const [name, typed] of pairs) {
      const value = await this.#valueOf(command.options[name]?.type, typed.trim());
      if (refused(value)) return value;
      options[name] = value;
    }
    return { command: command.name, options };
  }

  async #valueOf(type: Option['type'] | undefined, typed: string): Promise<Result<OptionValue>> {
    if (typed === '') return typed;
    if (type === 'file') return uploadOf(typed);
    if (type === 'channel') return channelIdOf(typed) || refuse('Name a channel, such as #tavern.');
    if (type !== 'user') return typed;
    const user = this.#userNamed(typed);
    return user.id === '' ? refuse('Name a user, such as @Ann.') : user;
  }

  #userNamed(typed: string): User {
    const name = tidy(typed).replace(/^@ ?/, '');
    const id = fold(name);
    this.#names.set(id, name);
    return { id, name };
  }

  #speakAs(typed: string): Result<null> {
    const user = this.#userNamed(typed);
    if (user.id === '') return refuse('Say who is speaking.', 'as Ann');
    this.#user = user;
    return null;
  }

  #moveTo(typed: string): Result<null> {
    const channelId = channelIdOf(typed);
    if (channelId === '') return refuse('Name the channel.', 'in tavern');
    this.#channelId = channelId;
    return null;
  }

  #wait(typed: string): Result<null> {
    const seconds = readSeconds(typed);
    if (seconds === undefined || seconds > LONGEST_WAIT)
      return refuse('Say how long, up to 100 years.', 'wait 3d', 'wait 1h 30m');
    this.#waited += seconds * 1000;
    return null;
  }
}

export const openTable = (options: TableOptions): Table => new Table(options);
