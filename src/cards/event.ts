import { escape } from '../chat/markdown.ts';
import type { Reply } from '../chat/reply.ts';
import { usersOf } from '../encounter/attack/prompts.ts';
import type { Decision } from '../encounter/decide.ts';
import { veilFor, type Veil } from '../encounter/secrets.ts';
import type { Done } from '../encounter/service.ts';
import { whoIsUp } from '../encounter/state.ts';
import { conditionTexts } from '../encounter/wording.ts';
import { attackCard } from './attack/attack.ts';
import { bold, toReply, type Card } from './card.ts';
import { nextShotButtons, nextTurnButtons, row } from './controls.ts';
import { noticeCard } from './notice.ts';

/** Whatever passed the turn, the card calls whoever is up. */
function withTurn(veil: Veil, { body: { changes } }: Decision['entry'], card: Card): Card {
  const { encounter } = veil;
  const up = whoIsUp(encounter.state);
  if (!up || !changes.some(({ path }) => path[0] === 'turn')) return card;
  const conditions = conditionTexts(veil.sheet(up)).join(', ');
  return {
    ...card,
    lines: [...(card.lines ?? []), conditions && `${bold(up.name)}: ${escape(conditions)}`],
    ping: { users: usersOf(encounter, up), text: `${up.name} is up.` },
    rows: row([...nextShotButtons(encounter, up), ...nextTurnButtons(encounter)]),
    data: { round: encounter.state.turn?.round, up: up.name },
  };
}

/** What a command adds to the card of its action. */
export type Trimming = (card: Card, done: Done) => Card;

/** The card is for the table. If the command carried secret numbers, it follows a private one to the caller. */
export function eventReply(done: Done, trim: Trimming = (card) => card): Reply {
  const { encounter, entry, outcome, posted } = done;
  const { event } = entry.body;
  const cardFor = (veil: Veil): Card =>
    trim(
      event.kind === 'attack'
        ? attackCard(veil, entry, event)
        : withTurn(veil, entry, noticeCard(veil, entry, event)),
      done,
    );
  if (outcome.idle) return toReply({ ...cardFor(veilFor(encounter, false)), footer: [], private: true });
  const open = { ...toReply(cardFor(veilFor(encounter, false))), posted };
  if (!outcome.confidential) return open;
  const own = {
    ...cardFor(veilFor(encounter, entry.body.gm)),
    private: true,
    rows: [],
    ping: undefined,
    picture: undefined,
  };
  return { ...toReply(own), followUp: open };
}
