import type { Embed, Row } from '../../../src/chat/message.ts';
import type { Place, User } from './world.ts';

export interface File {
  readonly name: string;
  readonly description?: string;
  readonly data: Buffer;
}

/** A message as it stands: an edit changes it in place. */
export interface Posted {
  readonly id: string;
  readonly place: Place;
  readonly via: 'callback' | 'followUp' | 'channel';
  readonly private: boolean;
  /** The "thinking…" placeholder of a deferral. */
  loading: boolean;
  deleted: boolean;
  edits: number;
  content: string;
  embeds: Embed[];
  components: Row[];
  files: File[];
  /** Ids of the users it pinged. */
  readonly pings: string[];
}

/** All the words of a message, a part to a line. */
export function textOf({ content, embeds }: Posted): string {
  const parts = embeds.flatMap(({ title, description, fields = [], footer }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [content, ...parts].filter(Boolean).join('\n');
}

const PATIENCE = 20_000;

/** Something whose changes can be waited for. */
export class Watched {
  readonly #watchers = new Set<() => void>();

  changed(): void {
    for (const watcher of this.#watchers) watcher();
  }

  /** Resolves with the first truthy value of `find`, which is asked after every change. */
  until<T>(find: () => T, what = String(find)): Promise<NonNullable<T>> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Waited in vain for ${what}`)), PATIENCE).unref();
      const watcher = () => {
        const found = find();
        if (!found) return;
        clearTimeout(timer);
        this.#watchers.delete(watcher);
        resolve(found);
      };
      this.#watchers.add(watcher);
      watcher();
    });
  }
}

/** One interaction and all that came of it. */
export class Exchange extends Watched {
  readonly id: string;
  readonly token: string;
  readonly user: User;
  readonly place: Place;
  /** What the gateway sends. */
  readonly payload: Record<string, any>;
  /** The time by which the callback must come. */
  deadline: number;
  acknowledged = false;
  original?: Posted;
  choices?: string[];
  /** Placeholders and deleted messages too. */
  readonly history: Posted[] = [];

  constructor(payload: Record<string, any>, user: User, place: Place, deadline: number) {
    super();
    this.id = payload.id;
    this.token = payload.token;
    this.payload = payload;
    this.user = user;
    this.place = place;
    this.deadline = deadline;
  }

  /** What can be read now, in order. */
  get messages(): Posted[] {
    return this.history.filter((message) => !message.loading && !message.deleted);
  }

  /** The first message. After a deferral, that is the caller's private copy: see `publicReply`. */
  reply(): Promise<Posted> {
    return this.until(() => this.messages[0], `a reply to ${this.#name}`);
  }

  publicReply(): Promise<Posted> {
    return this.until(
      () => this.messages.find((message) => !message.private),
      `a public reply to ${this.#name}`,
    );
  }

  /** The first message to have a file, which may be edited in later. */
  replyWithFile(): Promise<Posted> {
    return this.until(() => this.messages.find(({ files }) => files.length), `a file from ${this.#name}`);
  }

  /** The messages, once there are at least so many. */
  replies(count: number): Promise<Posted[]> {
    return this.until(
      () => (this.messages.length >= count ? this.messages : null),
      `${count} replies to ${this.#name}`,
    );
  }

  get #name(): string {
    return this.payload.data.name ?? this.payload.data.custom_id;
  }
}
