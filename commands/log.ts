import { toReply } from '../src/cards/card.ts';
import { ENTRIES_A_PAGE, entryCard, logCard, logPages } from '../src/cards/log.ts';
import { refuse, refused } from '../src/common/refusal.ts';
import { veilFor } from '../src/encounter/secrets.ts';
import { SHOT } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { latestEncounter } from './support/perform.ts';

export const log = command({
  name: 'log',
  description: 'What has happened in this encounter, with links to the messages',
  options: {
    page: { type: 'integer', min: 1, description: 'Page 1 is the newest' },
    shot: { ...SHOT, description: 'Show this entry in full instead' },
  },
  examples: ['/log', '/log shot:7'],
  async run({ page: wanted = 1, shot }, request, context) {
    const encounter = await latestEncounter(request, context);
    if (refused(encounter)) return encounter;
    const veil = veilFor(encounter, false);
    const page = Math.min(wanted, logPages(encounter.length));
    const last = shot ?? encounter.length - (page - 1) * ENTRIES_A_PAGE;
    const entries = await context.encounters.page(
      encounter,
      shot ?? Math.max(1, last - ENTRIES_A_PAGE + 1),
      last,
    );
    if (refused(entries)) return entries;
    if (!entries[0]) return refuse(`The log goes from #1 to #${encounter.length}.`);
    const channelUrl = `https://discord.com/channels/${request.guildId ?? '@me'}/${encodeURIComponent(request.channelId)}`;
    const card = shot === undefined ? logCard(veil, entries, page, channelUrl) : entryCard(veil, entries[0]);
    // Leafing back is one reader's business.
    return toReply({ ...card, private: request.stamp !== undefined });
  },
});
