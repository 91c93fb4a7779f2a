import { crc32 } from 'node:zlib';
import { exactly, find } from '../common/names.ts';
import { each, Refusal, refuse, refused, type Result } from '../common/refusal.ts';
import { fold, series, splitList, tidy } from '../common/text.ts';
import { WEAPONS } from '../rules/catalog.ts';
import type { Held } from '../rules/magazine.ts';
import type { Weapon } from '../rules/weapon.ts';
import { controlled, owns, type Scene } from './action.ts';
import { everyone, LIMITS, membersOf, whoIsUp, type Combatant, type State } from './state.ts';

/** A name without the marks that lists and notes are made of. */
export const cleanName = (typed: string): string => tidy(typed.replace(/[,;，；、()[\]]/g, ' '));

export const overlong = (name: string): Refusal | undefined =>
  Array.from(name).length > LIMITS.name
    ? refuse(`A name can be at most ${LIMITS.name} characters long.`)
    : undefined;

/** How a button names a combatant. No name can look like it. */
export const byId = ({ id }: { readonly id: string }): string => `[${id}]`;

const idIn = (typed: string): string | undefined => /^\[(\d+)]$/.exec(typed)?.[1];

/** A key for a record. The prefix keeps a name such as `constructor` from meaning anything. */
export const keyFor = (name: string): string => `:${fold(name)}`;

export function findCombatant(state: State, typed: string): Result<Combatant> {
  const id = idIn(typed);
  if (id !== undefined)
    return state.combatants[id] ?? refuse('That combatant is no longer in the encounter.');
  if (everyone(state).length === 0)
    return refuse('Nobody is in this encounter yet.', '/combatant add name:Bran');
  return find(everyone(state), cleanName(typed), 'combatant');
}

/** A list of names and teams. */
export function findGroup(state: State, typed: string): Result<Combatant[]> {
  const whole = typed.startsWith('[') ? undefined : exactly(everyone(state), cleanName(typed));
  if (whole) return [whole];
  const found = each(splitList(typed), (item) => {
    const team = membersOf(state, item);
    return team.length > 0 && !exactly(everyone(state), item) ? team : findCombatant(state, item);
  });
  if (refused(found)) return found;
  return found.length > 0 ? [...new Set(found.flat())] : refuse('Name at least one combatant.');
}

export function findOwnGroup(scene: Scene, typed: string): Result<Combatant[]> {
  const group = findGroup(scene.state, typed);
  return refused(group) ? group : each(group, (combatant) => controlled(scene, combatant));
}

/**
 * Whom the caller means when they name nobody: whoever is up if that is theirs, else their only
 * combatant, else for a GM whoever is up. Undefined if they have none that fits.
 */
export function presumed(
  scene: Scene,
  option: string,
  fits: (combatant: Combatant) => boolean,
  foe?: Combatant,
): Result<Combatant | undefined> {
  const { state } = scene;
  const up = whoIsUp(state);
  if (up && fits(up) && owns(scene, up)) return up;
  const own = everyone(state).filter((combatant) => owns(scene, combatant));
  const fitting = own.filter(fits);
  if (own.length === 1 && fitting.length === 1) return fitting[0];
  if (up && fits(up) && scene.gm && up.team !== foe?.team) return up;
  if (fitting.length === 0) return undefined;
  const names = fitting.map(({ name }) => name);
  return refuse(
    `${option === 'shooter' ? 'Who shoots' : 'Who do you mean'}: ${series(names, 'or')}? Add the option ${option}.`,
    `${option}:${names[0]}`,
  );
}

/** The named combatant if the caller controls them, else the presumed one. */
export function findActor(scene: Scene, typed: string | undefined): Result<Combatant> {
  const actor = typed === undefined ? presumed(scene, 'who', () => true) : findCombatant(scene.state, typed);
  if (actor === undefined) return refuse('You have no combatant here. Name one with the option who.');
  return refused(actor) ? actor : controlled(scene, actor);
}

/** The encounter's own weapons, then those of the catalog that they do not replace. */
export function knownWeapons({ arsenal }: State): readonly Weapon[] {
  const own = Object.values(arsenal).toSorted((a, b) => a.name.localeCompare(b.name));
  return own.length === 0 ? WEAPONS : [...own, ...WEAPONS.filter(({ name }) => !arsenal[keyFor(name)])];
}

/** How a button names a weapon, whose own name may not fit in one. */
export const weaponId = ({ name }: Held): string => byId({ id: String(crc32(name)) });

export function findCarried(sheet: Combatant, typed: string): Result<Wielded> {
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

/** A weapon for one attack. Without a key it is not on the shooter's sheet, and is not tracked. */
export interface Wielded extends Held {
  readonly key: string | null;
}

export const carriedBy = (sheet: Combatant | undefined): Wielded[] =>
  Object.entries(sheet?.weapons ?? {}).map(([key, held]) => ({ ...held, key }));
