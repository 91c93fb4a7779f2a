import { exactly, find, match } from '../../common/names.ts';
import { refuse, refused, type Refusal, type Result } from '../../common/refusal.ts';
import { count } from '../../common/text.ts';
import { downedBy } from '../../rules/conditions.ts';
import type { Mode } from '../../rules/d100/difficulty.ts';
import { canFire } from '../../rules/d100/trigger.ts';
import { loaded, takeUp, turnsToReload, type Held } from '../../rules/magazine.ts';
import { carriedBy, keyFor, knownWeapons, type Wielded } from '../lookup.ts';
import type { Combatant, State } from '../state.ts';

/** What they hold comes before the catalog, but an exact name before either's prefix. */
export function findWeapon(
  state: State,
  sheet: Combatant | undefined,
  typed: string,
  taken?: Wielded,
): Result<Wielded> {
  const carried = carriedBy(sheet).filter(({ key }) => key !== taken?.key);
  const ofThatKind = carried.find(({ weapon }) => keyFor(weapon.name) === keyFor(typed));
  const known = knownWeapons(state);
  const held =
    exactly(carried, typed) ?? ofThatKind ?? (exactly(known, typed) ? undefined : match(carried, typed));
  if (held) return held;
  const weapon = find(known, typed, 'weapon');
  return refused(weapon)
    ? refuse(`${weapon.reason} For any other, leave out weapon and give its damage.`, '/weapon list')
    : { ...takeUp(weapon), key: null };
}

/** The last one used, unless only another can fire in this mode. */
export function usualWeapon(sheet: Combatant | undefined, mode: Mode): Wielded | undefined {
  const carried = carriedBy(sheet);
  const last = carried.find(({ key }) => key === sheet?.lastWeapon);
  return [last, ...carried].find((held) => held && canFire(held.weapon, mode)) ?? last ?? carried[0];
}

export function unableToShoot(sheet: Combatant | undefined): Refusal | undefined {
  const down = sheet && downedBy(sheet);
  if (!sheet || !down) return undefined;
  return refuse(
    `${sheet.name} is ${down} and cannot shoot. If that is over:`,
    `/combatant condition name:${sheet.name} remove:${down}`,
  );
}

export function unready(held: Held, shooter: string, countsAmmo: boolean): Refusal | undefined {
  const whose = `${shooter}’s ${held.name}`;
  const command = `/reload who:${shooter} weapon:${held.name}`;
  if (held.jammed) return refuse(`${whose} is jammed. Clear it first:`, `${command} unjam:true`);
  if (!countsAmmo || loaded(held) !== 0) return undefined;
  return refuse(`${whose} is empty, and needs ${count(turnsToReload(held), 'turn')} of reloading:`, command);
}
