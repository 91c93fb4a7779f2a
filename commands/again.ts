import { refuse, refused } from '../src/common/refusal.ts';
import { again as repeat } from '../src/encounter/attack/again.ts';
import { SHOT } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { perform, performAttack } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

export const again = command({
  name: 'again',
  description: 'Repeat your last attack with new dice',
  options: {
    shooter: {
      type: 'text',
      description: 'Whose last attack, if you run several',
      suggest: suggest.ownCombatants,
    },
    shot: { ...SHOT, description: 'An earlier attack of yours, by its number' },
  },
  examples: ['/again'],
  async run(input, request, context) {
    const scene = await context.encounters.look(request, 'd100');
    if (refused(scene)) return scene;
    if (scene.number > 0) return perform(request, context, (now) => repeat(now, input));
    if (Object.keys(input).length > 0)
      return refuse('Outside an encounter, /again takes no options: it repeats your last attack here.');
    const order = context.quickShots.recall(request);
    return refused(order) ? order : performAttack(order, request, context);
  },
});
