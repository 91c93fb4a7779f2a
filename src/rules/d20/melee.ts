import type { Who } from '../sheet.ts';
import { SIZES, type Size } from './size.ts';

export interface Member extends Who {
  readonly size: Size;
  readonly ac: number | null;
  /** Their back is to the shooter. */
  readonly back: boolean;
  /** The to-hit penalty, as a positive number. */
  readonly cover: number;
}

export interface Melee {
  readonly target: Member;
  readonly bystanders: readonly Member[];
  readonly precision: boolean;
  readonly overbear: boolean;
}

/** The faces of the melee die that one member holds. */
export interface Share {
  readonly member: Member;
  readonly from: number;
  readonly to: number;
}

export interface MeleeDie {
  readonly kind: 'die';
  readonly shares: readonly Share[];
  readonly faces: number;
  /** Of the physical die. */
  readonly sides: number;
}

/** How it is decided who is really attacked. */
export type Targeting =
  | MeleeDie
  | { readonly kind: 'alone' | 'precision' | 'enormous'; readonly member: Member };

const PHYSICAL_DICE = [4, 6, 8, 10, 12, 20, 100];

const rank = (member: Member): number => SIZES.indexOf(member.size);

function meleeDie(members: readonly Member[]): MeleeDie {
  const smallest = Math.min(...members.map(rank));
  let faces = 0;
  const shares = members.map((member) => ({
    member,
    from: faces + 1,
    to: (faces += 2 ** (rank(member) - smallest)),
  }));
  return { kind: 'die', shares, faces, sides: PHYSICAL_DICE.find((sides) => sides % faces === 0) ?? faces };
}

export function drawFor({ target, bystanders, precision, overbear }: Melee): Targeting {
  if (bystanders.length === 0) return { kind: 'alone', member: target };
  if (precision) return { kind: 'precision', member: target };
  const members = [...bystanders, target];
  const towers = (one: Member): boolean =>
    members.every((other) => other === one || rank(one) - rank(other) >= 3);
  const enormous = overbear ? undefined : members.find(towers);
  return enormous ? { kind: 'enormous', member: enormous } : meleeDie(members);
}

export const faceOf = ({ faces, sides }: MeleeDie, result: number): number =>
  Math.ceil((result * faces) / sides);

/** `result` is the physical die's, and matters only if there is one. */
export function attackedBy(draw: Targeting, result: number): Member {
  if (draw.kind !== 'die') return draw.member;
  const face = faceOf(draw, result);
  return draw.shares.reduce((holder, share) => (share.from <= face ? share : holder)).member;
}
