import { styleText } from 'node:util';
import type { Embed, Message } from '../chat/message.ts';
import type { Attachment, Reply } from '../chat/reply.ts';
import { cardText } from './card.ts';
import { Folder } from './files.ts';
import type { Look } from './markdown.ts';

interface SentMessage extends Message {
  readonly flags?: number;
  readonly attachments?: readonly { id: number; filename: string; description?: string }[];
}

/** One line of `--json`. */
export interface Printed {
  readonly ok: boolean;
  readonly private: boolean;
  /** The card as plain text. */
  readonly text: string;
  /** As Discord would get it. */
  readonly message: SentMessage;
  /** The names that the attachments were saved under. */
  readonly files: readonly string[];
  /** A sentence for each attachment that was not saved. */
  readonly unsaved?: readonly string[];
  readonly data: object;
  readonly followUp?: Printed;
}

const EPHEMERAL = 64;

function withoutLostImage(embed: Embed, files: readonly Attachment[]): Embed {
  const { image, ...rest } = embed;
  const lost =
    image?.url.startsWith('attachment://') && !files.some(({ name }) => image.url === `attachment://${name}`);
  return lost ? rest : embed;
}

function asSent({ message, private: hidden }: Reply, files: readonly Attachment[]): SentMessage {
  const attachments = files.map(({ name, description }, id) => ({
    id,
    filename: name,
    ...(description && { description }),
  }));
  return {
    ...message,
    ...(message.embeds && { embeds: message.embeds.map((embed) => withoutLostImage(embed, files)) }),
    ...(hidden && { flags: EPHEMERAL }),
    ...(files.length > 0 && { attachments }),
  };
}

/** Turns replies into what the table prints, and saves their attachments. */
export class Printer {
  readonly #folder: Folder;
  readonly #plain: Look;
  readonly #colored: Look;

  constructor(folder: string, nameOf: Look['nameOf']) {
    this.#folder = new Folder(folder);
    this.#plain = { nameOf, paint: (_, text) => text };
    this.#colored = {
      nameOf,
      // Line by line, so that no style runs into the bar.
      paint: (style, text) =>
        text.replace(/.+/g, (line) => styleText(style, line, { validateStream: false })),
    };
  }

  async print(reply: Reply): Promise<Printed> {
    const saved = new Map<string, Attachment>();
    const unsaved: string[] = [];
    for (const file of reply.files ?? []) {
      try {
        saved.set(await this.#folder.save(file.name, await file.make()), file);
      } catch (error) {
        unsaved.push(`Could not save ${file.name}: ${Error.isError(error) ? error.message : String(error)}`);
      }
    }
    const message = asSent(reply, [...saved.values()]);
    return {
      ok: reply.ok,
      private: reply.private,
      text: cardText(message, this.#plain, false),
      message,
      files: [...saved.keys()],
      ...(unsaved.length > 0 && { unsaved }),
      data: reply.data ?? {},
      ...(reply.followUp && { followUp: await this.print(reply.followUp) }),
    };
  }

  /** For a person to read. */
  show(printed: Printed, color: boolean): string {
    const look = color ? this.#colored : this.#plain;
    const card = color ? cardText(printed.message, look, true) : printed.text;
    return [
      printed.ok ? card : look.paint('red', card),
      ...printed.files.map((name) => look.paint('dim', `Saved ${name}`)),
      ...(printed.unsaved ?? []).map((sentence) => look.paint('red', sentence)),
      ...(printed.ok && printed.private ? [look.paint('dim', 'Only you can see this.')] : []),
      ...(printed.followUp ? ['', this.show(printed.followUp, color)] : []),
    ].join('\n');
  }
}
