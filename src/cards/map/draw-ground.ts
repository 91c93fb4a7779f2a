import { type Arc, arcOf, columnName, type Place } from '../../rules/grid.ts';
import { type Axis, isFold } from './axis.ts';
import { type Board, type Spot, spotOf } from './board.ts';
import { box, type Pen, stroke, widthOf, within, write } from './pen.ts';
import { COLORS } from './style.ts';

const RULER_SIZE = 9;

/** The squares, shaded by the arcs of `viewer` if there is one, with their letters and numbers. */
export function drawGround(pen: Pen, board: Board, viewer: Place | undefined): void {
  const { left, top, width, height, square } = board;
  box(pen, COLORS.ground, left, top, width, height);
  if (viewer) drawArcs(pen, board, viewer);
  pen.beginPath();
  for (const band of board.columns) pen.rect(left + band.at * square, top, band.width * square, height);
  for (const band of board.rows) pen.rect(left, top + band.at * square, width, band.width * square);
  stroke(pen, COLORS.grid, Math.min(0.7, square / 20));
  for (const band of board.columns.filter(isFold))
    drawFold(pen, left + band.at * square, top, band.width * square, height);
  for (const band of board.rows.filter(isFold))
    drawFold(pen, left, top + band.at * square, width, band.width * square);
  drawRulers(pen, board);
}

function drawArcs(pen: Pen, board: Board, viewer: Place): void {
  for (const { first: column } of board.columns.filter((band) => !isFold(band))) {
    for (const { first: row } of board.rows.filter((band) => !isFold(band))) {
      const place = { column, row, span: 1, facing: null };
      drawArc(pen, spotOf(board, place), arcOf(viewer, place));
    }
  }
}

export function drawArc(pen: Pen, spot: Spot, arc: Arc): void {
  within(pen, spot, () => {
    box(pen, COLORS[arc], -50, -50, 100, 100);
    if (arc === 'side')
      for (const x of [-29, 21]) for (const y of [-29, 21]) box(pen, COLORS.faint, x, y, 8, 8);
    if (arc !== 'back') return;
    for (const y of [-37, -3, 31]) box(pen, COLORS.hatch, -50, y, 100, 6);
  });
}

/** A hatched gap in the ground. */
export function drawFold(pen: Pen, x: number, y: number, width: number, height: number): void {
  box(pen, COLORS.paper, x, y, width, height);
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  const step = Math.min(5, width, height);
  for (let start = x - height - ((x + y) % step); start < x + width; start += step) {
    pen.moveTo(start, y + height);
    pen.lineTo(start + height, y);
  }
  stroke(pen, COLORS.fold, step / 9);
  pen.restore();
}

function drawRulers(pen: Pen, { columns, rows, left, top, square }: Board): void {
  const size = Math.max(5, Math.min(RULER_SIZE, square * 0.55));
  const color = COLORS.faint;
  const letters = ticks(columns, square, columnName, (text) => widthOf(pen, text, size) + 1.5);
  for (const { text, at } of letters) write(pen, text, { x: left + at, y: top - 6 }, { size, color });
  const numbers = ticks(
    rows,
    square,
    (row) => `${row + 1}`,
    () => size,
  );
  for (const { text, at } of numbers)
    write(pen, text, { x: left - 2, y: top + at }, { size, color, align: 'right', room: 16 });
}

interface Tick {
  readonly text: string;
  readonly at: number;
}

/** The name of each square that has room for it, and the length of each broad fold. */
function ticks(
  axis: Axis,
  square: number,
  name: (index: number) => string,
  room: (text: string) => number,
): Tick[] {
  let free = -Infinity;
  return axis.flatMap((band) => {
    const text = isFold(band) ? `+${band.squares}` : name(band.first);
    const at = (band.at + band.width / 2) * square;
    if (at - room(text) / 2 < free || (isFold(band) && room(text) > band.width * square + 2)) return [];
    free = at + room(text) / 2;
    return [{ text, at }];
  });
}
