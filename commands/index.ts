import { createDispatcher, type Dispatcher } from '../src/chat/dispatch.ts';
import type { Logger } from '../src/common/logger.ts';
import type { Deed } from '../src/encounter/action.ts';
import type { Journal } from '../src/encounter/journal.ts';
import { Encounters } from '../src/encounter/service.ts';
import { again } from './again.ts';
import { burst } from './burst.ts';
import { combatant } from './combatant.ts';
import { effects } from './effects.ts';
import { encounter } from './encounter.ts';
import { fullauto } from './fullauto.ts';
import { help } from './help.ts';
import { hit } from './hit.ts';
import { log } from './log.ts';
import { map } from './map.ts';
import { melee } from './melee.ts';
import { odds } from './odds.ts';
import { react } from './react.ts';
import { reload } from './reload.ts';
import { resolve } from './resolve.ts';
import { roll } from './roll.ts';
import { shoot } from './shoot.ts';
import type { Context } from './support/context.ts';
import { QuickShots } from './support/quick-shots.ts';
import { turn } from './turn.ts';
import { undo } from './undo.ts';
import { verify } from './verify.ts';
import { weapon } from './weapon.ts';

// prettier-ignore
export const COMMANDS = [
  shoot, burst, fullauto, again, odds, roll,
  react, effects, resolve, hit, melee, reload,
  encounter, combatant, weapon, map, turn, undo, log, verify, help,
];

/** The whole game, ready for a front end. `entropy` gives 64 unguessable hex digits. */
export function createGame(journal: Journal<Deed>, logger: Logger, entropy: () => string): Dispatcher {
  const encounters = new Encounters(journal, logger, entropy);
  const context: Context = {
    encounters,
    commands: COMMANDS,
    quickShots: new QuickShots(),
  };
  return createDispatcher(COMMANDS, context, logger);
}
