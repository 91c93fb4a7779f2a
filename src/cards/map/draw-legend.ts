import { squareName } from '../../rules/grid.ts';
import { isFold } from './axis.ts';
import { MARGIN, type Spot, WIDTH } from './board.ts';
import { drawArc, drawFold } from './draw-ground.ts';
import { drawMark, drawShape, drawToken, type Figure } from './draw-token.ts';
import { legible } from './labels.ts';
import { canDraw, type Pen, shorten, widthOf, within, write } from './pen.ts';
import { involved, type MapScene, metersTo, type Token, tokenOf } from './scene.ts';
import { COLORS, lookOf } from './style.ts';
import type { View } from './view.ts';

/** Measured before the canvas is sized, and drawn after. */
export interface Legend {
  readonly height: number;
  /** Below 1 when there are so many names that they are set smaller. */
  readonly zoom: number;
  draw(top: number): void;
}

interface Key {
  readonly text: string;
  readonly icon?: (spot: Spot) => void;
}

const ENTRY = { width: (WIDTH - 2 * MARGIN) / 2, height: 25, icon: 24 };
const KEY = { height: 14, size: 9, icon: 12, gap: 8, room: 90 };
/** The most names that two, three, four and five columns take. */
const COLUMN_LIMITS = [14, 36, 72, 120];
const byName = new Intl.Collator('en', { numeric: true });

export function legendOf(pen: Pen, scene: MapScene, view: View, figureOf: (token: Token) => Figure): Legend {
  const tokens = listed(scene, view);
  const columns = 2 + COLUMN_LIMITS.filter((limit) => tokens.length > limit).length;
  const rows = Math.ceil(tokens.length / columns);
  const zoom = 2 / columns;
  const keys = flow(pen, keysOf(pen, scene, view));
  const keysHeight = (keys.at(-1)?.y ?? 0) + KEY.height + 2;
  const draw = (top: number): void => {
    for (const key of keys) drawKey(pen, key, MARGIN + key.x, top + key.y + KEY.height / 2);
    within(pen, { x: MARGIN, y: top + keysHeight, size: 100 * zoom }, () => {
      for (const [index, token] of tokens.entries()) {
        const [x, y] = [Math.floor(index / rows) * ENTRY.width, ((index % rows) + 0.5) * ENTRY.height];
        drawEntry(pen, scene, token, figureOf(token), { x: x + ENTRY.icon / 2, y, size: ENTRY.icon });
      }
    });
  };
  return { height: keysHeight + rows * ENTRY.height * zoom, zoom, draw };
}

/** Those in the attack first. Onlookers are named only while that leaves the names large. */
function listed(scene: MapScene, view: View): Token[] {
  const actors = involved(scene);
  if (actors.length > 0 && view.tokens.length > Math.min(...COLUMN_LIMITS)) return actors;
  const rank = (token: Token): number => scene.teams.indexOf(token.team);
  const sorted = view.tokens.toSorted((a, b) => rank(a) - rank(b) || byName.compare(a.name, b.name));
  return [...new Set([...actors, ...sorted])];
}

function drawEntry(pen: Pen, scene: MapScene, token: Token, figure: Figure, spot: Spot): void {
  const meters = metersTo(scene, token);
  const facts = [
    squareName(token.place),
    figure.role,
    meters !== undefined && `${meters} m`,
    figure.up && 'up now',
    token.health !== 'unknown' && token.health !== 'unhurt' && token.health,
  ];
  const stray = figure.role === 'stray hit';
  const [x, room] = [spot.x + ENTRY.icon / 2 + 3, ENTRY.width - ENTRY.icon - 7];
  const line = (text: string, y: number, size: number, color: string): void =>
    write(
      pen,
      text,
      { x, y: spot.y + y },
      { size, room, align: 'left', color: stray ? COLORS.stray : color },
    );
  const icon = { ...spot, size: spot.size * (figure.role || figure.up ? 0.9 : 1) };
  drawMark(pen, stray ? { ...spot, size: spot.size * 0.72 } : icon, figure);
  drawToken(
    pen,
    { token: { ...token, place: { ...token.place, span: 1, facing: null } }, body: icon, face: icon },
    figure,
  );
  line(shorten(pen, figure.name, 10.5, room), -5, 10.5, COLORS.text);
  line(facts.filter(Boolean).join(' · '), 6, 8.5, COLORS.faint);
}

function keysOf(pen: Pen, scene: MapScene, view: View): Key[] {
  const teams = [...new Set(view.tokens.map((token) => token.team))];
  const keys: Key[] = teams.slice(0, 12).map((team) => ({
    text: shorten(
      pen,
      legible(team, (character) => canDraw(pen, character)),
      KEY.size,
      KEY.room,
    ),
    icon: (spot) => drawShape(pen, spot, lookOf(scene.teams, team)),
  }));
  if (tokenOf(scene, scene.arcsOf))
    for (const arc of ['front', 'side', 'back'] as const)
      keys.push({ text: arc, icon: (spot) => drawArc(pen, spot, arc) });
  keys.push({ text: `1 square = ${scene.squareMm / 1000} m` });
  if ([...view.columns, ...view.rows].some(isFold))
    keys.push({
      text: 'squares skipped',
      icon: ({ x, y, size }) => drawFold(pen, x - size / 2, y - size / 2, size, size),
    });
  const unseen = scene.tokens.length - view.tokens.length;
  return unseen > 0 ? [...keys, { text: `${unseen} more out of view` }] : keys;
}

/** Sets the keys side by side, in as many lines as they need. */
function flow(pen: Pen, keys: readonly Key[]): (Key & { x: number; y: number })[] {
  let [x, y] = [0, 0];
  return keys.map((key) => {
    const width = widthOf(pen, key.text, KEY.size) + (key.icon ? KEY.icon + 2 : 0);
    if (x + width > WIDTH - 2 * MARGIN) [x, y] = [0, y + KEY.height];
    const placed = { ...key, x, y };
    x += width + KEY.gap;
    return placed;
  });
}

function drawKey(pen: Pen, { text, icon }: Key, x: number, y: number): void {
  icon?.({ x: x + KEY.icon / 2, y, size: KEY.icon });
  write(
    pen,
    text,
    { x: icon ? x + KEY.icon + 2 : x, y },
    { size: KEY.size, color: COLORS.faint, align: 'left' },
  );
}
