import { isDeepStrictEqual } from 'node:util';

/** One value that an action changed. `before` or `after` is absent where there was none. */
export interface Change {
  readonly path: readonly string[];
  readonly before?: unknown;
  readonly after?: unknown;
}

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function collect(before: unknown, after: unknown, path: readonly string[], changes: Change[]): void {
  if (isTree(before) && isTree(after)) {
    for (const key of Object.keys(after))
      if (before[key] !== after[key]) collect(before[key], after[key], [...path, key], changes);
    for (const key of Object.keys(before))
      if (!Object.hasOwn(after, key)) collect(before[key], undefined, [...path, key], changes);
  } else if (!isDeepStrictEqual(before, after)) {
    changes.push({ path, before, after });
  }
}

/** Quick, since whatever an action leaves alone is still the same object. */
export function changesBetween(before: unknown, after: unknown): Change[] {
  const changes: Change[] = [];
  if (before !== after) collect(before, after, [], changes);
  return changes;
}

/** By way of JSON, as sheets share objects, such as a catalog shield, that must now change apart. */
export const workingCopy = <T extends object>(value: T): T => JSON.parse(JSON.stringify(value));

/** Sets one value of a working copy, unless what held it is gone. */
function put(draft: object, path: readonly string[], value: (current: unknown) => unknown): void {
  const parent = path
    .slice(0, -1)
    .reduce<unknown>((tree, key) => (isTree(tree) ? tree[key] : undefined), draft);
  const key = path.at(-1);
  if (!isTree(parent) || key === undefined) return;
  const next = value(parent[key]);
  if (next === undefined) delete parent[key];
  else parent[key] = typeof next === 'object' && next !== null ? workingCopy(next) : next;
}

export const rewind = (draft: object, { path, before }: Change): void => put(draft, path, () => before);

/** Wounds and spent rounds are replayed as amounts, since what they were added to may have been taken back. */
export function replay(draft: object, { path, before, after }: Change): void {
  const moved = (current: unknown): number =>
    Math.max(0, Number(current ?? 0) + Number(after ?? 0) - Number(before ?? 0));
  if (path[2] === 'wounds' || path[2] === 'sundered')
    put(draft, path, (current) => moved(current) || undefined);
  else put(draft, path, path.at(-1) === 'spent' && after !== 0 ? moved : () => after);
}
