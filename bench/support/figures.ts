export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

/** Milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export type Figures = Record<string, number>;

export const medians = <F extends Figures>(samples: readonly F[]): F =>
  Object.fromEntries(
    Object.keys(samples[0]!).map((key) => [key, median(samples.map((one) => one[key]!))]),
  ) as F;

/** Each side's medians. The order is reversed every round, and the warm-up rounds do not count. */
export async function inTurns<Side extends string, F extends Figures>(
  sides: Record<Side, () => F | Promise<F>>,
  { rounds, warmUp = 1 }: { rounds: number; warmUp?: number },
): Promise<Record<Side, F>> {
  const turns = (Object.keys(sides) as Side[]).map((side) => ({ side, samples: [] as F[] }));
  for (let round = 0; round < warmUp + rounds; round++)
    for (const { side, samples } of round % 2 ? turns.toReversed() : turns) samples.push(await sides[side]());
  const results = turns.map(({ side, samples }) => [side, medians(samples.slice(warmUp))]);
  return Object.fromEntries(results);
}

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** As Markdown, ready for docs/performance.md. */
export function printTable(
  title: string,
  heads: readonly string[],
  rows: readonly (readonly string[])[],
): void {
  const widths = heads.map((head, column) =>
    Math.max(3, head.length, ...rows.map((row) => row[column]!.length)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => (column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!))).join(' | ')} |`;
  const rule = widths.map((width, column) => (column ? ':' : '-').padStart(width, '-'));
  console.log([`\n${title}\n`, ...[heads, rule, ...rows].map(line)].join('\n'));
}
