import { Path2D } from '@napi-rs/canvas';
import { COMPASS, type Compass } from '../../rules/grid.ts';
import type { Piece, Spot } from './board.ts';
import { box, type Pen, stroke, trace, widthOf, within, write } from './pen.ts';
import type { Role, Token } from './scene.ts';
import { COLORS, type Look } from './style.ts';

/** How a token appears, on the board and in the legend alike. */
export interface Figure extends Look {
  readonly name: string;
  readonly label: string;
  readonly role: Role | undefined;
  readonly up: boolean;
}

const BARS = { unhurt: 3, wounded: 2, 'badly wounded': 1, out: 0, unknown: 0 } as const;
const POINTER = new Path2D('M0-53L16-35H-16Z');
const CROSS = new Path2D('M-30-30L30 30M30-30L-30 30');
const SIGHTS = new Path2D('M-44-22V-44H-22M22-44H44V-22M44 22V44H22M-22 44H-44V22');

/** What lies under a token to show its part in the attack, or that it is up. */
export function drawMark(pen: Pen, spot: Spot, { role, up }: Figure): void {
  within(pen, spot, () => {
    if (up) box(pen, COLORS.lit, -50, -50, 100, 100);
    if (role === 'shooter') box(pen, COLORS.fire, -48, -48, 96, 96);
    pen.beginPath();
    pen.rect(-47, -47, 94, 94);
    if (up) stroke(pen, COLORS.text, 5);
    if (role === 'at risk') {
      pen.setLineDash([12, 11.5]);
      stroke(pen, COLORS.fire, 5);
    }
    if (role === 'hit') burst(pen, COLORS.hit, 46, 62);
    if (role === 'stray hit') burst(pen, COLORS.stray, 54, 82);
    if (role === 'hit' || role === 'target') outline(pen, SIGHTS, COLORS.text, 7);
  });
}

function burst(pen: Pen, color: string, inner: number, outer: number): void {
  const points = Array.from({ length: 24 }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / 12];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  trace(pen, points);
  pen.closePath();
  stroke(pen, COLORS.ink, 6);
  pen.fillStyle = color;
  pen.fill();
}

function outline(pen: Pen, path: Path2D, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(path);
}

function solid(pen: Pen, path: Path2D, color: string, edge: string): void {
  outline(pen, path, edge, 7);
  pen.fillStyle = color;
  pen.fill(path);
}

export function drawShape(pen: Pen, spot: Spot, { shape, color }: Look): void {
  within(pen, spot, () => solid(pen, new Path2D(shape), color, COLORS.ink));
}

export function drawToken(pen: Pen, { token, body, face }: Piece, figure: Figure): void {
  const out = token.health === 'out';
  within(pen, body, () => {
    if (token.place.span > 1 && !figure.role) box(pen, `${figure.color}30`, -50, -50, 100, 100);
    solid(pen, new Path2D(figure.shape), out ? COLORS.paper : figure.color, out ? figure.color : COLORS.ink);
    if (out) outline(pen, CROSS, COLORS.hatch, 9);
    else if (token.place.facing) drawFacing(pen, token.place.facing);
  });
  within(pen, face, () => drawFace(pen, token, figure));
}

function drawFacing(pen: Pen, facing: Compass): void {
  const eighths = COMPASS.indexOf(facing);
  pen.rotate((eighths * Math.PI) / 4);
  if (eighths % 2) pen.translate(0, -4);
  solid(pen, POINTER, COLORS.text, COLORS.ink);
}

function drawFace(pen: Pen, { health }: Token, { label, color }: Figure): void {
  const bars = BARS[health];
  const size = widthOf(pen, label, 40) > 66 ? 35 : 40;
  write(
    pen,
    label,
    { x: 0, y: bars ? -7 : 0 },
    { size, room: 60, color: health === 'out' ? color : COLORS.ink },
  );
  if (bars === 0) return;
  box(pen, COLORS.ink, -23, 13, 46, 14);
  for (let bar = 0; bar < bars; bar++)
    box(pen, bars > 1 ? COLORS.text : COLORS.fire, -20.5 + bar * 14.5, 15.5, 12, 9);
}
