import { createCanvas } from '@napi-rs/canvas';
import { type Board, boardOf, MARGIN, piecesOf, WIDTH } from './board.ts';
import { BANNER_HEIGHT, drawDistances, drawLines, drawStrayBanner } from './draw-fire.ts';
import { drawGround } from './draw-ground.ts';
import { legendOf } from './draw-legend.ts';
import { drawMark, drawToken, type Figure } from './draw-token.ts';
import { labelsFor, legible } from './labels.ts';
import { box, canDraw, type Pen, ready } from './pen.ts';
import { type MapScene, playing, roleOf, type Token, tokenOf } from './scene.ts';
import { COLORS, lookOf } from './style.ts';
import { viewOf } from './view.ts';

/** Pixels to one of a phone's. A crowded map gets more, so that it can be read when opened and zoomed. */
const SCALE = { least: 3, most: 9 };
const LEAST_SQUARE_PIXELS = 36;
const LEAST_STRAY_MARK = 18;
const ONLOOKER_OPACITY = 0.5;

// One canvas for every map, so that no bitmaps lie waiting for the garbage collector.
const canvas = createCanvas(1, 1);

/** The map as a PNG. */
export function drawMap(scene: MapScene): Uint8Array {
  const pen = ready(canvas.getContext('2d'));
  const figureOf = figures(pen, scene);
  const strays = playing(scene, 'stray hit').map((token) => figureOf(token).name);
  const board = boardOf(viewOf(scene), strays.length > 0 ? BANNER_HEIGHT + 2 : 2);
  const legend = legendOf(pen, scene, board, figureOf);
  const legendTop = board.top + board.height + MARGIN;
  const height = Math.ceil(legendTop + legend.height + MARGIN);
  const wanted = Math.max(SCALE.least, LEAST_SQUARE_PIXELS / board.square, 2 / legend.zoom);
  const scale = Math.min(SCALE.most, Math.ceil(wanted));
  canvas.width = WIDTH * scale;
  canvas.height = height * scale;
  ready(pen).scale(scale, scale);
  box(pen, COLORS.paper, 0, 0, WIDTH, height);
  drawBoard(pen, board, scene, figureOf);
  legend.draw(legendTop);
  if (strays.length > 0) drawStrayBanner(pen, strays);
  return canvas.encodeSync('png');
}

/** Labels are chosen among all tokens, seen or not, so that each keeps its own from picture to picture. */
function figures(pen: Pen, scene: MapScene): (token: Token) => Figure {
  const names = scene.tokens.map(({ name }) => legible(name, (character) => canDraw(pen, character)));
  const labels = labelsFor(names);
  return (token) => ({
    ...lookOf(scene.teams, token.team),
    name: names[scene.tokens.indexOf(token)] ?? '',
    label: labels[scene.tokens.indexOf(token)] ?? '',
    role: roleOf(scene, token),
    up: token.id === scene.up,
  });
}

function drawBoard(pen: Pen, board: Board, scene: MapScene, figureOf: (token: Token) => Figure): void {
  const pieces = piecesOf(board).map((piece) => ({ ...piece, figure: figureOf(piece.token) }));
  const attack = pieces.some(({ figure }) => figure.role);
  drawGround(pen, board, tokenOf(scene, scene.arcsOf)?.place);
  drawLines(pen, board, scene);
  // Size by size, so that a large creature hides neither a smaller one nor its mark.
  for (const [, layer] of Map.groupBy(pieces, ({ token }) => token.place.span)) {
    const strays = layer.filter(({ figure }) => figure.role === 'stray hit');
    const others = layer.filter((piece) => !strays.includes(piece));
    for (const { body, figure } of others) drawMark(pen, body, figure);
    for (const { body, figure } of strays)
      drawMark(pen, { ...body, size: Math.max(body.size, LEAST_STRAY_MARK) }, figure);
    for (const piece of [...others, ...strays]) {
      pen.globalAlpha = attack && !piece.figure.role ? ONLOOKER_OPACITY : 1;
      drawToken(pen, piece, piece.figure);
    }
    pen.globalAlpha = 1;
  }
  drawDistances(pen, board, scene);
}
