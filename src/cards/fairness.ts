import { commitmentTo } from '../encounter/fair-dice.ts';
import type { Encounter } from '../encounter/state.ts';
import { small, type Section } from './card.ts';

export const commitmentSection = ({ charter }: Encounter): Section => ({
  name: 'Fair dice',
  lines: [
    small('Every die comes from a secret with this SHA-256. `/verify` checks them after the end.'),
    small(`\`${commitmentTo(charter.diceSecret)}\``),
  ],
});

/** Only for an encounter that is over. */
export const secretSection = ({ charter }: Encounter): Section => ({
  name: 'The dice secret',
  lines: [
    small(`\`${charter.diceSecret}\``),
    small(`Its SHA-256 was published at the start: \`${commitmentTo(charter.diceSecret)}\``),
  ],
});
