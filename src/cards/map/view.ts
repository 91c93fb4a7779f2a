import { GRID_SIZE, isNear, type Place } from '../../rules/grid.ts';
import { type Axis, foldAxis, isFold, lengthOf } from './axis.ts';
import { involved, type MapScene, type Token, tokenOf } from './scene.ts';

/** The part of the map that is drawn, and everyone who stands in it. */
export interface View {
  readonly columns: Axis;
  readonly rows: Axis;
  readonly tokens: readonly Token[];
}

/** With more squares across than this, labels get hard to read on a phone. */
const COMFORTABLE = 10;
const LEAST_COLUMNS = 7;
const LEAST_ROWS = 3;
const ARC_REACH = 2;

export function viewOf(scene: MapScene): View {
  const viewer = tokenOf(scene, scene.arcsOf);
  const places = subjects(scene).map((token) => token.place);
  return frame(scene.tokens, viewer ? [...places, widen(viewer.place, ARC_REACH)] : places);
}

/** In an attack, those involved and whoever touches them; otherwise everyone. */
function subjects(scene: MapScene): readonly Token[] {
  const actors = involved(scene);
  if (actors.length === 0) return scene.tokens;
  return scene.tokens.filter(({ place }) => actors.some((actor) => isNear(actor.place, place, 0)));
}

function widen({ column, row, span }: Place, by: number): Place {
  return { column: column - by, row: row - by, span: span + 2 * by, facing: null };
}

function frame(everyone: readonly Token[], places: readonly Place[]): View {
  const across = places.flatMap((place) => run(place.column, place.span));
  const down = places.flatMap((place) => run(place.row, place.span));
  // Folding one axis tighter than the other can go would not make the squares any bigger.
  const most = Math.max(COMFORTABLE, lengthOf(foldAxis(across, 0, 0)), lengthOf(foldAxis(down, 0, 0)));
  const rows = foldAxis(down, LEAST_ROWS, most);
  const columns = foldAxis(across, Math.max(LEAST_COLUMNS, Math.floor(lengthOf(rows))), most);
  const [shownAcross, shownDown] = [shownOn(columns), shownOn(rows)];
  const meets = ({ column, row, span }: Place, how: 'some' | 'every'): boolean =>
    run(column, span)[how]((square) => shownAcross.has(square)) &&
    run(row, span)[how]((square) => shownDown.has(square));
  const tokens = everyone.filter(({ place }) => meets(place, 'some'));
  // No square may look empty when it is not, so a creature that is partly in view is brought in whole.
  const cut = tokens.map(({ place }) => place).filter((place) => !meets(place, 'every'));
  return cut.length > 0 ? frame(everyone, [...places, ...cut]) : { columns, rows, tokens };
}

const shownOn = (axis: Axis): Set<number> =>
  new Set(axis.filter((band) => !isFold(band)).map((band) => band.first));

const run = (first: number, length: number): number[] =>
  Array.from({ length }, (_, step) => first + step).filter((square) => square >= 0 && square < GRID_SIZE);
