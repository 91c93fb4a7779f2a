import { escape, timestamp } from '../chat/markdown.ts';
import { clip } from '../common/text.ts';
import type { Entry } from '../encounter/action.ts';
import type { Veil } from '../encounter/secrets.ts';
import { stampFor } from '../encounter/stamp.ts';
import { episodeOf } from '../encounter/story.ts';
import { rulingCard } from './attack/attack.ts';
import { small, type Card } from './card.ts';
import { pageButtons, row } from './controls.ts';
import { noticeCard } from './notice.ts';

export const ENTRIES_A_PAGE = 10;

export const logPages = (length: number): number => Math.ceil(length / ENTRIES_A_PAGE);

/** `channelUrl` is what a message's id is added to, to link to it. */
export function logCard(veil: Veil, entries: readonly Entry[], page: number, channelUrl: string): Card {
  const { encounter } = veil;
  const pages = logPages(encounter.length);
  const episodes = entries.map((entry) => ({ entry, ...episodeOf(veil, entry) }));
  const lines = episodes.flatMap(({ entry: { number, messageId, undone, at, by }, headline, details }) => {
    const label = messageId === null ? `**#${number}**` : `[**#${number}**](${channelUrl}/${messageId})`;
    const told = escape(clip([veil.participant(by), ...details].join(' · '), 260));
    return [
      `${label} ${undone ? `~~${escape(headline)}~~ (undone)` : escape(headline)}`,
      small(`${timestamp(at, 'R')} · ${told}`),
    ];
  });
  return {
    title: `Log of ${encounter.charter.name}`,
    lines,
    footer: [`Page ${page} of ${pages}, counting from the newest · /log shot:N shows one in full`],
    rows: row(pageButtons({ command: 'log', stamp: stampFor(encounter) }, page, pages, ['Newer', 'Older'])),
    data: {
      entries: episodes.map(({ entry: { number, undone }, headline, details }) => ({
        number,
        undone,
        headline,
        details,
      })),
    },
  };
}

/** One entry, as its card was. */
export function entryCard(veil: Veil, entry: Entry): Card {
  const { event } = entry.body;
  const card =
    event.kind === 'attack' ? rulingCard(veil, veil.attack(event.attack)) : noticeCard(veil, entry, event);
  return {
    ...card,
    lines: [
      small(
        `From the log: #${entry.number}, ${timestamp(entry.at, 'f')}${entry.undone ? ', since undone' : ''}`,
      ),
      ...(card.lines ?? []),
    ],
  };
}
