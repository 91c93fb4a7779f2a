import { exactly, splitNotes } from '../common/names.ts';
import { each, refuse, refused, type Result } from '../common/refusal.ts';
import { fold, series } from '../common/text.ts';
import { parseFormula } from '../dice/formula.ts';
import { readRange } from '../encounter/actions/arsenal.ts';
import { cleanName, keyFor } from '../encounter/lookup.ts';
import { LIMITS, type Combatant } from '../encounter/state.ts';
import { SHIELDS } from '../rules/catalog.ts';
import { takeUp, type Held } from '../rules/magazine.ts';
import { readForce, TRAITS, type Force, type Shield, type Weapon } from '../rules/weapon.ts';
import { shortName } from './names.ts';
import type { Armament, StatBlock } from './stat-block.ts';

type Wielded = Armament & { readonly skill: number | undefined };

/** Colossal is beyond our ladder. */
const forceOf = (size: string): Force | undefined => (/^c/i.test(size) ? 'enormous' : readForce(size));

/** `Long bow`, `Crossbow, heavy` and `Dagger (thrown)` are all in the catalog. */
function namesake(known: readonly Weapon[], name: string): Weapon | undefined {
  const forms = [cleanName(name), cleanName(name).split(' ').reverse().join(' '), splitNotes(name).name];
  return forms.map((form) => exactly(known, form)).find(Boolean);
}

function readRanged(item: Wielded, known: readonly Weapon[]): Result<{ held: Held; notes: string[] }> {
  const base = namesake(known, item.name);
  const name = base?.name ?? shortName(item.name);
  if (refused(name)) return name;
  const damage = /\d/.test(item.damage) ? parseFormula(item.damage) : undefined;
  if (refused(damage)) return refuse(`${name}, damage: ${damage.reason}`);
  const range = readRange(item.range.replace(/^-(?=\/)/, '0'));
  const force = forceOf(item.size) ?? base?.force;
  const traits = TRAITS.filter((trait) =>
    trait === 'area' ? base?.traits.includes(trait) : fold(item.effects).includes(trait),
  );
  const weapon: Weapon = {
    ...base,
    name,
    damage: damage?.text ?? base?.damage,
    addsModifier: item.add_damage_modifier ?? base?.addsModifier,
    force: force ?? 'large',
    range: refused(range) ? base?.range : range,
    traits,
  };
  const notes = [
    !base &&
      `${name} is not in the catalog, so it has no load, capacity or firearm class. /weapon define can set them`,
    !weapon.damage && `${name} has no damage dice`,
    !weapon.range && `${name} has no range that I can read`,
    !force && `${name} has no Force, and counts as Large`,
  ];
  return { held: { ...takeUp(weapon), skill: item.skill }, notes: notes.filter((note) => note !== false) };
}

function readShield({ name: given, size, ap, effects }: Armament): Result<Shield> {
  const name = shortName(given);
  if (refused(name)) return name;
  const base = exactly(SHIELDS, name.replace(/ ?shield$/i, ''));
  const covers = /passive block\D{0,3}(\d\d?)/i.exec(effects)?.[1] ?? base?.covers ?? 1;
  return {
    name,
    size: forceOf(size) ?? base?.size ?? 'medium',
    ap: ap ?? base?.ap ?? 0,
    covers: Number(covers),
  };
}

/** Each ranged weapon at the best style that has it. The sheet's own skill, which parries, is the shield's style. */
export function readGear(
  styles: StatBlock['combat_styles'],
  known: readonly Weapon[],
): Result<Pick<Combatant, 'weapons' | 'shield' | 'skill'> & { notes: string[] }> {
  const best = styles.toSorted((a, b) => (b.value ?? 0) - (a.value ?? 0));
  const items = best.flatMap(({ value, weapons }) =>
    weapons.map((item) => ({ ...item, skill: value || undefined })),
  );
  const shielding = items.find(({ type }) => type === 'shield');
  const shield = shielding && readShield(shielding);
  if (refused(shield)) return shield;
  const ranged = items.filter(({ type }) => type === 'ranged').slice(0, LIMITS.carried);
  const read = each(ranged, (item) => readRanged(item, known));
  if (refused(read)) return read;
  const weapons: Record<string, Held> = {};
  for (const { held } of read) weapons[keyFor(held.name)] ??= held;
  const left = items.filter((item) => item !== shielding && !ranged.includes(item)).map(({ name }) => name);
  const notes = read.flatMap((one) => one.notes);
  if (left.length > 0) notes.push(`other weapons (use /hit for a blow): ${series([...new Set(left)])}`);
  return { weapons, shield, skill: shielding?.skill ?? (best[0]?.value || undefined), notes };
}
