import type { Options } from '../../src/chat/options.ts';
import { LIMITS } from '../../src/encounter/state.ts';
import { CROWDS } from '../../src/rules/d100/difficulty.ts';
import { SITUATIONS } from '../../src/rules/d100/grade.ts';
import { MOST_ROUNDS } from '../../src/rules/d100/trigger.ts';
import type { Context } from './context.ts';
import * as suggest from './suggestions.ts';

export const SKILL = { type: 'integer', min: 1, max: 300 } as const;
export const BONUS = { type: 'integer', min: -100, max: 100 } as const;
export const STYLE = {
  type: 'integer',
  min: 0,
  max: 2,
  description: 'd20: levels of the Precision style',
} as const;
export const ROUNDS = { type: 'integer', min: 1, max: MOST_ROUNDS } as const;
export const NOTE = { type: 'text', maxLength: LIMITS.note, description: 'A line of narration' } as const;
export const SHOT = { type: 'integer', min: 1, max: LIMITS.entries + 1 } as const;

export const TARGET = {
  type: 'text',
  required: true,
  description: 'Who is aimed at. Notes go in brackets: Goblin (small, AC 13)',
  suggest: suggest.targets,
} as const;

/** Who shoots what at whom, under any rules. */
export const SITUATION_OPTIONS = {
  near: {
    type: 'text',
    list: true,
    description: 'The bystanders: Bran, Cora. Or none',
    suggest: suggest.bystanders,
  },
  shooter: {
    type: 'text',
    description: 'Who shoots, if not whoever is up or your only combatant',
    suggest: suggest.ownCombatants,
  },
  weapon: {
    type: 'text',
    description: 'From the sheet or the catalog. Default: the last one used',
    suggest: suggest.weapons,
  },
  distance: { type: 'text', description: '30, 30 m, 100 ft or 40 yd' },
  size: {
    type: 'text',
    description: 'The target’s SIZ (d100) or size category (d20)',
    suggest: suggest.sizes,
  },
  cover: {
    type: 'text',
    description: 'The target’s. d100: locations and AP, like legs, abdomen 6. d20: the penalty',
  },
} as const satisfies Options<Context>;

export const D100_OPTIONS = {
  skill: { ...SKILL, description: 'd100: the shooter’s combat skill' },
  aim: {
    type: 'boolean',
    description: 'd100: aimed, which eases the crowd, else the distance, else the situation',
  },
  crowd: {
    type: 'text',
    choices: CROWDS,
    description: 'd100: others stand beside the target (edge), or in the way (through)',
  },
  situation: {
    type: 'text',
    choices: SITUATIONS,
    description: 'd100: the hardest of wind, light, movement and footing',
  },
  facing: {
    type: 'text',
    choices: ['front', 'side', 'back'],
    description: 'd100: the shooter’s arc that the target is in',
  },
  offhand: { type: 'text', description: 'd100: a second pistol, carbine or SMG', suggest: suggest.weapons },
} as const satisfies Options<Context>;

export const D20_OPTIONS = {
  bonus: { ...BONUS, description: 'd20: the attack bonus' },
  ac: { ...BONUS, description: 'd20: the target’s armor class' },
  thac0: { ...BONUS, description: 'd20 with AC counting down: the shooter’s THAC0' },
  precision: { type: 'boolean', description: 'd20: a precision attack, harder but safe for bystanders' },
  overbear: { type: 'boolean', description: 'd20: the enormous creature in the melee is being overborne' },
  style: STYLE,
} as const satisfies Options<Context>;

/** What only a real attack takes, and `/odds` does not. */
export const FIRING_OPTIONS = {
  damage: { type: 'text', description: 'Dice that replace the weapon’s: 2d6+1' },
  effects: {
    type: 'text',
    list: true,
    description: 'd100: special effects wanted, best first: choose location (head), impale',
    suggest: suggest.effects,
  },
  roll: {
    type: 'text',
    description: 'Dice thrown at the table. d100: one for each attack roll. d20: melee die, then to-hit',
  },
  note: NOTE,
} as const satisfies Options<Context>;
