import type { Command, Declaration, Group } from '../../src/chat/command.ts';
import type { Options } from '../../src/chat/options.ts';
import type { Encounters } from '../../src/encounter/service.ts';
import type { QuickShots } from './quick-shots.ts';

/** What every handler is given. */
export interface Context {
  readonly encounters: Encounters;
  readonly commands: readonly (Declaration | Group)[];
  readonly quickShots: QuickShots;
}

export type Handler = Command<Context>;

/** Gives a handler the types of its options. */
export const command = <const O extends Options<Context>>(declared: Command<Context, O>): Handler =>
  declared as Handler;
