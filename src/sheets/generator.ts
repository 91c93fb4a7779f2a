import { all, each, refuse, refused, type Result } from '../common/refusal.ts';
import { clip, series, tidy } from '../common/text.ts';
import type { Scene } from '../encounter/action.ts';
import { applyFields } from '../encounter/actions/fields.ts';
import type { Source } from '../encounter/actions/import.ts';
import { recruit } from '../encounter/actions/muster.ts';
import { knownWeapons } from '../encounter/lookup.ts';
import { LIMITS, type Combatant } from '../encounter/state.ts';
import { readAnatomy } from './anatomy.ts';
import { readGear } from './gear.ts';
import { conform } from './json.ts';
import { shortName } from './names.ts';
import { StatBlock } from './stat-block.ts';

type Json = Readonly<Record<string, unknown>>;

/** What a stat block may hold that a sheet has no place for. */
const UNUSED = {
  folk_spells: 'spells',
  theism_spells: 'spells',
  sorcery_spells: 'spells',
  mysticism_spells: 'spells',
  spirits: 'bound spirits',
  cults: 'cults',
  features: 'features',
  notes: 'notes',
};

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;

const isCreature = (value: unknown): boolean =>
  isObject(value) && ['stats', 'hit_locations', 'combat_styles'].some((key) => key in value);

/** A list of creatures, a party, or just one. Undefined for any other JSON. */
export function creaturesIn(json: unknown): unknown[] | undefined {
  const creatures = [(isObject(json) && json.enemies) || json].flat();
  return creatures.some(isCreature) ? creatures : undefined;
}

const labelOf = (json: unknown, index: number): string =>
  `Creature ${index + 1}${isObject(json) && typeof json.name === 'string' && json.name ? ` (${clip(tidy(json.name), 40)})` : ''}`;

function unusedIn(creatures: readonly unknown[]): string {
  const holds = (key: string): boolean =>
    creatures.some((json) => isObject(json) && json[key] && (json[key] as ArrayLike<unknown>).length > 0);
  const held = Object.entries(UNUSED).flatMap(([key, what]) => (holds(key) ? what : []));
  return `Sheets have no place for ${series([...new Set(['other skills', 'other attributes', ...held])], 'or')}`;
}

function convert(scene: Scene, block: StatBlock): Result<{ sheet: Combatant; notes: string[] }> {
  const { stats, skills, attributes } = block;
  const build = { siz: stats.siz || undefined, con: stats.con || undefined, str: stats.str || undefined };
  const read = all({
    name: shortName(block.name),
    anatomy: readAnatomy(block.hit_locations, build),
    gear: readGear(block.combat_styles, knownWeapons(scene.state)),
  });
  if (refused(read)) return read;
  const { name, anatomy } = read;
  const { notes, ...gear } = read.gear;
  const rank = /^[+-]?\d\d?(?!\d)/.exec(attributes?.strike_rank ?? '')?.[0];
  const sheet = applyFields(
    scene,
    { ...recruit(name, null), ...build, ...anatomy, ...gear },
    {
      evade: skills.evade ?? undefined,
      endurance: skills.endurance ?? undefined,
      willpower: skills.willpower ?? undefined,
      initiative: rank === undefined ? undefined : Number(rank),
      'damage-modifier': /\d/.test(attributes?.damage_modifier ?? '')
        ? attributes?.damage_modifier
        : undefined,
    },
  );
  if (refused(sheet)) return sheet;
  const remarks = [
    ...(name === block.name ? [] : [`renamed from “${block.name}”`]),
    ...(anatomy.body ? [] : ['no hit locations, like a spirit: a human’s are assumed']),
    ...notes,
  ];
  return { sheet, notes: remarks.map((remark) => `${name} · ${remark}`) };
}

export function readCreatures(creatures: readonly unknown[]): Result<Source> {
  if (creatures.length > LIMITS.combatants)
    return refuse(
      `An encounter holds at most ${LIMITS.combatants} combatants, and that is ${creatures.length}.`,
    );
  const blocks = each(creatures, (json, index) => conform(StatBlock, json, labelOf(json, index)));
  if (refused(blocks)) return blocks;
  return (scene, { secret = true, count = 1 }) => {
    if (scene.rules !== 'd100')
      return refuse(
        `The generator’s creatures are for the d100 rules, and this encounter uses ${scene.rules}.`,
      );
    const read = each(blocks, (block, index) => {
      const one = convert(scene, block);
      return refused(one) ? refuse(`${labelOf(block, index)}: ${one.reason}`) : one;
    });
    if (refused(read)) return read;
    return {
      recruits: read.flatMap(({ sheet }) => Array<Combatant>(count).fill({ ...sheet, secret })),
      weapons: [],
      notes: [...read.flatMap(({ notes }) => notes), unusedIn(creatures)],
    };
  };
}
