import { exactly, find } from '../../common/names.ts';
import { refuse, refused, type Result } from '../../common/refusal.ts';
import { takeUp, type Held } from '../../rules/magazine.ts';
import { isOneHanded } from '../../rules/weapon.ts';
import { type Outcome, type Scene } from '../action.ts';
import { foreignOptions } from '../foreign.ts';
import { findActor, findCarried, findOwnGroup, keyFor, knownWeapons } from '../lookup.ts';
import { LIMITS, without, type Combatant, type State } from '../state.ts';
import { discreetly, revise } from './revise.ts';

export const holding = (sheet: Combatant, held: Held): Combatant => ({
  ...sheet,
  weapons: { ...sheet.weapons, [keyFor(held.name)]: held },
});

/** The weapon of that name on the sheet, or a new one. `Pistol 2` is a second of its kind. */
function heldOrNew(state: State, sheet: Combatant, typed: string): Result<Held> {
  const carried = Object.values(sheet.weapons);
  const known = knownWeapons(state);
  const own = exactly(carried, typed);
  if (own) return own;
  const [, kind = typed, number] = (!exactly(known, typed) && /^(.+?) ?#?(\d\d?)$/.exec(typed)) || [];
  const weapon = find(known, kind, 'weapon');
  if (refused(weapon)) return weapon;
  const name = number === undefined || number === '1' ? weapon.name : `${weapon.name} ${number}`;
  const held = exactly(carried, name);
  if (!held && carried.length >= LIMITS.carried)
    return refuse(`${sheet.name} already carries ${LIMITS.carried} weapons, which is the limit.`);
  return held ?? takeUp(weapon, name);
}

/** Hands over those not yet held, and makes the first the usual one. A name given twice is two of them. */
export function arm(state: State, sheet: Combatant, names: readonly string[]): Result<Combatant> {
  let armed = sheet;
  const keys: string[] = [];
  for (const [index, typed] of names.entries()) {
    const copies = names.slice(0, index).filter((earlier) => keyFor(earlier) === keyFor(typed)).length;
    const held = heldOrNew(state, armed, copies === 0 ? typed : `${typed} ${copies + 1}`);
    if (refused(held)) return held;
    armed = holding(armed, held);
    keys.push(keyFor(held.name));
  }
  return { ...armed, lastWeapon: keys[0] ?? sheet.lastWeapon };
}

function recipients(scene: Scene, who: string | undefined): Result<Combatant[]> {
  if (who !== undefined) return findOwnGroup(scene, who);
  const actor = findActor(scene, who);
  return refused(actor) ? actor : [actor];
}

export function giveWeapon(
  scene: Scene,
  input: { who?: string; weapon: string; skill?: number; scope?: number },
): Result<Outcome> {
  const { skill, scope } = input;
  const group =
    foreignOptions(scene.rules, input, { d100: ['skill', 'scope'], d20: [] }) ?? recipients(scene, input.who);
  const outcome = revise(scene, group, 'weapons changed', (sheet) => {
    const found = heldOrNew(scene.state, sheet, input.weapon);
    if (refused(found)) return found;
    const isSecond =
      skill === undefined &&
      scope === undefined &&
      keyFor(found.name) in sheet.weapons &&
      isOneHanded(found.weapon);
    const held = isSecond ? heldOrNew(scene.state, sheet, `${found.weapon.name} 2`) : found;
    return refused(held)
      ? held
      : holding(sheet, { ...held, skill: skill ?? held.skill, scope: scope ?? held.scope });
  });
  return skill === undefined ? outcome : discreetly(outcome, group);
}

export function takeWeapon(scene: Scene, input: { who?: string; weapon: string }): Result<Outcome> {
  return revise(scene, recipients(scene, input.who), 'weapons changed', (sheet) => {
    const held = findCarried(sheet, input.weapon);
    return refused(held) ? held : { ...sheet, weapons: without(sheet.weapons, keyFor(held.name)) };
  });
}
