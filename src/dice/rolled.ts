// The rolled tree: a syntax tree whose pools have faces.

import type { Dice } from './dice.ts';
import { keepsLowest, OPERATIONS, type Pool, type Tree } from './syntax.ts';

export interface Face {
  readonly value: number;
  readonly exploded: boolean;
  /** Rerolled, or not kept. */
  dropped: boolean;
}

export interface ThrownPool {
  readonly kind: 'pool';
  readonly pool: Pool;
  readonly faces: readonly Face[];
}

export type Rolled = Tree<ThrownPool>;

/** One budget of dice, shared by everything that is rolled together. */
export interface Hand {
  readonly dice: Dice;
  /** Dice left for rerolls and explosions. Below 0, one was wanted and not drawn. */
  spare: number;
  /** How many dice of a pool are set on their highest face. They do not explode. */
  readonly maximized?: ReadonlyMap<Pool, number>;
}

const takeSpare = (hand: Hand): boolean => --hand.spare >= 0;

/** Adds one die to `faces`, with its reroll and explosions. */
function throwDie({ sides, fudge, reroll, explodes }: Pool, hand: Hand, faces: Face[]): void {
  let value = hand.dice.roll(sides);
  if (reroll !== null && value <= reroll && takeSpare(hand)) {
    faces.push({ value, exploded: false, dropped: true });
    value = hand.dice.roll(sides);
  }
  while (explodes && value === sides && takeSpare(hand)) {
    faces.push({ value, exploded: true, dropped: false });
    value = hand.dice.roll(sides);
  }
  faces.push({ value: fudge ? value - 2 : value, exploded: false, dropped: false });
}

/** Finds each in turn, which beats sorting for the few dice that are usually dropped. */
function dropUnkept(pool: Pool, faces: readonly Face[]): void {
  if (!pool.selection) return;
  const { action, count } = pool.selection;
  const order = keepsLowest(pool) ? 1 : -1;
  const standing = faces.filter((face) => !face.dropped);
  for (let left = action === 'drop' ? count : standing.length - count; left > 0; left--) {
    let worst: Face | undefined;
    for (const face of standing)
      if (!face.dropped && (!worst || order * (face.value - worst.value) >= 0)) worst = face;
    if (worst) worst.dropped = true;
  }
}

function throwPool(pool: Pool, hand: Hand): ThrownPool {
  const maximized = hand.maximized?.get(pool) ?? 0;
  const faces: Face[] = [];
  for (let die = 0; die < pool.count; die++) {
    if (die < maximized) faces.push({ value: pool.fudge ? 1 : pool.sides, exploded: false, dropped: false });
    else throwDie(pool, hand, faces);
  }
  dropUnkept(pool, faces);
  return { kind: 'pool', pool, faces };
}

/** Draws dice from left to right. */
export function roll(tree: Tree, hand: Hand): Rolled {
  if (tree.kind === 'pool') return throwPool(tree, hand);
  if (tree.kind === 'number') return tree;
  if (tree.kind !== 'operation') return { ...tree, inner: roll(tree.inner, hand) };
  return {
    kind: 'operation',
    operator: tree.operator,
    left: roll(tree.left, hand),
    right: roll(tree.right, hand),
  };
}

export function totalOf(rolled: Rolled): number {
  switch (rolled.kind) {
    case 'pool':
      return rolled.faces.reduce((total, face) => (face.dropped ? total : total + face.value), 0);
    case 'number':
      return rolled.value;
    case 'negative':
      return 0 - totalOf(rolled.inner);
    case 'operation':
      return OPERATIONS[rolled.operator](totalOf(rolled.left), totalOf(rolled.right));
    default:
      return totalOf(rolled.inner);
  }
}
