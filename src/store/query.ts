import type { Compilable, CompiledQuery } from 'kysely';

/** SQL that both databases understand, with its values. */
export interface Query<Row = unknown> {
  readonly sql: string;
  readonly values: readonly unknown[];
  /** Never set: it carries the type of the rows. */
  readonly row?: Row;
}

export const plain = <Row>(sql: string): Query<Row> => ({ sql, values: [] });

/** Compiles a query once, on first use, with a symbol standing in for each argument. */
export function prepare<Args extends object, Row>(
  build: (args: Args) => Compilable<Row>,
): (args: Args) => Query<Row> {
  let compiled: CompiledQuery<Row> | undefined;
  return (args) => {
    compiled ??= build(new Proxy({} as Args, { get: (_, name) => Symbol(String(name)) })).compile();
    const values = compiled.parameters.map((value) =>
      typeof value === 'symbol' ? args[value.description as keyof Args] : value,
    );
    return { sql: compiled.sql, values };
  };
}
