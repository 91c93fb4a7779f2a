import { COLORS, small, toReply, type Card } from '../src/cards/card.ts';
import { secretSection } from '../src/cards/fairness.ts';
import { escape } from '../src/chat/markdown.ts';
import { refused } from '../src/common/refusal.ts';
import type { Encounters } from '../src/encounter/service.ts';
import type { Encounter } from '../src/encounter/state.ts';
import { sealOf, tallyText, throwsOf, verify as verifyLog, type Throws } from '../src/sheets/verify.ts';
import { command } from './support/context.ts';
import { latestEncounter } from './support/perform.ts';

const BY_YOURSELF = small(
  'To check without trusting the bot: `/encounter export` after the end, then `strayshot verify FILE` on your own computer.',
);

async function* pagesOf(encounters: Encounters, encounter: Encounter): AsyncGenerator<Throws[]> {
  for await (const page of encounters.entries(encounter, 1, encounter.length))
    yield page.map((entry) => throwsOf(encounter, entry));
}

function sealedCard(encounter: Encounter): Card {
  const { commitment } = sealOf(encounter);
  return {
    title: `🔒 The dice of ${encounter.charter.name} are sealed`,
    lines: [
      'Every die comes from a secret that was fixed at the start. This is its SHA-256, the commitment:',
      small(`\`${commitment}\``),
      '`/encounter end` reveals the secret. Then `/verify` draws every die again from it.',
      BY_YOURSELF,
    ],
    data: { commitment, verified: null },
  };
}

async function verdictCard(encounters: Encounters, encounter: Encounter): Promise<Card> {
  const { name } = encounter.charter;
  const seal = sealOf(encounter);
  const tally = await verifyLog(seal, pagesOf(encounters, encounter));
  const verdict = refused(tally)
    ? { title: `❌ The dice of ${name} do not check out`, color: COLORS.friendlyFire }
    : { title: `✅ The dice of ${name} check out`, color: COLORS.hit };
  return {
    ...verdict,
    lines: [escape(refused(tally) ? tally.reason : tallyText(tally)), BY_YOURSELF],
    sections: [secretSection(encounter)],
    data: refused(tally) ? { ...seal, verified: false } : { ...seal, ...tally, verified: true },
  };
}

export const verify = command({
  name: 'verify',
  description: 'Show what the dice are committed to. After the end, check every one',
  options: {},
  examples: ['/verify'],
  async run(_, request, context) {
    const encounter = await latestEncounter(request, context);
    if (refused(encounter)) return encounter;
    const { ended } = encounter.charter;
    return toReply(ended ? await verdictCard(context.encounters, encounter) : sealedCard(encounter));
  },
});
