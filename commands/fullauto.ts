import { D100_OPTIONS, FIRING_OPTIONS, ROUNDS, SITUATION_OPTIONS, TARGET } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { performAttack } from './support/perform.ts';

export const fullauto = command({
  name: 'fullauto',
  description: 'Spray up to 20 targets with automatic fire (d100)',
  options: {
    targets: { ...TARGET, list: true, description: 'A list. Notes set one apart: Thug, Boss (30 m, edge)' },
    rounds: { ...ROUNDS, required: true, description: 'How many rounds each gun fires' },
    ...SITUATION_OPTIONS,
    ...D100_OPTIONS,
    ...FIRING_OPTIONS,
  },
  examples: ['/fullauto targets:Thug, Lookout, Boss (30 m) rounds:12 skill:80 weapon:assault rifle'],
  run: ({ targets, ...input }, request, context) =>
    performAttack({ ...input, target: targets, mode: 'fullauto' }, request, context),
});
