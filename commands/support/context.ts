import type { LRUCache } from 'lru-cache';
import type { Command, Declaration, Group } from '../../src/chat/command.ts';
import type { Options } from '../../src/chat/options.ts';
import type { Dice } from '../../src/dice/dice.ts';
import type { Order } from '../../src/encounter/attack/order.ts';
import type { Encounters } from '../../src/encounter/service.ts';

export interface QuickShot {
  readonly userId: string;
  readonly order: Order;
}

/** What every handler is given. */
export interface Context {
  readonly encounters: Encounters;
  readonly commands: readonly (Declaration | Group)[];
  /** For Again outside an encounter, by interaction and by shooter. */
  readonly quickShots: LRUCache<string, QuickShot>;
  /** Dice that no encounter answers for. */
  looseDice(interactionId: string): Dice;
}

export type Handler = Command<Context>;

/** Gives a handler the types of its options. */
export const command = <const O extends Options<Context>>(declared: Command<Context, O>): Handler =>
  declared as Handler;
