import type { Logger } from '../common/logger.ts';
import * as queries from './queries.ts';
import type { Writer } from './writer.ts';

interface Link {
  readonly id: string;
  readonly number: number;
  readonly messageId: string;
}

const DELAY = 200;
const LANE = 'links';

/** Which message reported which entry. Not worth a wait for the disk, so it rides along with the next commit. */
export class Links {
  readonly #writer: Writer;
  readonly #logger: Logger;
  /** Until they are committed. */
  readonly #unsaved = new Set<Link>();
  #unsent: Link[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(writer: Writer, logger: Logger) {
    this.#writer = writer;
    this.#logger = logger;
  }

  add(link: Link): void {
    this.#unsaved.add(link);
    this.#unsent.push(link);
    this.#timer ??= setTimeout(() => this.send(), DELAY).unref();
  }

  /** An encounter's links that the database may not have yet, by entry number. */
  unsaved(id: string): Map<number, string> {
    const links = this.#unsaved.values().filter((link) => link.id === id);
    return new Map(links.map((link) => [link.number, link.messageId]));
  }

  /** Those that fail wait for the next call. */
  send(): void {
    if (this.#unsent.length === 0) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const links = this.#unsent.splice(0);
    this.#writer
      .write((run) => Promise.all(links.map((link) => run(queries.link(link)))), LANE)
      .then(
        () => links.forEach((link) => this.#unsaved.delete(link)),
        (err: unknown) => {
          this.#unsent = [...links, ...this.#unsent];
          this.#logger.warn({ err }, 'Could not save links to messages');
        },
      );
  }
}
