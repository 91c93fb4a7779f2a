import { GRID_SIZE } from '../../rules/grid.ts';

/** One column or row of the picture, or a fold that stands for several. */
export interface Band {
  readonly first: number;
  readonly squares: number;
  /** Where it is drawn and how wide, in drawn squares. */
  readonly at: number;
  readonly width: number;
}

export type Axis = readonly Band[];

interface Stretch {
  readonly first: number;
  readonly squares: number;
}

export const isFold = (band: Band): boolean => band.squares > 1;

export const lengthOf = (axis: Axis): number => axis.reduce((total, band) => total + band.width, 0);

export const bandAt = (axis: Axis, coordinate: number): Band | undefined =>
  axis.findLast(({ first }) => first <= coordinate);

/** Where a coordinate of the map is drawn. */
export function project(axis: Axis, coordinate: number): number {
  const band = bandAt(axis, coordinate);
  return band ? band.at + ((coordinate - band.first) / band.squares) * band.width : 0;
}

/**
 * Shows every `needed` square, and at least `least` in all. Stretches between needed squares
 * are folded, the longest first, until the axis is no longer than `most` or none is left.
 */
export function foldAxis(needed: readonly number[], least: number, most: number): Axis {
  const squares = [...new Set(needed)].sort((a, b) => a - b);
  const gaps = squares
    .map((square, index) => ({ first: square + 1, squares: (squares[index + 1] ?? 0) - square - 1 }))
    .sort((a, b) => b.squares - a.squares);
  const whole = surround(squares[0] ?? 0, squares.at(-1) ?? 0, least);
  let axis = lay(whole, [], 0);
  // Broad folds with a square of ground on either side read best; thin, tight ones save more.
  for (const [margin, width] of [
    [1, 0.8],
    [0, 0.4],
  ] as const) {
    const folds = gaps
      .map((gap) => ({ first: gap.first + margin, squares: gap.squares - 2 * margin }))
      .filter((fold) => fold.squares > 1);
    for (let taken = 1; taken <= folds.length && lengthOf(axis) > most; taken++)
      axis = lay(whole, folds.slice(0, taken), width);
  }
  return axis;
}

function surround(first: number, last: number, least: number): Stretch {
  const inner = last - first + 1;
  const squares = Math.max(least, Math.min(last + 2, GRID_SIZE) - Math.max(first - 1, 0), inner);
  const centered = first - Math.floor((squares - inner) / 2);
  const start = first === 0 ? 0 : Math.min(centered, first - 1);
  return { first: Math.max(0, Math.min(start, Math.max(GRID_SIZE, last + 1) - squares)), squares };
}

function lay(whole: Stretch, folds: readonly Stretch[], foldWidth: number): Axis {
  const bands: Band[] = [];
  for (let first = whole.first, at = 0; first < whole.first + whole.squares;) {
    const squares = folds.find((fold) => fold.first === first)?.squares ?? 1;
    const width = squares > 1 ? foldWidth : 1;
    bands.push({ first, squares, at, width });
    first += squares;
    at += width;
  }
  return bands;
}
