import { type Board, type Leg, lineBetween, overlap, type Point, type Spot, spotOf, WIDTH } from './board.ts';
import { box, type Pen, shorten, stroke, trace, widthOf, write } from './pen.ts';
import { type MapScene, metersTo, playing, targetsOf, type Token, tokenOf } from './scene.ts';
import { COLORS } from './style.ts';

export const BANNER_HEIGHT = 22;
const MOST_TAGS = 3;
const TAG = { size: 9.5, color: COLORS.ink };

/** A line from the shooter to each target, and one to each victim of a stray. */
export function drawLines(pen: Pen, board: Board, scene: MapScene): void {
  const width = Math.min(2.2, Math.max(0.9, board.square / 9));
  for (const token of targetsOf(scene)) drawLine(pen, lineTo(board, scene, token), COLORS.fire, width);
  for (const token of playing(scene, 'stray hit'))
    drawLine(pen, lineTo(board, scene, token), COLORS.stray, Math.max(1.4, width * 1.3));
}

/** Dotted inside folds, where its bends would otherwise pass for a ricochet. */
function drawLine(pen: Pen, line: readonly Leg[], color: string, width: number): void {
  pen.save();
  pen.lineCap = 'round';
  for (const { from, to, folded } of line) {
    pen.setLineDash(folded ? [0, width * 2] : []);
    trace(pen, [from, to]);
    stroke(pen, color, folded ? width * 0.7 : width);
  }
  pen.restore();
}

function lineTo(board: Board, scene: MapScene, token: Token): Leg[] {
  const shooter = tokenOf(scene, scene.fire?.shooter);
  return shooter ? lineBetween(board, shooter.place, token.place) : [];
}

/** The distance, on each line that has room for it. Those of a wide spray stand in the legend alone. */
export function drawDistances(pen: Pen, board: Board, scene: MapScene): void {
  const targets = targetsOf(scene);
  if (targets.length > MOST_TAGS) return;
  const taken: Spot[] = board.tokens.map((token) => spotOf(board, token.place));
  for (const token of targets) {
    const meters = metersTo(scene, token);
    const text = `${meters} m`;
    const size = widthOf(pen, text, TAG.size) + 6;
    const free = (point: Point): boolean => !taken.some((other) => overlap({ ...point, size }, other, 0.95));
    const point = fromTheMiddle(lineTo(board, scene, token)).find(free);
    if (!point) continue;
    taken.push({ ...point, size });
    pen.beginPath();
    pen.roundRect(point.x - size / 2, point.y - 6.5, size, 13, 4);
    stroke(pen, COLORS.ink, 1.5);
    pen.fillStyle = COLORS.fire;
    pen.fill();
    write(pen, text, point, TAG);
  }
}

function fromTheMiddle(line: readonly Leg[]): Point[] {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return [];
  const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const points = line.flatMap(({ from, to }) => [between(from, to), to]);
  const middle = between(first.from, last.to);
  const off = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
  return points.sort((a, b) => off(a) - off(b));
}

export function drawStrayBanner(pen: Pen, victims: readonly string[]): void {
  const room = WIDTH - 14;
  const names = victims.join(', ');
  const listed = victims.length === 1 || widthOf(pen, names, 13) < 200;
  const text = listed ? `STRAY HIT: ${names}` : `STRAY HITS: ${victims.length} bystanders`;
  box(pen, COLORS.stray, 0, 0, WIDTH, BANNER_HEIGHT);
  write(
    pen,
    shorten(pen, text, 13, room),
    { x: WIDTH / 2, y: BANNER_HEIGHT / 2 },
    { size: 13, color: COLORS.ink, room },
  );
}
