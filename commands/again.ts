import { refuse, refused } from '../src/common/refusal.ts';
import { again as repeat } from '../src/encounter/attack/again.ts';
import { momentOf } from '../src/encounter/decide.ts';
import { SHOT } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { lastShotKey, perform, performAttack } from './support/perform.ts';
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
    const shot = context.quickShots.get(momentOf(request) ?? lastShotKey(request));
    if (!shot)
      return refuse(
        'I no longer remember that attack: outside an encounter I keep only recent ones. Please type it anew.',
      );
    if (shot.userId !== request.user.id) return refuse('Only whoever made that attack can repeat it.');
    return performAttack(shot.order, request, context);
  },
});
