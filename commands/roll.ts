import { toReply } from '../src/cards/card.ts';
import { rollCard } from '../src/cards/roll.ts';
import { refused } from '../src/common/refusal.ts';
import { rollAll } from '../src/dice/rolls.ts';
import { command } from './support/context.ts';

export const roll = command({
  name: 'roll',
  description: 'Roll any dice',
  options: {
    dice: { type: 'text', required: true, description: 'Such as 2d6+1, 4d6kh3, d100<=65 or 6#4d6kh3' },
    private: { type: 'boolean', description: 'Only you see it' },
  },
  examples: ['/roll dice:2d6+1', '/roll dice:d100<=65 Perception', '/roll dice:6#4d6kh3; d20+5 # initiative'],
  run(input, _, { encounters }) {
    const rolls = rollAll(input.dice, encounters.looseDice);
    return refused(rolls) ? rolls : toReply({ ...rollCard(rolls), private: input.private });
  },
});
