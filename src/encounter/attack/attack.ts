import type { Member } from '../../rules/d20/melee.ts';
import type { D20Aim, D20Shot } from '../../rules/d20/shot.ts';
import type { Mode } from '../../rules/d100/difficulty.ts';
import type { Side } from '../../rules/d100/effects.ts';
import type { Choice } from '../../rules/d100/picks.ts';
import type { Volley } from '../../rules/d100/settle.ts';
import type { Line } from '../../rules/line.ts';
import type { Who } from '../../rules/sheet.ts';

/** Where a fact came from, when the card should say so. */
export interface Provenance {
  readonly from: 'assumed' | 'map' | 'melee' | 'remembered' | 'typed' | 'untracked' | 'stranger';
  readonly fact: string;
}

interface AnyAttack {
  /** 0 for a quick shot. */
  readonly number: number;
  readonly by: number;
  readonly shooter: Who;
  /** A GM shot for a player's character. */
  readonly byProxy: boolean;
  readonly note: string | null;
  readonly sources: readonly Provenance[];
  /** The ids of those at risk who are on the shooter's team. */
  readonly allies: readonly string[];
  /** What it did to them, once settled. */
  readonly notes: readonly Line[];
}

export interface Question {
  readonly kind: 'defense' | Side;
  readonly who: Who;
  /** The index of the attack roll it is about. */
  readonly shot: number;
}

export interface D100Attack extends AnyAttack, Volley {
  readonly rules: 'd100';
  readonly mode: Mode;
  readonly fired: number;
  /** Full-auto rounds that made no share. */
  readonly lost: number;
  /** The effects typed with the attack or with a defense, by the id of who typed them. */
  readonly wishes: Readonly<Record<string, readonly Choice[]>>;
  /** How each defense came about, by the defender's id: an entered roll, standing orders, a GM's answer. */
  readonly manners: Readonly<Record<string, { readonly text: string; readonly enteredBy?: number }>>;
  /** Empty once settled. */
  readonly waiting: readonly Question[];
  readonly since: number;
  readonly deadline: number | null;
}

export interface D20Attack extends AnyAttack {
  readonly rules: 'd20';
  readonly weapon: string;
  readonly meters: number | null;
  readonly aim: D20Aim;
  readonly bystanders: readonly Member[];
  readonly shot: D20Shot;
  /** How many of its dice were thrown at the table. */
  readonly entered: number;
}

/** An attack with all answered that needed nobody, and the questions that are left. */
export interface Gathered {
  readonly attack: D100Attack;
  readonly questions: readonly Question[];
}

export type Attack = D100Attack | D20Attack;

/** Strangers have ids of their own kind, which no combatant can have. */
export const strangerNamed = (name: string, key: string): Who => ({ id: `?${key}`, name });

/** A user who shoots without a sheet. */
export const THE_CALLER = '?(caller)';

export const isStranger = ({ id }: Who): boolean => id.startsWith('?');

export const targetsOf = (attack: Attack): Who[] =>
  attack.rules === 'd20'
    ? [attack.aim.target]
    : attack.shots.filter(({ gun }) => gun === 0).map(({ target }) => target);

/** Everyone it was aimed at or came down on. */
export function peopleIn(attack: Attack): Who[] {
  if (attack.rules === 'd20') return [attack.aim.target, attack.shot.victim];
  return attack.shots.flatMap(({ target, victim, collateral }) => [
    target,
    victim ?? target,
    ...collateral.map((hit) => hit.victim),
  ]);
}
