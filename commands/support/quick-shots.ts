import { LRUCache } from 'lru-cache';
import type { Request } from '../../src/chat/request.ts';
import { refuse, type Result } from '../../src/common/refusal.ts';
import { splitList } from '../../src/common/text.ts';
import type { Order } from '../../src/encounter/attack/order.ts';
import { momentOf } from '../../src/encounter/stamp.ts';

/** How many of a channel's attacks lend their names to autocomplete. */
const RECENT = 12;

const latestKey = ({ channelId, user }: Request): string => `${channelId}/${user.id}`;

/** The recent attacks made outside encounters, in memory only, so that nobody has to type them again. */
export class QuickShots {
  readonly #orders = new LRUCache<string, { readonly userId: string; readonly order: Order }>({ max: 4000 });
  readonly #recent = new LRUCache<string, readonly Order[]>({ max: 1000 });

  remember(request: Request, order: Order): void {
    const shot = { userId: request.user.id, order };
    this.#orders.set(request.id, shot).set(latestKey(request), shot);
    this.#recent.set(request.channelId, [
      order,
      ...(this.#recent.get(request.channelId) ?? []).slice(0, RECENT - 1),
    ]);
  }

  /** The attack whose button was pressed, else the caller's latest here. */
  recall(request: Request): Result<Order> {
    const shot = this.#orders.get(momentOf(request) ?? latestKey(request));
    if (!shot)
      return refuse(
        'I do not remember that attack: outside an encounter I keep only recent ones. Please type it anew.',
      );
    return shot.userId === request.user.id
      ? shot.order
      : refuse('Only whoever made that attack can repeat it.');
  }

  /** Names and whole lists as they were typed, notes and all, newest first. */
  namesIn(channelId: string): readonly string[] {
    const lists = (this.#recent.get(channelId) ?? []).flatMap(({ target, near }) =>
      near === undefined ? [target] : [target, near],
    );
    return lists.flatMap((list) => [list, ...splitList(list)]);
  }
}
