import { toReply } from '../src/cards/card.ts';
import { oddsCard } from '../src/cards/odds.ts';
import { refused } from '../src/common/refusal.ts';
import { splitList } from '../src/common/text.ts';
import { forecast } from '../src/encounter/attack/odds.ts';
import { rulesMeantBy } from '../src/encounter/attack/order.ts';
import { MODES, type Mode } from '../src/rules/d100/difficulty.ts';
import { D100_OPTIONS, D20_OPTIONS, ROUNDS, SITUATION_OPTIONS, TARGET } from './support/attack-options.ts';
import { command } from './support/context.ts';

function modeMeant({ target, rounds }: { target: string; rounds?: number }): Mode {
  if (splitList(target).length > 1) return 'fullauto';
  return rounds === undefined ? 'single' : 'burst';
}

export const odds = command({
  name: 'odds',
  description: 'Privately: the exact chance to hit the target, each bystander, or nobody',
  options: {
    target: { ...TARGET, list: true, description: 'Who is aimed at, or a list for full auto' },
    ...SITUATION_OPTIONS,
    ...D100_OPTIONS,
    mode: { type: 'text', choices: MODES, description: 'd100: how it is fired' },
    rounds: { ...ROUNDS, description: 'd100: the rounds of a burst or of full auto' },
    ...D20_OPTIONS,
  },
  examples: [
    '/odds target:Thug skill:70 weapon:smg near:Hostage',
    '/odds target:Goblin (small, AC 13) near:Bran (AC 15) bonus:3',
  ],
  async run(input, request, { encounters }) {
    const order = {
      ...input,
      mode: input.mode ?? modeMeant(input),
    };
    const scene = await encounters.look(request, rulesMeantBy(order));
    const chances = refused(scene) ? scene : forecast(scene, order);
    return refused(chances) ? chances : toReply(oddsCard(chances));
  },
});
