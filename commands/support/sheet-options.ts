import type { Options } from '../../src/chat/options.ts';
import { LIMITS } from '../../src/encounter/state.ts';
import { BODY_PLANS } from '../../src/rules/d100/body.ts';
import { BONUS, SKILL, STYLE } from './attack-options.ts';
import type { Context } from './context.ts';
import * as suggest from './suggestions.ts';

const CHARACTERISTIC = { type: 'integer', min: 1, max: 1000 } as const;

export const COUNT = { type: 'integer', min: 1, max: LIMITS.combatants } as const;

export const SHEET_OPTIONS = {
  player: { type: 'user', description: 'Who plays them. Default: you, or the GMs if you are one' },
  team: {
    type: 'text',
    description: 'Decides who is an ally. The team bystanders takes no turns and does not defend',
    suggest: suggest.teams,
  },
  weapon: {
    type: 'text',
    list: true,
    description: 'One or several. The first is the usual one',
    suggest: suggest.weapons,
  },
  secret: { type: 'boolean', description: 'Hides skills, armor, AC and hit points from players' },
  size: { type: 'text', description: 'SIZ (d100) or a size category (d20)', suggest: suggest.sizes },
  initiative: { ...BONUS, description: 'The initiative bonus' },
  skill: { ...SKILL, description: 'd100: combat skill, for shooting and parrying' },
  evade: { ...SKILL, min: 0, description: 'd100: Evade' },
  endurance: { ...SKILL, min: 0, description: 'd100: Endurance, to resist wounds' },
  willpower: { ...SKILL, min: 0, description: 'd100: Willpower, to resist being pinned' },
  con: { ...CHARACTERISTIC, description: 'd100: CON, for hit points. Default 11' },
  str: { ...CHARACTERISTIC, description: 'd100: STR, for the damage modifier. Default 11' },
  'damage-modifier': { type: 'text', description: 'd100: such as +1d4. Default: from STR and SIZ' },
  armor: { type: 'text', description: 'd100: armor points, like 3, or 3, head 6, arms 0' },
  shield: {
    type: 'text',
    description: 'd100: a shield’s name, or any item’s size, AP and locations: M 6 1',
    suggest: suggest.shields,
  },
  body: { type: 'text', choices: BODY_PLANS, description: 'd100: which hit locations they have' },
  hp: { type: 'text', description: 'd20: hit points, or dice that are rolled for each: 2d8+2' },
  ac: { ...BONUS, description: 'd20: armor class' },
  bonus: { ...BONUS, description: 'd20: attack bonus' },
  thac0: { ...BONUS, description: 'thac0: their THAC0. Default 20' },
  style: STYLE,
} as const satisfies Options<Context>;

/** Also the columns of a roster. */
export const RECRUIT_OPTIONS = {
  name: { type: 'text', required: true, description: 'What they are called' },
  count: { ...COUNT, description: 'How many: 3 adds Orc 1 to Orc 3' },
  ...SHEET_OPTIONS,
} as const satisfies Options<Context>;
