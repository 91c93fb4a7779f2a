import { given, refuse, refused, type Refusal, type Result } from '../../common/refusal.ts';
import { count, fold, series } from '../../common/text.ts';
import type { Weapon } from '../../rules/weapon.ts';
import { gmsOnly, notice, type Outcome, type Scene } from '../action.ts';
import { changesBetween } from '../changes.ts';
import { keyFor } from '../lookup.ts';
import { LIMITS, teamsOf, type Combatant, type State } from '../state.ts';
import { readTeam } from './fields.ts';
import { enlist } from './muster.ts';

/** What a file brings. */
export interface Arrivals {
  readonly recruits: readonly Combatant[];
  /** To become the encounter's own. */
  readonly weapons: readonly Weapon[];
  /** What was left out or changed on the way in. For GMs only, so never logged. */
  readonly notes: readonly string[];
}

/** The options of `/encounter import`, as typed. */
export interface Terms {
  readonly team?: string;
  readonly secret?: boolean;
  readonly count?: number;
}

/** A file that has been read, and needs only an encounter to be checked against. */
export type Source = (scene: Scene, terms: Terms) => Result<Arrivals>;

export interface Imported extends Outcome {
  readonly joined: readonly Combatant[];
  readonly notes: readonly string[];
}

export const barredFromImporting = ({ gm }: Scene): Refusal | undefined =>
  gm ? undefined : gmsOnly('import a file');

/** A weapon that the encounter has already stays as it is. */
function stocked(
  { arsenal }: State,
  weapons: readonly Weapon[],
): { arsenal: State['arsenal']; kept: string[] } {
  const brought = Object.fromEntries(weapons.map((weapon) => [keyFor(weapon.name), weapon]));
  const kept = Object.keys(brought)
    .filter((key) => arsenal[key] && changesBetween(arsenal[key], brought[key]).length > 0)
    .map((key) => `This encounter keeps its own ${arsenal[key]?.name}. Those who bring one keep theirs`);
  return { arsenal: { ...brought, ...arsenal }, kept };
}

/** Rows that say `Bandits` and `bandits` are allies: each team keeps the spelling it had first. */
function teamed(state: State, recruits: readonly Combatant[], typed: string | undefined): Combatant[] {
  const spellings = [...teamsOf(state), 'players', 'enemies', ...recruits.map(({ team }) => team)];
  const first = new Map(spellings.toReversed().map((team) => [fold(team), team]));
  return recruits.map((one) => ({ ...one, team: typed ?? first.get(fold(one.team)) ?? one.team }));
}

function lineUp(joined: readonly Combatant[]): string[] {
  return [...Map.groupBy(joined, ({ team }) => team)].map(([team, members]) => {
    const names = members.map(({ name }) => name);
    return `Team ${team}: ${series(names, 'and', 30)}`;
  });
}

export function importSheets(scene: Scene, source: Source, terms: Terms): Result<Imported> {
  const team = barredFromImporting(scene) ?? given(terms.team, (typed) => readTeam(scene, typed));
  if (refused(team)) return team;
  const arrivals = source(scene, terms);
  if (refused(arrivals)) return arrivals;
  const { arsenal, kept } = stocked(scene.state, arrivals.weapons);
  if (Object.keys(arsenal).length > LIMITS.weapons)
    return refuse(`That would give this encounter more than ${LIMITS.weapons} weapons of its own.`);
  if (arrivals.recruits.length + arrivals.weapons.length === 0)
    return refuse('There is nobody in that file.');
  const enlisted = enlist(scene, teamed(scene.state, arrivals.recruits, team));
  if (refused(enlisted)) return enlisted;
  const { state, charter, joined } = enlisted;
  const forged = Object.entries(arsenal).flatMap(([key, { name }]) => (scene.state.arsenal[key] ? [] : name));
  const title =
    joined.length === 1 ? `${joined[0]?.name} joins` : `${count(joined.length, 'combatant')} join`;
  return {
    state: { ...state, arsenal },
    charter,
    event: notice(title, [
      ...lineUp(joined),
      ...(forged.length > 0 ? [`New weapons: ${series(forged)}`] : []),
    ]),
    confidential: true,
    secretDice: joined.some(({ secret }) => secret),
    joined,
    notes: [...new Set([...arrivals.notes, ...kept])],
  };
}
