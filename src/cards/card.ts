import { escape, escapeTitle } from '../chat/markdown.ts';
import type { Field, Row } from '../chat/message.ts';
import type { Attachment, Reply } from '../chat/reply.ts';
import { clip } from '../common/text.ts';

/** The title's sign tells these apart too, for those who cannot go by color. */
export const COLORS = {
  hit: 0x2ea043,
  critical: 0xf1c40f,
  stray: 0xff7a1a,
  friendlyFire: 0xed2939,
  miss: 0x8b949e,
  fumble: 0x9b59b6,
  waiting: 0x3b9eff,
  plain: 0x5865f2,
} as const;

/** Lines are markdown, with users' text already escaped. Falsy ones are left out. */
export type Lines = readonly (string | false | null | undefined)[];

export interface Section {
  readonly name: string;
  readonly lines: Lines;
}

/** A reply before it is fitted to Discord's limits. Title, section names and footer are plain text. */
export interface Card {
  readonly title: string;
  readonly color?: number;
  readonly lines?: Lines;
  readonly sections?: readonly Section[];
  readonly footer?: Lines;
  readonly rows?: readonly Row[];
  readonly ping?: { readonly users: readonly string[]; readonly text: string };
  readonly picture?: Attachment;
  readonly private?: boolean;
  readonly data?: object;
}

const LIMIT = { title: 256, description: 4096, field: 1024, fields: 25, footer: 600, embed: 6000, pings: 40 };
const OVERFLOW: Field = { name: 'There is more', value: 'All of it is in the attached file.' };

export const bold = (text: string): string => `**${escape(text)}**`;

export const small = (markdown: string): string => `-# ${markdown}`;

const present = (lines: Lines = []): string[] =>
  lines.filter((line) => typeof line === 'string' && line !== '') as string[];

/** Whole lines in runs of at most `length`. */
function runs(lines: readonly string[], length: number): string[] {
  const joined: string[] = [];
  for (const line of lines.map((text) => clip(text, length))) {
    const last = joined.at(-1);
    if (last !== undefined && last.length + line.length < length)
      joined[joined.length - 1] = `${last}\n${line}`;
    else joined.push(line);
  }
  return joined;
}

function fitting([field, ...rest]: readonly Field[], room: number): Field[] {
  const left = room - (field ? field.name.length + field.value.length : Infinity);
  return field && left >= 0 ? [field, ...fitting(rest, left)] : [];
}

function wholeText({ title, lines, sections = [] }: Card): Attachment {
  const blocks = [
    [`# ${escape(title)}`],
    present(lines),
    ...sections.map((one) => [`## ${escape(one.name)}`, ...present(one.lines)]),
  ];
  const text = blocks.map((block) => block.map((line) => line.replace(/^-# /, '')).join('  \n')).join('\n\n');
  return { name: 'card.md', description: 'The whole card', make: async () => Buffer.from(`${text}\n`) };
}

/** Whatever does not fit in one embed is attached. */
export function toReply(card: Card): Reply {
  const title = clip(escapeTitle(card.title), LIMIT.title);
  const footer = clip(present(card.footer).join(' · '), LIMIT.footer);
  const [description, ...spilled] = runs(present(card.lines), LIMIT.description);
  const sections = [
    { name: 'More', lines: spilled.flatMap((run) => run.split('\n')) },
    ...(card.sections ?? []),
  ];
  const wanted = sections.flatMap(({ name, lines }) =>
    runs(present(lines), LIMIT.field).map((value, index) => ({
      name: `${clip(escapeTitle(name), LIMIT.title - 20)}${index === 0 ? '' : ', continued'}`,
      value,
    })),
  );
  const room =
    LIMIT.embed -
    title.length -
    footer.length -
    (description?.length ?? 0) -
    OVERFLOW.name.length -
    OVERFLOW.value.length;
  const fields = fitting(wanted.slice(0, LIMIT.fields - 1), room);
  const isCut =
    fields.length < wanted.length ||
    sections.some(({ lines }) => present(lines).some((line) => line.length > LIMIT.field));
  const users = card.ping?.users.slice(0, LIMIT.pings) ?? [];
  const files = [card.picture, isCut && wholeText(card)].filter((file) => typeof file === 'object');
  const embed = {
    title,
    description,
    color: card.color ?? COLORS.plain,
    fields: isCut ? [...fields, OVERFLOW] : fields,
    footer: footer === '' ? undefined : { text: footer },
    image: card.picture && { url: `attachment://${card.picture.name}` },
  };
  return {
    ok: true,
    private: card.private ?? false,
    message: {
      content:
        users.length > 0
          ? `${users.map((id) => `<@${id}>`).join(' ')} ${escape(clip(card.ping?.text ?? '', 300))}`
          : undefined,
      embeds: [embed],
      components: card.rows,
      allowed_mentions: users.length > 0 ? { parse: [], users } : { parse: [] },
    },
    files: files.length > 0 ? files : undefined,
    data: card.data,
  };
}
