import { D100_EXAMPLE, D20_EXAMPLE } from '../src/encounter/attack/order.ts';
import {
  D100_OPTIONS,
  D20_OPTIONS,
  FIRING_OPTIONS,
  SITUATION_OPTIONS,
  TARGET,
} from './support/attack-options.ts';
import { command } from './support/context.ts';
import { performAttack } from './support/perform.ts';

export const shoot = command({
  name: 'shoot',
  description: 'Rule on a shot, and on who really gets hit',
  options: { target: TARGET, ...SITUATION_OPTIONS, ...D100_OPTIONS, ...D20_OPTIONS, ...FIRING_OPTIONS },
  examples: [
    D100_EXAMPLE,
    D20_EXAMPLE,
    '/shoot target:Ogre (large, AC 5) near:Bran (AC 4, back) thac0:17 weapon:sling',
  ],
  run: (input, request, context) => performAttack({ ...input, mode: 'single' }, request, context),
});
