import { nextShotButtons, nextTurnButtons, row } from '../src/cards/controls.ts';
import type { Trimming } from '../src/cards/event.ts';
import { reloadWeapon } from '../src/encounter/actions/reload.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

/** Goes on reloading, or once that is done shoots again. */
const withNextStep: Trimming = (card, { encounter, entry }) => {
  const [, id = '', , key = ''] = entry.body.changes[0]?.path ?? [];
  const next = nextShotButtons(encounter, encounter.state.combatants[id], key);
  return { ...card, rows: row([...next, ...nextTurnButtons(encounter)]) };
};

export const reload = command({
  name: 'reload',
  description: 'Spend a turn reloading, or clear a jam',
  options: {
    who: {
      type: 'text',
      description: 'Default: whoever is up, or your only combatant',
      suggest: suggest.ownCombatants,
    },
    weapon: { type: 'text', description: 'Default: the one that needs it', suggest: suggest.carriedWeapons },
    turns: { type: 'integer', min: 1, max: 100, description: 'How many turns are spent on it. Default 1' },
    unjam: { type: 'boolean', description: 'Clear a jam, and load nothing' },
  },
  examples: ['/reload', '/reload who:Bran turns:2'],
  run: (input, request, context) =>
    perform(request, context, (scene) => reloadWeapon(scene, input), withNextStep),
});
