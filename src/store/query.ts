import { hash } from 'node:crypto';
import type { Compilable, CompiledQuery } from 'kysely';

/** SQL that both databases understand, with its values. */
export interface Query<Row = unknown> {
  readonly sql: string;
  readonly values: readonly unknown[];
  /** Never set: it carries the type of the rows. */
  readonly row?: Row;
}

export const plain = <Row>(sql: string): Query<Row> => ({ sql, values: [] });

/** Stands in for an argument while its query is compiled. */
class Slot {
  readonly fill: (args: object) => unknown;

  constructor(fill: (args: object) => unknown) {
    this.fill = fill;
  }
}

/** Compiles a query once, on first use. `build` may only pass its arguments on, or their `digest`. */
export function prepare<Args extends object, Row>(
  build: (args: Args) => Compilable<Row>,
): (args: Args) => Query<Row> {
  const slots = new Proxy({} as Args, { get: (_, name) => new Slot((args) => Reflect.get(args, name)) });
  let compiled: CompiledQuery<Row> | undefined;
  return (args) => {
    const { sql, parameters } = (compiled ??= build(slots).compile());
    return { sql, values: parameters.map((value) => (value instanceof Slot ? value.fill(args) : value)) };
  };
}

/** What an index holds in place of an argument, since an index may keep traces of what was deleted. */
export function digest<Text extends string | null>(argument: Text): Text {
  const { fill } = argument as unknown as Slot;
  return new Slot((args) => {
    const text = fill(args) as Text;
    return text === null ? null : hash('sha256', text, 'base64url').slice(0, 22);
  }) as unknown as Text;
}
