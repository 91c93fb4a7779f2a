// The syntax tree of dice notation, and how it is written back.

export interface Selection {
  readonly action: 'keep' | 'drop';
  readonly end: 'highest' | 'lowest';
  readonly count: number;
}

/** Dice of one kind, such as `4d6kh3`. */
export interface Pool {
  readonly kind: 'pool';
  readonly count: number;
  readonly sides: number;
  /** Three sides, marked −1, 0 and 1. */
  readonly fudge: boolean;
  /** A face of this or less is rolled again, once. */
  readonly reroll: number | null;
  readonly explodes: boolean;
  readonly selection: Selection | null;
}

export type Operator = '+' | '-' | '×' | '/';

/** Arithmetic on numbers and leaves. The leaves are pools, before or after they are thrown. */
export type Tree<Leaf = Pool> =
  | Leaf
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'negative' | 'brackets'; readonly inner: Tree<Leaf> }
  | { readonly kind: 'tagged'; readonly inner: Tree<Leaf>; readonly tag: string }
  | {
      readonly kind: 'operation';
      readonly operator: Operator;
      readonly left: Tree<Leaf>;
      readonly right: Tree<Leaf>;
    };

export type Relation = '<' | '≤' | '=' | '≥' | '>';

/** What stands between two semicolons. */
export interface Statement {
  readonly repeats: number | null;
  readonly tree: Tree;
  readonly comparison: { readonly relation: Relation; readonly target: Tree } | null;
  readonly label: string | null;
}

/** Adding 0 turns −0 into 0. */
export const OPERATIONS: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '×': (left, right) => left * right + 0,
  '/': (left, right) => Math.floor(left / right) + 0,
};

/** How many dice of a pool count, if none explodes. */
export function keptCount({ count, selection }: Pool): number {
  if (!selection) return count;
  return selection.action === 'keep' ? selection.count : count - selection.count;
}

export const keepsLowest = ({ selection }: Pool): boolean =>
  selection !== null && (selection.action === 'keep') === (selection.end === 'lowest');

/** The dice that a tree names, or another sum over its pools. */
export function countDice(tree: Tree, diceIn = (pool: Pool): number => pool.count): number {
  if (tree.kind === 'pool') return diceIn(tree);
  if (tree.kind === 'number') return 0;
  if (tree.kind !== 'operation') return countDice(tree.inner, diceIn);
  return countDice(tree.left, diceIn) + countDice(tree.right, diceIn);
}

export function withoutTags(tree: Tree): Tree {
  if (tree.kind === 'pool' || tree.kind === 'number') return tree;
  if (tree.kind === 'tagged') return withoutTags(tree.inner);
  if (tree.kind !== 'operation') return { ...tree, inner: withoutTags(tree.inner) };
  return { ...tree, left: withoutTags(tree.left), right: withoutTags(tree.right) };
}

function writePool({ count, sides, fudge, reroll, explodes, selection }: Pool): string {
  const rerolled = reroll === null ? '' : `r${reroll}`;
  const selected = selection ? `${selection.action[0]}${selection.end[0]}${selection.count}` : '';
  return `${count}d${fudge ? 'F' : sides}${rerolled}${explodes ? '!' : ''}${selected}`;
}

/** Notation that parses to the same tree. */
export function write(tree: Tree): string {
  switch (tree.kind) {
    case 'pool':
      return writePool(tree);
    case 'number':
      return String(tree.value);
    case 'negative':
      return `-${write(tree.inner)}`;
    case 'brackets':
      return `(${write(tree.inner)})`;
    case 'tagged':
      return `${write(tree.inner)}[${tree.tag}]`;
    case 'operation':
      return write(tree.left) + tree.operator + write(tree.right);
  }
}
