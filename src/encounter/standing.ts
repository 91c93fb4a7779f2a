import { count } from '../common/text.ts';
import { conditionName, distinct, has, type Condition, type Conditions } from '../rules/conditions.ts';
import { healthOf, poolsOf, type Health, type Pool } from '../rules/health.ts';
import type { Veil } from './secrets.ts';
import type { Combatant } from './state.ts';

/** How a combatant is doing, as an audience may see it. */
export interface Standing {
  readonly sheet: Combatant;
  readonly health: Health;
  /** Null if secret. */
  readonly pools: readonly Pool[] | null;
}

export function standingOf(veil: Veil, combatant: Combatant): Standing {
  const { rules } = veil.encounter.charter;
  const pools = veil.hides(combatant) ? null : poolsOf(combatant, rules);
  return { sheet: veil.sheet(combatant), health: healthOf(combatant, rules), pools };
}

export const conditionText = (one: Condition): string =>
  `${conditionName(one)}${one.turns ? ` for ${count(one.turns, 'turn')}` : ''}`;

/** Of the dead there is no more to say. */
export function conditionTexts(sheet: { readonly conditions: Conditions }): string[] {
  if (has(sheet, 'dead')) return ['dead'];
  return distinct(sheet).map(conditionText);
}
