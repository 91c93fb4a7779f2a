import { chooseEffects } from '../src/encounter/attack/answer.ts';
import { SHOT } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

export const effects = command({
  name: 'effects',
  description: 'Pick the special effects you have won, or the shooter’s fumble',
  options: {
    choices: {
      type: 'text',
      required: true,
      list: true,
      description: 'A list, or none',
      suggest: suggest.openEffects,
    },
    who: { type: 'text', description: 'Who picks, if several could', suggest: suggest.debtors },
    shot: { ...SHOT, description: 'Which attack, if several are waiting' },
  },
  examples: ['/effects choices:impale', '/effects choices:choose location (head)'],
  run: (input, request, context) => perform(request, context, (scene) => chooseEffects(scene, input)),
});
