import { find } from '../../common/names.ts';
import { each, refuse, refused, type Result } from '../../common/refusal.ts';
import { keyword, series, splitList } from '../../common/text.ts';
import type { Sheet } from '../sheet.ts';

export const USUAL_SIZ = 13;
const USUAL_CON_AND_STR = 11;

export interface Location {
  readonly name: string;
  /** The highest face of the d20 that lands here. */
  readonly upTo: number;
  readonly hp: number;
}

export type Body = readonly Location[];

/** Hidden locations, each with the AP it takes off; null stops the round. */
export type Cover = readonly { readonly location: string; readonly ap: number | null }[];

export const BODY_PLANS = ['humanoid', 'quadruped'] as const;
export type BodyPlan = (typeof BODY_PLANS)[number];

// prettier-ignore
const NAMES: Record<BodyPlan, readonly string[]> = {
  humanoid: ['Right Leg', 'Left Leg', 'Abdomen', 'Chest', 'Right Arm', 'Left Arm', 'Head'],
  quadruped: ['Right Hind Leg', 'Left Hind Leg', 'Hindquarters', 'Forequarters', 'Right Front Leg', 'Left Front Leg', 'Head'],
};
const STURDINESS = [0, 0, 1, 2, -1, -1, 0];

export function bodyOf({ body = 'humanoid', con, siz }: Pick<Sheet, 'body' | 'con' | 'siz'>): Body {
  if (typeof body !== 'string') return body;
  const base = Math.ceil(((con ?? USUAL_CON_AND_STR) + (siz ?? USUAL_SIZ)) / 5);
  return NAMES[body].map((name, index) => ({
    name,
    upTo: Math.min(20, 3 * (index + 1)),
    hp: Math.max(1, base + (STURDINESS[index] ?? 0)),
  }));
}

export const locationAt = (body: Body, roll: number): number => body.findIndex(({ upTo }) => roll <= upTo);

export const isLeg = (name: string): boolean => /legs?\b/i.test(name);

export const isLimb = (name: string): boolean =>
  isLeg(name) || /(arm|wing|tail|tentacle|claw|pincer|fin|limb|flipper)s?\b/i.test(name);

/** One step from a location toward another: along a humanoid's trunk, else along the table. */
export function stepToward(body: Body, from: number, to: number): number {
  const [abdomen, chest] = [2, 3];
  const humanoid = body.length === 7 && body.every(({ name }, index) => name === NAMES.humanoid[index]);
  if (!humanoid || from === to) return from + Math.sign(to - from);
  if (from === abdomen) return to < abdomen ? to : chest;
  if (from === chest) return to > chest ? to : abdomen;
  return from < abdomen ? abdomen : chest;
}

export const armorAt = ({ armor, sundered }: Sheet, location: number): number =>
  Math.max(0, (armor?.[location] ?? 0) - (sundered[location] ?? 0));

// prettier-ignore
const DAMAGE_MODIFIERS: readonly (readonly [upTo: number, dice: string])[] = [
  [5, '-1d8'], [10, '-1d6'], [15, '-1d4'], [20, '-1d2'], [25, '0'], [30, '+1d2'], [35, '+1d4'], [40, '+1d6'],
  [45, '+1d8'], [50, '+1d10'], [60, '+1d12'], [70, '+2d6'], [80, '+1d8+1d6'], [90, '+2d8'],
  [100, '+1d10+1d8'], [110, '+2d10'], [120, '+2d10+1d2'],
];

/** Undefined above the table's end, where the sheet must state it. */
export function damageModifierOf({ damageModifier, str, siz }: Sheet): string | undefined {
  const build = (str ?? USUAL_CON_AND_STR) + (siz ?? USUAL_SIZ);
  return damageModifier ?? DAMAGE_MODIFIERS.find(([upTo]) => build <= upTo)?.[1];
}

function groupOf(body: Body, typed: string): Body {
  const word = keyword(typed);
  if (word === 'all') return body;
  if (word === 'torso') return body.filter(({ name }) => !isLimb(name) && !/head/i.test(name));
  return body.filter(({ name }) => word.length > 3 && `${keyword(name)}s`.endsWith(word));
}

export function readLocation(body: Body, typed: string): Result<Location> {
  const spelled = typed.replace(/^r\b/i, 'right').replace(/^l\b/i, 'left').replaceAll('.', '');
  const sides = groupOf(body, `${spelled}s`).map(({ name }) => name);
  if (sides.length > 1) return refuse(`Which ${typed}: ${series(sides, 'or')}?`);
  return find(body, sides[0] ?? typed, 'location');
}

/** A list of locations and of groups such as `legs`, `torso` and `all`. */
export function readLocations(body: Body, text: string): Result<string[]> {
  const named = each(splitList(text.replace(/ (and|&) /gi, ',')), (typed) => {
    const group = groupOf(body, typed.replace(/^both /i, ''));
    return group.length > 0 ? group : readLocation(body, typed);
  });
  return refused(named) ? named : [...new Set(named.flat().map(({ name }) => name))];
}
