import type { Refusal } from '../common/refusal.ts';
import { clip } from '../common/text.ts';
import { code, escape } from './markdown.ts';
import type { Message } from './message.ts';

export interface Attachment {
  /** Plain ASCII. An embed shows it as `attachment://name`. */
  readonly name: string;
  /** Alt text, at most 1,024 characters. */
  readonly description?: string;
  /** The message is whole without this file, and must arrive even if it cannot be made or sent. */
  readonly optional?: boolean;
  make(): Promise<Uint8Array>;
}

export interface Reply {
  /** False if refused: nothing changed. */
  readonly ok: boolean;
  /** Only the caller sees it. */
  readonly private: boolean;
  readonly message: Message;
  readonly files?: readonly Attachment[];
  /** The result for programs. It holds nothing that the message's readers may not see. */
  readonly data?: object;
  /** A further message, sent after this one. */
  readonly followUp?: Reply;
  /** Present if the message reports a saved action: call it with the id of the posted message. */
  readonly posted?: (messageId: string) => void;
}

export function refusalReply({ reason, examples }: Refusal): Reply {
  const lines = [escape(clip(reason, 700)), ...examples.slice(0, 3).map((line) => code(clip(line, 190)))];
  return {
    ok: false,
    private: true,
    message: { content: lines.join('\n'), allowed_mentions: { parse: [] } },
  };
}

/** Each as the follow-up of the one before. */
export const chain = (replies: readonly Reply[]): Reply =>
  replies.reduceRight((followUp, reply) => ({ ...reply, followUp }));
