// What can be known of a tree before any die is drawn.

import { refuse, refused, type Result } from '../common/refusal.ts';
import { clip } from '../common/text.ts';
import { keptCount, OPERATIONS, write, type Pool, type Tree } from './syntax.ts';

type Bounds = readonly [least: number, most: number];

function poolBounds(pool: Pool, budget: number): Bounds {
  const kept = keptCount(pool);
  if (pool.fudge) return [-kept, kept];
  return [kept, (pool.explodes ? budget : kept) * pool.sides];
}

/** No total lies outside these, given `budget` dice. Refused if some roll might have no exact total. */
export function boundsOf(tree: Tree, budget: number): Result<Bounds> {
  if (tree.kind === 'pool') return poolBounds(tree, budget);
  if (tree.kind === 'number') return [tree.value, tree.value];
  if (tree.kind !== 'operation') {
    const inner = boundsOf(tree.inner, budget);
    return tree.kind === 'negative' && !refused(inner) ? [-inner[1], -inner[0]] : inner;
  }
  const left = boundsOf(tree.left, budget);
  if (refused(left)) return left;
  const right = boundsOf(tree.right, budget);
  if (refused(right)) return right;
  if (tree.operator === '/' && right[0] <= 0 && right[1] >= 0)
    return refuse(`Dividing by ${clip(write(tree.right), 60)} risks dividing by 0. Use another divisor.`);
  const apply = OPERATIONS[tree.operator];
  const corners = [
    apply(left[0], right[0]),
    apply(left[0], right[1]),
    apply(left[1], right[0]),
    apply(left[1], right[1]),
  ];
  if (corners.every(Number.isSafeInteger)) return [Math.min(...corners), Math.max(...corners)];
  return refuse('That total could be too large to count exactly. Use smaller numbers.');
}

/** 1 if never negative, −1 if never positive, else 0. */
function signOf(tree: Tree, budget: number): number {
  const bounds = boundsOf(tree, budget);
  if (refused(bounds)) return 0;
  return bounds[0] >= 0 ? 1 : bounds[1] <= 0 ? -1 : 0;
}

/** The pools whose higher faces raise the total, or with a `sign` of −1 lower it. */
export function addingPools(tree: Tree, budget: number, sign = 1): Pool[] {
  if (tree.kind === 'pool') return sign > 0 ? [tree] : [];
  if (tree.kind === 'number') return [];
  if (tree.kind !== 'operation')
    return addingPools(tree.inner, budget, tree.kind === 'negative' ? -sign : sign);
  const { operator, left, right } = tree;
  const scales = operator === '×' || operator === '/';
  const inverts = operator === '-' || operator === '/';
  return [
    ...addingPools(left, budget, sign * (scales ? signOf(right, budget) : 1)),
    ...addingPools(right, budget, sign * (scales ? signOf(left, budget) : 1) * (inverts ? -1 : 1)),
  ];
}
