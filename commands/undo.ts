import { undo as takeBack } from '../src/encounter/actions/undo.ts';
import { SHOT } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';

export const undo = command({
  name: 'undo',
  description: 'GMs: take back the latest action, or one attack however old',
  options: { shot: { ...SHOT, description: 'The number of the attack. Default: the latest action' } },
  examples: ['/undo', '/undo shot:7'],
  run: ({ shot }, request, context) => perform(request, context, (scene) => takeBack(scene, shot)),
});
