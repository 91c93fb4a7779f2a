import { react as answer } from '../src/encounter/attack/answer.ts';
import { DEFENSES } from '../src/rules/d100/defense.ts';
import { SHOT, SKILL } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

export const react = command({
  name: 'react',
  description: 'Answer an attack that is about to strike you',
  options: {
    choice: {
      type: 'text',
      required: true,
      choices: DEFENSES,
      description: 'Evade, parry with a shield, or no defense',
    },
    who: {
      type: 'text',
      list: true,
      description: 'Who answers, if several could. Also a list, a team, or all of yours: all',
      suggest: suggest.debtors,
    },
    skill: { ...SKILL, min: 0, description: 'The skill to roll, if it is not on the sheet' },
    roll: { type: 'text', description: 'A d100 thrown at the table' },
    effects: {
      type: 'text',
      list: true,
      description: 'Effects to take if the roll wins any: arise, enhance parry',
      suggest: suggest.effects,
    },
    shot: { ...SHOT, description: 'Which attack, if several are waiting' },
  },
  examples: ['/react choice:evade', '/react choice:parry who:Orc 1 skill:55'],
  run: (input, request, context) => perform(request, context, (scene) => answer(scene, input)),
});
