/** Why something was not done, in a sentence a player can act on. Always plain text. */
export class Refusal {
  readonly reason: string;
  /** Commands that show the way out. */
  readonly examples: readonly string[];

  constructor(reason: string, examples: readonly string[]) {
    this.reason = reason;
    this.examples = examples;
  }
}

export type Result<T> = T | Refusal;

export const refuse = (reason: string, ...examples: string[]): Refusal => new Refusal(reason, examples);

export const refused = (result: unknown): result is Refusal => result instanceof Refusal;

type Accepted<T> = { [Key in keyof T]: Exclude<T[Key], Refusal> };

/** The same record if nothing in it was refused, else its first refusal. */
export function all<T extends object>(results: T): Result<Accepted<T>> {
  return Object.values(results).find(refused) ?? (results as Accepted<T>);
}

/** Like `map`, but stops at the first refusal. */
export function each<T, U>(items: readonly T[], read: (item: T, index: number) => Result<U>): Result<U[]> {
  const accepted: U[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (refused(result)) return result;
    accepted.push(result);
  }
  return accepted;
}

/** Reads a value that may have been left out. */
export function given<T, U>(value: T | undefined, read: (value: T) => U): U | undefined {
  return value === undefined ? undefined : read(value);
}
