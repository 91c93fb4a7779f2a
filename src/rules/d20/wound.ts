import { afflict, OUT } from '../conditions.ts';
import { healthOf } from '../health.ts';
import { telling, type Line } from '../line.ts';
import { lose, type Sheet } from '../sheet.ts';

/** Takes damage off the one pool of hit points, if the sheet has one. */
export function wound<S extends Sheet>(sheet: S, damage: number, cause: number): { sheet: S; notes: Line[] } {
  if (damage === 0) return { sheet, notes: [] };
  if (sheet.hp === undefined)
    return { sheet, notes: [[`${sheet.name} has no hit points on the sheet to take it from`]] };
  const before = sheet.hp - (sheet.wounds[0] ?? 0);
  const left = before - damage;
  const hurt = { ...sheet, wounds: lose(sheet.wounds, 0, damage) };
  const after = left > 0 ? hurt : afflict(hurt, cause, OUT);
  const points = telling(sheet, `: ${before} → ${left} of ${sheet.hp} hp`);
  return { sheet: after, notes: [[`${sheet.name} is ${healthOf(after, 'd20')}`, points]] };
}
