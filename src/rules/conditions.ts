import { fold } from '../common/text.ts';

export interface Condition {
  /** Lower case. */
  readonly name: string;
  readonly location?: string;
  /** How many of its owner's turns it still lasts. */
  readonly turns?: number;
  /** It is there only because of the wounds, and goes if they are taken back. */
  readonly fromWounds?: true;
}

/** Keyed by the action that caused each, so that undoing one of two causes leaves the other. */
export type Conditions = Readonly<Record<string, Condition>>;

interface Afflicted {
  readonly conditions: Conditions;
}

export const COMMON_CONDITIONS = [
  'prone',
  'out',
  'unconscious',
  'dead',
  'bleeding',
  'pinned',
  'entangled',
  'stunned',
];

export const OUT: Condition = { name: 'out', fromWounds: true };

const DOWN = ['dead', 'unconscious', 'out'];

const identity = ({ name, location = '' }: Condition): string => `${fold(name)}:${location}`;

export const has = ({ conditions }: Afflicted, name: string): boolean =>
  Object.values(conditions).some((condition) => condition.name === name);

/** The condition that keeps someone from shooting and defending, if any. */
export const downedBy = (sheet: Afflicted): string | undefined => DOWN.find((name) => has(sheet, name));

const lasts = ({ turns }: Condition): number => turns ?? Infinity;

const longer = (a: Condition, b: Condition): Condition => (lasts(b) > lasts(a) ? b : a);

export function afflict<S extends Afflicted>(sheet: S, cause: number, condition: Condition): S {
  const key = `${cause}:${identity(condition)}`;
  return {
    ...sheet,
    conditions: { ...sheet.conditions, [key]: longer(sheet.conditions[key] ?? condition, condition) },
  };
}

/** From another encounter, whose actions mean nothing here. */
export const carriedOver = (conditions: readonly Condition[]): Conditions =>
  Object.fromEntries(conditions.map((condition, index) => [`carried:${index}`, condition]));

export function relieve<S extends Afflicted>(sheet: S, goes: (condition: Condition) => boolean): S {
  const kept = Object.entries(sheet.conditions).filter(([, condition]) => !goes(condition));
  return { ...sheet, conditions: Object.fromEntries(kept) };
}

/** Each condition once, for as long as its longest cause lasts. */
export function distinct({ conditions }: Afflicted): Condition[] {
  const causes = Map.groupBy(Object.values(conditions), identity);
  return [...causes.values()].map((same) => same.reduce(longer));
}

/** One of its owner's turns has passed. */
export function countDown<S extends Afflicted>(sheet: S): S {
  const aged = Object.entries(sheet.conditions).map(([key, condition]) => [
    key,
    condition.turns === undefined ? condition : { ...condition, turns: condition.turns - 1 },
  ]);
  return relieve({ ...sheet, conditions: Object.fromEntries(aged) }, ({ turns }) => turns === 0);
}

export const conditionName = ({ name, location }: Condition): string =>
  location === undefined ? name : `${name} (${location.toLowerCase()})`;
