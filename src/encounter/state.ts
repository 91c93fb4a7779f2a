import { fold } from '../common/text.ts';
import type { DefenseChoice } from '../rules/d100/defense.ts';
import { USUAL_RULES, type HouseRules } from '../rules/d100/difficulty.ts';
import type { Choice } from '../rules/d100/picks.ts';
import type { Place } from '../rules/grid.ts';
import type { RuleSet, Sheet } from '../rules/sheet.ts';
import type { Weapon } from '../rules/weapon.ts';
import type { D100Attack } from './attack/attack.ts';
import type { Participant } from './journal.ts';

export const LIMITS = {
  combatants: 200,
  weapons: 100,
  carried: 20,
  conditions: 25,
  waiting: 100,
  entries: 100_000,
  name: 40,
  note: 300,
  targets: 20,
  bystanders: 25,
} as const;

/** The team that takes no turns and does not defend. */
export const BYSTANDERS = 'bystanders';

export interface Combatant extends Sheet {
  /** A participant. Null if the GMs run it. */
  readonly player: number | null;
  readonly team: string;
  readonly secret: boolean;
  readonly initiativeBonus?: number;
  readonly initiative?: number;
  /** Standing orders. Without one, they are asked. */
  readonly standingDefense?: DefenseChoice;
  readonly standingEffects?: readonly Choice[];
  /** A key of `weapons`. */
  readonly lastWeapon?: string;
  /** The id of whom they last aimed at. */
  readonly lastTarget?: string;
  /** The meters last typed for each target. */
  readonly distances: Readonly<Record<string, number>>;
  readonly place?: Place;
  /** Those who share a number are in one melee. */
  readonly melee?: number;
}

export interface Settings extends HouseRules {
  readonly squareMm: number;
  /** Seconds until anyone may resolve a waiting attack. */
  readonly deadline: number | null;
  readonly ammo: boolean;
  readonly enteredRolls: 'gm' | 'anyone';
}

export interface Turn {
  readonly round: number;
  readonly up: string;
}

/** All that `/undo` can take back. Readonly JSON. */
export interface State {
  readonly settings: Settings;
  readonly turn: Turn | null;
  readonly combatants: Readonly<Record<string, Combatant>>;
  /** The encounter's own weapons. */
  readonly arsenal: Readonly<Record<string, Weapon>>;
  /** Those that wait, by number. */
  readonly attacks: Readonly<Record<string, D100Attack>>;
}

/** All that it cannot. */
export interface Charter {
  readonly name: string;
  readonly rules: RuleSet;
  readonly gms: readonly number[];
  readonly diceSecret: string;
  readonly ended: boolean;
  /** Ids are never reused, so that an old button or log entry cannot mean someone new. */
  readonly lastId: number;
  /** Every secret combatant, those removed included: the log still speaks of them. */
  readonly secrets: readonly string[];
}

export interface Encounter {
  readonly id: string;
  readonly version: number;
  /** The number of its last entry. */
  readonly length: number;
  readonly participants: readonly Participant[];
  readonly charter: Charter;
  readonly state: State;
}

export const BLANK_STATE: State = {
  settings: { ...USUAL_RULES, squareMm: 1500, deadline: null, ammo: true, enteredRolls: 'gm' },
  turn: null,
  combatants: {},
  arsenal: {},
  attacks: {},
};

export const participantWith = ({ participants }: Encounter, id: number | null): Participant | undefined =>
  participants[(id ?? 0) - 1];

export const everyone = (state: State): Combatant[] => Object.values(state.combatants);

export const whoIsUp = ({ turn, combatants }: State): Combatant | undefined => combatants[turn?.up ?? ''];

export const membersOf = (state: State, typed: string): Combatant[] =>
  everyone(state).filter(({ team }) => fold(team) === fold(typed));

export const teamsOf = (state: State): string[] => [...new Set(everyone(state).map(({ team }) => team))];

export function withCombatants(state: State, changed: readonly Combatant[]): State {
  if (changed.length === 0) return state;
  const combatants = { ...state.combatants };
  for (const combatant of changed) combatants[combatant.id] = combatant;
  return { ...state, combatants };
}

export function without<T>(
  record: Readonly<Record<string, T>>,
  ...keys: readonly string[]
): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

/** Highest first. A tie goes to the higher bonus, then to whoever joined first. */
export function turnOrder(state: State): Combatant[] {
  const rank = ({ initiative }: Combatant): number => initiative ?? Number.MIN_SAFE_INTEGER;
  return everyone(state).toSorted(
    (a, b) => rank(b) - rank(a) || (b.initiativeBonus ?? 0) - (a.initiativeBonus ?? 0),
  );
}

/** Those who are fighting each other, melee by melee. */
export function meleesOf(state: State): Combatant[][] {
  const engaged = everyone(state).filter(({ melee }) => melee !== undefined);
  return [...Map.groupBy(engaged, ({ melee }) => melee).values()].filter((members) => members.length > 1);
}
