import { createRequire } from 'node:module';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import type { Point, Spot } from './board.ts';
import { characters } from './labels.ts';

export type Pen = SKRSContext2D;

export interface Lettering {
  readonly size: number;
  readonly color: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is squeezed to this width. */
  readonly room?: number;
}

const FONT = 'Strayshot';
const NO_SUCH_CHARACTER = '\u{10ffff}';
/** Text is set at one size and scaled, so that the font is chosen only once. */
const FONT_SIZE = 32;
const MOST_SQUEEZE = 1.15;

const fontFile = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf');
if (!GlobalFonts.registerFromPath(fontFile, FONT, { weight: 'bold' }))
  throw new Error(`Cannot load the font ${fontFile}`);

export function ready(pen: Pen): Pen {
  pen.font = `bold ${FONT_SIZE}px ${FONT}`;
  pen.lineJoin = 'round';
  return pen;
}

export const widthOf = (pen: Pen, text: string, size: number): number =>
  (pen.measureText(text).width * size) / FONT_SIZE;

/** False if neither our font nor any of the host's has it: then it measures as the empty box does. */
export function canDraw(pen: Pen, character: string): boolean {
  if (/^[ -~]$/.test(character)) return true;
  const extent = (text: string): string => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = pen.measureText(text);
    return `${width} ${actualBoundingBoxAscent} ${actualBoundingBoxDescent}`;
  };
  const box = extent(NO_SUCH_CHARACTER);
  return Array.from(character).every((part) => extent(part) !== box);
}

/** `y` is the middle of a capital letter. */
export function write(pen: Pen, text: string, { x, y }: Point, lettering: Lettering): void {
  const { size, color, align = 'center', room } = lettering;
  const scale = size / FONT_SIZE;
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y + size * 0.36);
  pen.fillStyle = color;
  pen.textAlign = align;
  pen.fillText(text, 0, 0, room && room / scale);
  pen.restore();
}

/** Cut in the middle, since the end of a name is often what tells it from the next. */
export function shorten(pen: Pen, text: string, size: number, room: number): string {
  const fits = (tried: string): boolean => widthOf(pen, tried, size) <= room * MOST_SQUEEZE;
  if (fits(text)) return text;
  const head = characters(text);
  const lastWord = head.length - head.lastIndexOf(' ');
  const tail = `…${head.splice(lastWord <= 7 ? -lastWord : -4).join('')}`;
  while (head.length > 1 && !fits(head.join('') + tail)) head.pop();
  return head.join('').trimEnd() + tail;
}

/** Draws with the spot's center as the origin and its size as 100. */
export function within(pen: Pen, { x, y, size }: Spot, draw: () => void): void {
  pen.save();
  pen.transform(size / 100, 0, 0, size / 100, x, y);
  draw();
  pen.restore();
}

export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function stroke(pen: Pen, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

export function box(
  pen: Pen,
  color: string,
  ...frame: [x: number, y: number, width: number, height: number]
): void {
  pen.fillStyle = color;
  pen.fillRect(...frame);
}
