import { D100_OPTIONS, FIRING_OPTIONS, ROUNDS, SITUATION_OPTIONS, TARGET } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { performAttack } from './support/perform.ts';

export const burst = command({
  name: 'burst',
  description: 'Fire a short burst at one target (d100)',
  options: {
    target: { ...TARGET, description: 'Who is aimed at' },
    ...SITUATION_OPTIONS,
    ...D100_OPTIONS,
    rounds: { ...ROUNDS, description: 'Default: the weapon’s burst, else 3' },
    ...FIRING_OPTIONS,
  },
  examples: ['/burst target:Thug skill:70 weapon:smg distance:15 near:Hostage'],
  run: (input, request, context) => performAttack({ ...input, mode: 'burst' }, request, context),
});
