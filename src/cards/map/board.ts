import type { Place } from '../../rules/grid.ts';
import { type Axis, bandAt, isFold, lengthOf, project } from './axis.ts';
import type { Token } from './scene.ts';
import type { View } from './view.ts';

/** Lengths are in pixels of a phone, which shows the picture about this wide. */
export const WIDTH = 300;
export const MARGIN = 5;
const GUTTER = { left: 19, top: 14 };
const LARGEST_SQUARE = 40;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A square, by its center. */
export interface Spot extends Point {
  readonly size: number;
}

/** A straight part of a line. */
export interface Leg {
  readonly from: Point;
  readonly to: Point;
  readonly folded: boolean;
}

/** A view at its place in the picture. */
export interface Board extends View {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly square: number;
}

/** A token's outline, and the part of it that holds the label. */
export interface Piece {
  readonly token: Token;
  readonly body: Spot;
  readonly face: Spot;
}

export function boardOf(view: View, top: number): Board {
  const room = WIDTH - GUTTER.left - MARGIN;
  const [across, down] = [lengthOf(view.columns), lengthOf(view.rows)];
  const square = Math.min(LARGEST_SQUARE, room / across, room / down);
  const [width, height] = [across * square, down * square];
  return { ...view, left: GUTTER.left + (room - width) / 2, top: top + GUTTER.top, width, height, square };
}

const pointAt = (board: Board, column: number, row: number): Point => ({
  x: board.left + project(board.columns, column) * board.square,
  y: board.top + project(board.rows, row) * board.square,
});

export const spotOf = (board: Board, { column, row, span }: Omit<Place, 'facing'>): Spot => ({
  ...pointAt(board, column + span / 2, row + span / 2),
  size: span * board.square,
});

/** The line between two centers. It bends at folds, so as to cross just the squares that the true one does. */
export function lineBetween(board: Board, from: Place, to: Place): Leg[] {
  const [column, row] = [from.column + from.span / 2, from.row + from.span / 2];
  const [across, down] = [to.column + to.span / 2 - column, to.row + to.span / 2 - row];
  const crossings = (axis: Axis, start: number, length: number): number[] =>
    axis.map(({ first }) => (first - start) / length).filter((part) => part > 0 && part < 1);
  const parts = [0, ...crossings(board.columns, column, across), ...crossings(board.rows, row, down)];
  const point = (part: number): Point => pointAt(board, column + across * part, row + down * part);
  const folded = (part: number): boolean =>
    [bandAt(board.columns, column + across * part), bandAt(board.rows, row + down * part)].some(
      (band) => band && isFold(band),
    );
  const starts = [...new Set(parts)].sort((a, b) => a - b);
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? 1;
    return { from: point(start), to: point(end), folded: folded((start + end) / 2) };
  });
}

/** In drawing order: the large lie under the small, and tokens in the same place share it. */
export function piecesOf(board: Board): Piece[] {
  const largestFirst = board.tokens.toSorted((a, b) => b.place.span - a.place.span);
  const stacks = Map.groupBy(largestFirst, ({ place }) => `${place.column} ${place.row} ${place.span}`);
  const bodies = [...stacks.values()].flatMap((stack) =>
    stack.map((token, index) => ({ token, body: share(spotOf(board, token.place), index, stack.length) })),
  );
  return bodies.map(({ token, body }, index) => {
    const above = token.place.span > 1 ? bodies.slice(index + 1).map((other) => other.body) : [];
    return { token, body, face: uncovered(body, above) };
  });
}

function share(spot: Spot, index: number, among: number): Spot {
  if (among === 2) return shifted(spot, 0.4 * index - 0.2, 0.4 * index - 0.2, 0.66);
  const side = Math.ceil(Math.sqrt(among));
  const offset = (slot: number): number => (slot + 0.5) / side - 0.5;
  return shifted(spot, offset(index % side), offset(Math.floor(index / side)), Math.min(1, 1.12 / side));
}

const shifted = ({ x, y, size }: Spot, right: number, down: number, scale: number): Spot => ({
  x: x + right * size,
  y: y + down * size,
  size: size * scale,
});

function uncovered(body: Spot, above: readonly Spot[]): Spot {
  const corners = [-0.2, 0.2].flatMap((down) => [-0.2, 0.2].map((right) => shifted(body, right, down, 0.32)));
  const faces = [body, ...corners];
  return faces.find((face) => !above.some((other) => overlap(face, other, 0.6))) ?? body;
}

/** Whether two squares meet once each is shrunk to `part` of its size. */
export const overlap = (a: Spot, b: Spot, part: number): boolean =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < ((a.size + b.size) / 2) * part;
