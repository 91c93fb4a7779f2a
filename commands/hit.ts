import { hit as strike } from '../src/encounter/actions/health.ts';
import { NOTE, TARGET } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

export const hit = command({
  name: 'hit',
  description: 'Apply a blow from outside the bot, such as a sword’s',
  options: {
    target: { ...TARGET, description: 'Who is struck' },
    damage: { type: 'text', required: true, description: 'Dice or a number, before armor' },
    location: { type: 'text', description: 'd100: where. Default: rolled', suggest: suggest.locations },
    note: NOTE,
  },
  examples: ['/hit target:Orc 1 damage:1d8+1d2 note:Cora’s longsword'],
  run: (input, request, context) => perform(request, context, (scene) => strike(scene, input)),
});
