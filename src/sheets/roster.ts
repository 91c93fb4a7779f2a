import { nearMisses } from '../common/names.ts';
import { each, given, refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { splitList } from '../common/text.ts';
import { parseFormula, type Formula } from '../dice/formula.ts';
import type { Scene } from '../encounter/action.ts';
import { readName, type Fields } from '../encounter/actions/fields.ts';
import type { Arrivals, Source, Terms } from '../encounter/actions/import.ts';
import { recruit, recruitsFrom } from '../encounter/actions/muster.ts';
import { arm } from '../encounter/actions/weapons.ts';
import { keyFor, knownWeapons } from '../encounter/lookup.ts';
import { LIMITS, type Combatant } from '../encounter/state.ts';
import type { Weapon } from '../rules/weapon.ts';
import type { Table } from './contents.ts';
import { findPlayer } from './players.ts';
import { linesOf, type Columns, type Line } from './table.ts';

interface Values extends Omit<Fields, 'player'> {
  readonly name?: string;
  readonly count?: number;
  readonly player?: string;
  /** Of the first weapon. */
  readonly damage?: Formula;
}

const NOBODY = /^(?:gm|dm|npc|none)s?$/i;

/** A weapon that nobody knows is made from its damage, unless it looks like a slip of the pen. */
function invented({ state }: Scene, { weapon = '', damage }: Values): Weapon | undefined {
  const name = readName(splitList(weapon)[0] ?? '');
  if (!damage || refused(name) || !refused(arm(state, recruit('', null), [name]))) return undefined;
  const isSlip = nearMisses(knownWeapons(state), name).length > 0;
  return isSlip ? undefined : { name, damage: damage.text, force: 'large', traits: [] };
}

function withDamage(sheet: Combatant, damage: Formula | undefined): Combatant {
  const key = sheet.lastWeapon ?? '';
  const held = sheet.weapons[key];
  if (!held || !damage) return sheet;
  const weapon = { ...held.weapon, damage: damage.text };
  return { ...sheet, weapons: { ...sheet.weapons, [key]: { ...held, weapon } } };
}

/** Finds the cell at fault by trying each alone, but for the body that armor is spread over. */
function located(scene: Scene, line: Line, fields: Fields & { name: string }, refusal: Refusal): Refusal {
  const cells = Object.entries(fields).filter(([column]) => column in line.values);
  for (const [column, value] of cells) {
    const body = column === 'armor' ? fields.body : undefined;
    const tried = recruitsFrom(scene, { name: 'Anyone', body, [column]: value });
    if (refused(tried)) return line.blame(column, tried);
  }
  return refuse(`Row ${line.number}: ${refusal.reason}`, ...refusal.examples);
}

function arrivalsOf(plain: Scene, line: Line, terms: Terms): Result<Omit<Arrivals, 'weapons'>> {
  const values: Values = line.values;
  const { name, count = 1, player: named = 'none', damage, ...cells } = values;
  if (name === undefined) return line.blame('name', refuse('Every row needs a name.'));
  const played = !NOBODY.test(named);
  const player = played ? findPlayer(plain, named) : undefined;
  const weapon = invented(plain, values);
  const arsenal = { ...plain.state.arsenal, ...given(weapon, (one) => ({ [keyFor(one.name)]: one })) };
  const scene = { ...plain, state: { ...plain.state, arsenal } };
  const secret = cells.secret ?? (player ? false : (terms.secret ?? true));
  const fields = { name, team: played ? 'players' : undefined, ...cells, player, secret };
  const recruits = recruitsFrom(scene, { ...fields, count: count * (terms.count ?? 1) });
  if (refused(recruits)) return located(scene, line, fields, recruits);
  const [first] = recruits;
  const notes = [
    first?.name !== name && `“${name}” is named “${first?.name}”`,
    played &&
      !player &&
      `I cannot tell who “${named}” is, so the GMs run ${first?.name}. Hand over with /combatant edit player${secret ? ' and secret:false' : ''}`,
    weapon && `${weapon.name} is not in the catalog, so it has damage but no range, load or traits`,
    damage && !first?.lastWeapon && `damage ${damage.text} has no weapon to go with`,
  ];
  return {
    recruits: recruits.map((one) => withDamage(one, damage)),
    notes: notes.flatMap((note) => (note ? `Row ${line.number}: ${note}` : [])),
  };
}

/** Rows pass the same checks as `/combatant add`, whose options `columns` reads. */
export function readRoster(tables: readonly Table[], columns: Columns): Result<Source> {
  const read = linesOf(tables, { ...columns, damage: parseFormula });
  if (refused(read)) return read;
  const listed = read.lines.reduce((sum, { values }) => sum + ((values as Values).count ?? 1), 0);
  return (scene, terms) => {
    const wanted = listed * (terms.count ?? 1);
    if (wanted > LIMITS.combatants)
      return refuse(`An encounter holds at most ${LIMITS.combatants} combatants, and that is ${wanted}.`);
    const rows = each(read.lines, (line) => arrivalsOf(scene, line, terms));
    if (refused(rows)) return rows;
    return {
      recruits: rows.flatMap(({ recruits }) => recruits),
      weapons: [],
      notes: [...read.notes, ...rows.flatMap(({ notes }) => notes)],
    };
  };
}
