import { crc32 } from 'node:zlib';
import { exactly, find } from '../../common/names.ts';
import { each, refuse, refused, type Result } from '../../common/refusal.ts';
import { count } from '../../common/text.ts';
import { capacityOf, loaded, reload, takeUp, turnsToReload, type Held } from '../../rules/magazine.ts';
import { isOneHanded } from '../../rules/weapon.ts';
import { notice, type Outcome, type Scene } from '../action.ts';
import { foreignOptions } from '../attack/order.ts';
import { carriedBy, type Wielded } from '../attack/weapons.ts';
import { byId, findActor, findOwnGroup, idIn, keyFor, knownWeapons } from '../lookup.ts';
import { LIMITS, withCombatants, without, type Combatant, type State } from '../state.ts';
import { discreetly, proxyNote, revise } from './revise.ts';

const holding = (sheet: Combatant, held: Held): Combatant => ({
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
  return who === undefined ? each([undefined], () => findActor(scene, who)) : findOwnGroup(scene, who);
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

/** How a button names a weapon, whose own name may not fit in one. */
export const weaponId = ({ name }: Held): string => byId({ id: String(crc32(name)) });

function findCarried(sheet: Combatant, typed: string): Result<Wielded> {
  const carried = carriedBy(sheet);
  if (carried.length === 0)
    return refuse(`${sheet.name} carries no weapon.`, `/weapon give who:${sheet.name} weapon:Bow`);
  return (
    carried.find((held) => weaponId(held) === typed) ??
    (idIn(typed)
      ? refuse(`${sheet.name} no longer has that weapon.`)
      : find(carried, typed, `weapon of ${sheet.name}’s called`))
  );
}

export function takeWeapon(scene: Scene, input: { who?: string; weapon: string }): Result<Outcome> {
  return revise(scene, recipients(scene, input.who), 'weapons changed', (sheet) => {
    const held = findCarried(sheet, input.weapon);
    return refused(held) ? held : { ...sheet, weapons: without(sheet.weapons, keyFor(held.name)) };
  });
}

/** What a Reload button is made for, so that pressing it twice does not count two turns. */
export const reloadMoment = ({ spent, reloading, jammed }: Held): string =>
  `${spent}-${reloading}-${Number(jammed)}`;

export function ammoText(held: Held): string {
  const rounds = capacityOf(held.weapon) === null ? '' : ` ${loaded(held)}/${capacityOf(held.weapon)}`;
  const progress = held.reloading > 0 ? `, ${count(turnsToReload(held), 'more turn')} to reload` : '';
  return `${held.name}${rounds}${progress}${held.jammed ? ', jammed' : ''}`;
}

/** Unnamed, it is the last one used if that needs the work, else the first that does. */
function inNeed(sheet: Combatant, unjam: boolean): Result<Wielded> {
  const needy = carriedBy(sheet).filter((held) => (unjam ? held.jammed : held.spent > 0));
  const held = needy.find(({ key }) => key === sheet.lastWeapon) ?? needy[0];
  return held ?? refuse(`${sheet.name} has no weapon that ${unjam ? 'is jammed' : 'needs reloading'}.`);
}

export function reloadWeapon(
  scene: Scene,
  input: { who?: string; weapon?: string; turns?: number; unjam?: boolean },
): Result<Outcome> {
  const { turns = 1, unjam = false } = input;
  if (scene.rules !== 'd100')
    return refuse(`The ${scene.rules} rules do not track ammunition, so there is nothing to reload.`);
  const sheet = findActor(scene, input.who);
  if (refused(sheet)) return sheet;
  const found = input.weapon === undefined ? inNeed(sheet, unjam) : findCarried(sheet, input.weapon);
  if (refused(found)) return found;
  const { key: _, ...held } = found;
  const whose = `${sheet.name}’s ${held.name}`;
  if (unjam ? !held.jammed : held.spent === 0)
    return refuse(`${whose} ${unjam ? 'is not jammed' : 'needs no reloading'}.`);
  if ((scene.moment ?? reloadMoment(held)) !== reloadMoment(held)) {
    return refuse(
      `That button is out of date: it is now ${ammoText(held)}. Use the newest card’s, or:`,
      `/reload who:${sheet.name} weapon:${held.name}`,
    );
  }
  const after = unjam ? { ...held, jammed: false } : reload(held, turns);
  const title = unjam
    ? `${sheet.name} clears the jam`
    : `${sheet.name} ${after.spent === 0 ? 'reloads' : 'is reloading'}`;
  return {
    state: withCombatants(scene.state, [holding(sheet, after)]),
    event: notice(title, [`${ammoText(held)} → ${ammoText(after)}`, ...proxyNote(scene, [sheet])]),
  };
}
