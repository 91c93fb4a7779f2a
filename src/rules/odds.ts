import type { Member } from './d20/melee.ts';
import { lands, toHit, type D20Aim } from './d20/shot.ts';
import { judgeRoll, victimsOf, type Aim } from './d100/shot.ts';
import type { Who } from './sheet.ts';

// Every chance here is the attack's own rule, run over each face of its dice.

export interface Chance {
  readonly who: Who;
  readonly chance: number;
}

/** Before any defense. The three add up to 1. */
export interface Chances {
  readonly hit: number;
  readonly strays: readonly Chance[];
  readonly miss: number;
}

export interface Odds {
  readonly target: Who;
  /** Null if it depends on an unknown AC. */
  readonly chances: Chances | null;
  /** Under d20: each member's share of the melee die. */
  readonly attacked?: readonly Chance[];
}

const facesOf = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);

export function d100Odds(aim: Aim): Odds {
  const outcomes = facesOf(100).map((roll) => judgeRoll(aim.difficulty, roll).outcome);
  const faces = (...kinds: string[]): number => outcomes.filter((outcome) => kinds.includes(outcome)).length;
  const victims = aim.bystanders.length > 0 || faces('stray') > 0 ? victimsOf(aim) : [];
  const strays = victims.map((who) => ({ who, chance: faces('stray') / (100 * victims.length) }));
  return {
    target: aim.target,
    chances: { hit: faces('hit') / 100, strays, miss: faces('miss', 'fumble') / 100 },
  };
}

export function d20Odds(aim: D20Aim, bystanders: readonly Member[]): Odds {
  const { draw, target } = aim;
  const total = draw.kind === 'die' ? draw.faces : 1;
  const shares = draw.kind === 'die' ? draw.shares : [{ member: draw.member, from: 1, to: 1 }];

  function facesHeld({ id }: Member): number {
    const share = shares.find(({ member }) => member.id === id);
    return share ? share.to - share.from + 1 : 0;
  }
  function ways(member: Member): number {
    return facesHeld(member) * facesOf(20).filter((roll) => lands(toHit(aim, member, roll))).length;
  }

  const members = [target, ...bystanders];
  const attacked = members.map((who) => ({ who, chance: facesHeld(who) / total }));
  if (shares.some(({ member }) => member.ac === null)) return { target, chances: null, attacked };
  const all = total * 20;
  const strays = bystanders.map((who) => ({ who, chance: ways(who) / all }));
  const miss = members.reduce((left, member) => left - ways(member), all) / all;
  return { target, chances: { hit: ways(target) / all, strays, miss }, attacked };
}
