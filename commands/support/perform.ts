import { eventReply, type Trimming } from '../../src/cards/event.ts';
import type { Reply } from '../../src/chat/reply.ts';
import type { Request } from '../../src/chat/request.ts';
import { refuse, refused, type Result } from '../../src/common/refusal.ts';
import type { Action } from '../../src/encounter/action.ts';
import { attack } from '../../src/encounter/attack/fire.ts';
import { rulesMeantBy, type Order } from '../../src/encounter/attack/order.ts';
import { isStale } from '../../src/encounter/stamp.ts';
import type { Encounter } from '../../src/encounter/state.ts';
import type { Context } from './context.ts';

/** Runs an action in the channel's encounter, and answers with its card. */
export async function perform(
  request: Request,
  { encounters }: Context,
  action: Action,
  trim?: Trimming,
): Promise<Result<Reply>> {
  const done = await encounters.act(request, action);
  return refused(done) ? done : eventReply(done, trim);
}

/** In the channel's encounter, or else as a quick shot. */
export async function performAttack(
  order: Order,
  request: Request,
  { encounters, quickShots }: Context,
): Promise<Result<Reply>> {
  const done = await encounters.act(request, (scene) => attack(scene, order), rulesMeantBy(order));
  if (refused(done)) return done;
  const { event } = done.entry.body;
  if (done.entry.number === 0 && event.kind === 'attack' && event.order)
    quickShots.remember(request, event.order);
  return eventReply(done);
}

/** For commands that also serve an encounter that has ended. */
export async function latestEncounter(request: Request, { encounters }: Context): Promise<Result<Encounter>> {
  const encounter = await encounters.latest(request.channelId);
  if (!encounter) return refuse('This channel has had no encounter yet.', '/encounter start');
  return !refused(encounter) && isStale(request, encounter)
    ? refuse('That button belongs to an earlier encounter.')
    : encounter;
}
