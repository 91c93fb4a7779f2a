const LEVELS = ['fumble', 'failure', 'success', 'critical'] as const;
export type Level = (typeof LEVELS)[number];

const ALWAYS_SUCCEEDS = 5;
const LAST_SUCCESS = 95;

/** A d100 against a number. */
export interface Check {
  readonly roll: number;
  readonly needed: number;
  /** A stray counts as an ordinary success, however low the roll. */
  readonly neverCritical?: boolean;
}

export function levelOf({ roll, needed, neverCritical }: Check): Level {
  if (roll === 100 || (roll === 99 && needed <= 100)) return 'fumble';
  if (roll > LAST_SUCCESS || roll > Math.max(needed, ALWAYS_SUCCEEDS)) return 'failure';
  return roll <= Math.ceil(needed / 10) && !neverCritical ? 'critical' : 'success';
}

export const succeeds = (level: Level): boolean => level === 'success' || level === 'critical';

/** The levels by which a success beats another roll: one special effect for each. */
export const margin = (mine: Level, theirs: Level): number =>
  succeeds(mine) ? Math.max(0, LEVELS.indexOf(mine) - LEVELS.indexOf(theirs)) : 0;

export interface Contest {
  readonly attack: Level;
  readonly defense: Level;
  /** What came off both numbers because one was over 100. */
  readonly excess: number;
  /** As an opposed roll: the better level, then the higher roll, and a dead heat to the defender. */
  readonly defenderWins: boolean;
}

export function contest(attacker: Check, defender: Check): Contest {
  const excess = Math.max(0, attacker.needed - 100, defender.needed - 100);
  const attack = levelOf({ ...attacker, needed: attacker.needed - excess });
  const defense = levelOf({ ...defender, needed: defender.needed - excess });
  const onTheRoll = defense === attack && succeeds(defense) && defender.roll >= attacker.roll;
  return { attack, defense, excess, defenderWins: margin(defense, attack) > 0 || onTheRoll };
}
