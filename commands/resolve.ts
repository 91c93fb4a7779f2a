import { resolve as answerForAll } from '../src/encounter/attack/answer.ts';
import { SHOT } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';

export const resolve = command({
  name: 'resolve',
  description: 'Answer for whoever has not. For GMs, and for anyone after the deadline',
  options: { shot: { ...SHOT, description: 'Which attack, if several are waiting' } },
  examples: ['/resolve'],
  run: ({ shot }, request, context) => perform(request, context, (scene) => answerForAll(scene, shot)),
});
