import { afflict, downedBy, OUT, relieve } from './conditions.ts';
import { bodyOf } from './d100/body.ts';
import type { RuleSet, Sheet } from './sheet.ts';

export type Severity = 'minor' | 'serious' | 'major';

export type Health = 'unhurt' | 'wounded' | 'badly wounded' | 'out';

/** One store of hit points: a location under d100, the only one under d20. */
export interface Pool {
  readonly name: string;
  readonly most: number;
  readonly left: number;
}

export function poolsOf(sheet: Sheet, rules: RuleSet): Pool[] {
  const whole = sheet.hp === undefined ? [] : [{ name: 'total', hp: sheet.hp }];
  return (rules === 'd100' ? bodyOf(sheet) : whole).map(({ name, hp }, index) => ({
    name,
    most: hp,
    left: hp - (sheet.wounds[index] ?? 0),
  }));
}

export const severityOf = ({ left, most }: Pool): Severity =>
  left <= -most ? 'major' : left <= 0 ? 'serious' : 'minor';

/** Hurt enough to be out: a Major wound, or under d20 no hit points. */
export const isFelled = (sheet: Sheet, rules: RuleSet): boolean =>
  poolsOf(sheet, rules).some((pool) => (rules === 'd100' ? severityOf(pool) === 'major' : pool.left <= 0));

/** What anyone can see by looking. */
export function healthOf(sheet: Sheet, rules: RuleSet): Health {
  if (downedBy(sheet)) return 'out';
  const isBad = ({ left, most }: Pool): boolean => left <= (rules === 'd100' ? 0 : most / 2);
  if (poolsOf(sheet, rules).some(isBad)) return 'badly wounded';
  return Object.keys(sheet.wounds).length > 0 ? 'wounded' : 'unhurt';
}

/** After a change of hit points: a felling wound puts them out, and lifting the last one clears it. */
export function reckon<S extends Sheet>(before: Sheet, after: S, rules: RuleSet, cause: number): S {
  const felled = isFelled(after, rules);
  if (felled === isFelled(before, rules)) return after;
  return felled ? afflict(after, cause, OUT) : relieve(after, ({ name }) => name === OUT.name);
}
