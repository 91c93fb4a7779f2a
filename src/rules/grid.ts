import { refuse, type Result } from '../common/refusal.ts';
import { clip, tidy } from '../common/text.ts';

export const GRID_SIZE = 100;
export const COMPASS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;

export type Compass = (typeof COMPASS)[number];
export type Arc = 'front' | 'side' | 'back';

/** Counted from zero: A1, at the top left, is column 0 and row 0. */
export interface Square {
  readonly column: number;
  readonly row: number;
}

/** `span` × `span` squares, from the top-left one. */
export interface Place extends Square {
  readonly span: number;
  readonly facing: Compass | null;
}

const NEAR_MM = 1500;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const HEADINGS = {
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
  nw: [-1, -1],
} as const;

export const columnName = (column: number): string =>
  LETTERS.charAt(Math.floor(column / 26) - 1) + LETTERS.charAt(column % 26);

export const squareName = ({ column, row }: Square): string => `${columnName(column)}${row + 1}`;

const COLUMNS = Array.from({ length: GRID_SIZE }, (_, column) => columnName(column));
const LAST_SQUARE = squareName({ column: GRID_SIZE - 1, row: GRID_SIZE - 1 });

export function readSquare(text: string): Result<Square> {
  const [, letters, digits] = /^([a-z]+)[ -]*(\d+)$/i.exec(tidy(text).normalize('NFKC')) ?? [];
  const typed = `"${clip(tidy(text), 40)}"`;
  if (letters === undefined) return refuse(`${typed} is not a square. Give a column and a row, such as C7.`);
  const square = { column: COLUMNS.indexOf(letters.toUpperCase()), row: Number(digits) - 1 };
  const onMap = square.column >= 0 && square.row >= 0 && square.row < GRID_SIZE;
  return onMap ? square : refuse(`${typed} is off the map, which runs from A1 to ${LAST_SQUARE}.`);
}

// From center to center in half squares, which keeps every figure below an integer.
const across = (from: Place, to: Place): number => 2 * (to.column - from.column) + to.span - from.span;
const down = (from: Place, to: Place): number => 2 * (to.row - from.row) + to.span - from.span;

/** Between centers, rounded up. */
export function metersBetween(a: Place, b: Place, squareMm: number): number {
  const squared = across(a, b) ** 2 + down(a, b) ** 2;
  // The root only proposes a value; integers decide whether it is enough.
  const meters = Math.floor((Math.sqrt(squared) * squareMm) / 2000);
  return BigInt(2000 * meters) ** 2n >= BigInt(squared) * BigInt(squareMm) ** 2n ? meters : meters + 1;
}

/** Touching, corners included; where squares are over 1.5 m, sharing a square. */
export function isNear(a: Place, b: Place, squareMm: number): boolean {
  const apart = Math.max(Math.abs(across(a, b)), Math.abs(down(a, b))) - a.span - b.span;
  return squareMm > NEAR_MM ? apart < 0 : apart <= 0;
}

/** Whether the segment between two centers enters `other`. Grazing a corner or an edge does not. */
export function isOnLine(from: Place, to: Place, other: Place): boolean {
  const dx = across(from, to);
  const dy = down(from, to);
  const x = across(from, other);
  const y = down(from, other);
  if (!reaches(dx, x, other.span) || !reaches(dy, y, other.span)) return false;
  const length = Math.abs(dx) + Math.abs(dy);
  return length === 0 || Math.abs(dx * y - dy * x) < other.span * length;
}

/** Whether the stretch from 0 to `end` comes closer to `center` than `radius`. */
const reaches = (end: number, center: number, radius: number): boolean =>
  Math.min(0, end) < center + radius && Math.max(0, end) > center - radius;

export function arcOf(viewer: Place, other: Place): Arc {
  if (viewer.facing === null) return 'front';
  const [x, y] = HEADINGS[viewer.facing];
  const ahead = x * across(viewer, other) + y * down(viewer, other);
  const aside = Math.abs(x * down(viewer, other) - y * across(viewer, other));
  // The side arcs lie within 22.5° of abeam, and tan 22.5° is √2 − 1.
  if ((Math.abs(ahead) + aside) ** 2 < 2 * aside ** 2) return 'side';
  return ahead < 0 ? 'back' : 'front';
}
