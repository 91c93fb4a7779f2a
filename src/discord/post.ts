import type { RawFile } from '@discordjs/rest';
import type { Embed, Message } from '../chat/message.ts';
import type { Reply } from '../chat/reply.ts';

export interface MadeFile extends RawFile {
  readonly data: Uint8Array;
  readonly description?: string;
}

/** A message with its files, ready for any route. */
export interface Post {
  readonly body: Message & { readonly attachments?: readonly object[] };
  readonly files?: MadeFile[];
}

/** Discord refuses an embed that shows a file which is not attached, and an empty one. */
function showingOnly(files: readonly MadeFile[], embed: Embed): Embed[] {
  const { image, ...rest } = embed;
  if (!image?.url.startsWith('attachment://')) return [embed];
  if (files.some(({ name }) => image.url === `attachment://${name}`)) return [embed];
  return rest.title || rest.description || rest.footer || rest.fields?.length ? [rest] : [];
}

/** The reply's message with these of its files, and no trace of the others. */
export function toPost({ message, files: declared }: Reply, files: MadeFile[]): Post {
  if (!declared?.length) return { body: message };
  const embeds = message.embeds?.flatMap((embed) => showingOnly(files, embed));
  const attachments = files.map(({ name, description }, index) => ({
    id: String(index),
    filename: name,
    description,
  }));
  return { body: { ...message, embeds, attachments }, files };
}

export const notice = (content: string): Reply => ({
  ok: false,
  private: true,
  message: { content, allowed_mentions: { parse: [] } },
});

const LONGEST_CONTENT = 2000;

/** The reply with a line of ours on top or, if there is no room, in a private message after it. */
export function noted(reply: Reply, note: string): Reply {
  const content = reply.message.content ? `${note}\n${reply.message.content}` : note;
  if (content.length <= LONGEST_CONTENT) return { ...reply, message: { ...reply.message, content } };
  return { ...reply, followUp: { ...notice(note), followUp: reply.followUp } };
}
