import type { Dice } from '../../dice/dice.ts';
import type { Who } from '../sheet.ts';
import type { Band, Weapon } from '../weapon.ts';
import type { Cover } from './body.ts';
import { levelOf, succeeds, type Check } from './check.ts';
import type { Difficulty } from './difficulty.ts';

/** A weapon as it is fired in one attack. */
export interface Gun {
  readonly name: string;
  readonly weapon: Weapon;
  /** Its key on the shooter's sheet, if they hold it. */
  readonly held: string | null;
  readonly skill: number;
  readonly scope: number;
  /** The shooter's damage modifier, if it applies. */
  readonly modifier: string | null;
}

/** One gun pointed at one target. Every attack, whatever its mode, is a list of these. */
export interface Aim {
  /** 0 for the main gun, 1 for the off hand. */
  readonly gun: number;
  readonly target: Who;
  readonly bystanders: readonly Who[];
  readonly rounds: number;
  readonly meters: number;
  readonly band: Band;
  /** The target's, if typed. */
  readonly cover: Cover | null;
  readonly difficulty: Difficulty;
}

export interface Judged {
  readonly outcome: 'hit' | 'stray' | 'miss' | 'fumble';
  readonly critical: boolean;
}

export interface Shot extends Aim, Judged {
  /** Null for a Hopeless target. */
  readonly roll: number | null;
  readonly entered: boolean;
  readonly victim: Who | null;
  /** The die that chose among several bystanders. */
  readonly victimRoll: number | null;
}

export const SOMEONE: Who = { id: '?', name: 'someone in the crowd' };

export const victimsOf = ({ bystanders }: Aim): readonly Who[] =>
  bystanders.length > 0 ? bystanders : [SOMEONE];

export function judgeRoll({ needed, strayUpTo }: Difficulty, roll: number): Judged {
  if (needed === null) return { outcome: 'miss', critical: false };
  const level = levelOf({ roll, needed });
  if (succeeds(level)) return { outcome: 'hit', critical: level === 'critical' };
  if (level === 'fumble') return { outcome: 'fumble', critical: false };
  const strays = strayUpTo !== null && succeeds(levelOf({ roll, needed: strayUpTo }));
  return { outcome: strays ? 'stray' : 'miss', critical: false };
}

/** With equal chances, and without a die if there is no choice. */
export function drawVictim(aim: Aim, dice: Dice): { victim: Who; victimRoll: number | null } {
  const victims = victimsOf(aim);
  const victimRoll = victims.length > 1 ? dice.roll(victims.length) : null;
  return { victim: victims[(victimRoll ?? 1) - 1] ?? SOMEONE, victimRoll };
}

/** Entered rolls go to the attack rolls in order. A Hopeless target takes none. */
export function fire(aims: readonly Aim[], entered: readonly number[], dice: Dice): Shot[] {
  const thrown = entered.values();
  return aims.map((aim) => {
    const typed = aim.difficulty.needed === null ? null : thrown.next().value;
    const roll = typed === undefined ? dice.roll(100) : typed;
    const judged = judgeRoll(aim.difficulty, roll ?? 0);
    const direct = { victim: judged.outcome === 'hit' ? aim.target : null, victimRoll: null };
    const struck = judged.outcome === 'stray' ? drawVictim(aim, dice) : direct;
    return { ...aim, ...judged, ...struck, roll, entered: typeof typed === 'number' };
  });
}

/** The roll that a victim has to beat. */
export function checkOf({ outcome, roll, difficulty }: Shot): Check {
  const stray = outcome === 'stray';
  return {
    roll: roll ?? 100,
    needed: (stray ? difficulty.strayUpTo : difficulty.needed) ?? 0,
    neverCritical: stray,
  };
}
