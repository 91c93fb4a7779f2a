import { count } from '../common/text.ts';
import { conditionName, distinct, has, type Condition, type Conditions } from '../rules/conditions.ts';
import { healthOf, poolsOf } from '../rules/health.ts';
import { telling } from '../rules/line.ts';
import { capacityOf, loaded, turnsToReload, type Held } from '../rules/magazine.ts';
import type { RuleSet } from '../rules/sheet.ts';
import type { Shield, Weapon } from '../rules/weapon.ts';
import type { Sentence } from './action.ts';
import type { Combatant } from './state.ts';

const conditionText = (one: Condition): string =>
  `${conditionName(one)}${one.turns ? ` for ${count(one.turns, 'turn')}` : ''}`;

/** Of the dead there is no more to say. */
export function conditionTexts(sheet: { readonly conditions: Conditions }): string[] {
  if (has(sheet, 'dead')) return ['dead'];
  return distinct(sheet).map(conditionText);
}

export function conditionsChanged(before: Combatant, after: Combatant): Sentence[] {
  const sides = (text: (one: Condition) => string): string[] =>
    [before, after].map((sheet) => distinct(sheet).map(text).join(', ') || 'none');
  const [old, now] = sides(conditionText);
  return old === now
    ? []
    : [['Conditions: ', telling(after, `${old} → ${now}`, sides(conditionName).join(' → '))]];
}

export function ammoText(held: Held): string {
  const rounds = capacityOf(held.weapon) === null ? '' : ` ${loaded(held)}/${capacityOf(held.weapon)}`;
  const progress = held.reloading > 0 ? `, ${count(turnsToReload(held), 'more turn')} to reload` : '';
  return `${held.name}${rounds}${progress}${held.jammed ? ', jammed' : ''}`;
}

export function weaponText(weapon: Weapon): string {
  const { damage, addsModifier, force, range, load, burst, cyclic, traits } = weapon;
  const parts = [
    damage && `${damage}${addsModifier ? ' +dm' : ''}`,
    weapon.class,
    `Force ${force.charAt(0).toUpperCase()}`,
    range && `${range.join('/')} m`,
    load && `holds ${capacityOf(weapon)}, ${count(load, 'turn')} to load`,
    burst && `burst ${burst}`,
    cyclic && `auto ${cyclic}`,
    traits.join(', '),
  ];
  return parts.filter(Boolean).join(' · ');
}

export const shieldText = ({ name, size, ap, covers }: Shield): string =>
  `${name} (${size}, AP ${ap}, guards ${covers})`;

export function woundsChanged(before: Combatant, after: Combatant, rules: RuleSet): Sentence[] {
  const old = poolsOf(before, rules);
  const moved = poolsOf(after, rules).flatMap(({ name, left, most }, index) =>
    left === old[index]?.left
      ? []
      : `${rules === 'd100' ? name : 'Hit points'}: ${old[index]?.left} → ${left} of ${most}`,
  );
  return moved.length === 0 ? [] : [[telling(after, moved.join(', '), `Now ${healthOf(after, rules)}`)]];
}
