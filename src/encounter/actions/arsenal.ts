import { find } from '../../common/names.ts';
import { all, each, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { capitalize, fold, isNone, series, splitList } from '../../common/text.ts';
import { parseFormula } from '../../dice/formula.ts';
import { readMeters } from '../../rules/distance.ts';
import { capacityOf } from '../../rules/magazine.ts';
import { TRAITS, type FirearmClass, type Force, type Trait, type Weapon } from '../../rules/weapon.ts';
import { gmsOnly, notice, type Outcome, type Scene } from '../action.ts';
import { keyFor, knownWeapons } from '../lookup.ts';
import { everyone, LIMITS, withCombatants, type Combatant } from '../state.ts';
import { weaponText } from '../wording.ts';
import { readName } from './fields.ts';

interface Design {
  readonly name: string;
  readonly like?: string;
  readonly damage?: string;
  readonly class?: FirearmClass | 'none';
  readonly force?: Force;
  readonly range?: string;
  readonly load?: number;
  readonly capacity?: number;
  readonly burst?: number;
  readonly cyclic?: number;
  readonly 'damage-modifier'?: boolean;
  readonly traits?: string;
}

/** `15/100/200`. A unit after the last one counts for all three. */
export function readRange(text: string): Result<NonNullable<Weapon['range']>> {
  const [, numbers = '', unit = ''] = /^(.*?)([a-z' .]*)$/i.exec(text) ?? [];
  const bounds = each(numbers.split(/ *[/,;-] *| +(?=\d)/), (bound) =>
    readMeters(/\d$/.test(bound) ? bound + unit : bound),
  );
  const [close = 0, effective = -1, long = -1, extra] = refused(bounds) ? [] : bounds;
  if (close <= effective && effective <= long && extra === undefined) return [close, effective, long];
  return refuse(`“${text}” is not a range. Give close, effective and long, rising.`, 'range:15/100/200');
}

function readTraits(text: string): Result<Trait[]> {
  const words = isNone(text) ? [] : splitList(text.replace(/ +/g, ','));
  return each(
    [...new Set(words.map(fold))],
    (word) =>
      TRAITS.find((trait) => trait === word) ??
      refuse(`There is no trait “${word}”. Choose from ${series(TRAITS, 'or')}.`),
  );
}

function design(base: Weapon, input: Design, name: string): Result<Weapon> {
  const read = all({
    damage: given(input.damage, parseFormula),
    range: given(input.range, readRange),
    traits: given(input.traits, readTraits),
  });
  if (refused(read)) return read;
  // 0 takes away what the weapon it is like has.
  const number = (key: 'load' | 'capacity' | 'burst' | 'cyclic'): number | undefined =>
    (input[key] ?? base[key]) || undefined;
  const weapon: Weapon = {
    name,
    class: input.class === 'none' ? undefined : (input.class ?? base.class),
    damage: read.damage?.text ?? base.damage,
    addsModifier: input['damage-modifier'] ?? base.addsModifier,
    force: input.force ?? base.force,
    range: read.range ?? base.range,
    load: number('load') ?? (input.capacity && input.load === undefined ? 1 : undefined),
    capacity: number('capacity'),
    burst: number('burst'),
    cyclic: number('cyclic'),
    traits: read.traits ?? base.traits,
  };
  return weapon.damage === undefined
    ? refuse(
        'A new weapon needs its damage, or another weapon that it is like.',
        `/weapon define name:${name} like:Rifle damage:2d8`,
      )
    : weapon;
}

function refitted(sheet: Combatant, weapon: Weapon): Combatant[] {
  const copies = Object.entries(sheet.weapons).filter(
    ([, held]) => keyFor(held.weapon.name) === keyFor(weapon.name),
  );
  const refits = copies.map(([key, held]) => [
    key,
    { ...held, weapon, reloading: 0, haste: 0, spent: Math.min(held.spent, capacityOf(weapon) ?? 0) },
  ]);
  return copies.length === 0
    ? []
    : [{ ...sheet, weapons: { ...sheet.weapons, ...Object.fromEntries(refits) } }];
}

/** Defining a name again changes that weapon, in everyone's hands. */
export function defineWeapon({ state, gm }: Scene, input: Design): Result<Outcome> {
  if (!gm) return gmsOnly('define a weapon');
  const known = knownWeapons(state);
  const read = all({
    name: readName(input.name),
    like: given(input.like, (typed) => find(known, typed, 'weapon')),
  });
  if (refused(read)) return read;
  const key = keyFor(read.name);
  if (!state.arsenal[key] && Object.keys(state.arsenal).length >= LIMITS.weapons) {
    return refuse(`An encounter can have at most ${LIMITS.weapons} weapons of its own.`);
  }
  const old = known.find(({ name }) => keyFor(name) === key);
  const weapon = design(
    read.like ?? old ?? { name: '', force: 'large', traits: [] },
    input,
    old?.name ?? read.name,
  );
  if (refused(weapon)) return weapon;
  return {
    state: withCombatants(
      { ...state, arsenal: { ...state.arsenal, [key]: weapon } },
      everyone(state).flatMap((sheet) => refitted(sheet, weapon)),
    ),
    event: notice(`${weapon.name}: ${old ? 'changed' : 'a new weapon'}`, [
      ...(old ? [`Was: ${weaponText(old)}`] : []),
      capitalize(weaponText(weapon)),
    ]),
  };
}
