import { recordMelee } from '../src/encounter/actions/positions.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

export const melee = command({
  name: 'melee',
  description: 'Record who is fighting whom, so that nobody has to type near',
  options: {
    who: {
      type: 'text',
      required: true,
      list: true,
      description: 'Names or teams. Melees that share a member merge',
      suggest: suggest.groups,
    },
    leave: { type: 'boolean', description: 'Take them out of their melee instead' },
  },
  examples: ['/melee who:Cora, Orc 1, Orc 2', '/melee who:Cora leave:true'],
  run: (input, request, context) => perform(request, context, (scene) => recordMelee(scene, input)),
});
