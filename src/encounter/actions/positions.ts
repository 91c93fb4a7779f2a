import { namesOf } from '../../common/names.ts';
import { all, each, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { count, splitList } from '../../common/text.ts';
import { GRID_SIZE, readSquare, squareName, type Compass, type Square } from '../../rules/grid.ts';
import { notice, type Outcome, type Scene } from '../action.ts';
import { findGroup, findOwnGroup } from '../lookup.ts';
import { meleesOf, withCombatants } from '../state.ts';
import { revise } from './revise.ts';

/** Melees that share a member merge. */
export function recordMelee(
  { state, number }: Scene,
  { who, leave }: { who: string; leave?: boolean },
): Result<Outcome> {
  const named = findGroup(state, who);
  if (refused(named)) return named;
  const touched = meleesOf(state).filter((members) => members.some((member) => named.includes(member)));
  const before = touched.map((members) => `Before: ${namesOf(members, 30)}`);
  if (leave) {
    if (touched.length === 0)
      return refuse(`${namesOf(named)} ${named.length === 1 ? 'is' : 'are'} in no melee.`);
    const left = withCombatants(
      state,
      named.map((one) => ({ ...one, melee: undefined })),
    );
    return { state: left, event: notice(`${namesOf(named)}: out of the melee`, before) };
  }
  if (named.length < 2)
    return refuse(
      'A melee takes at least two. To join one, name anyone who is in it too.',
      `/melee who:${named[0]?.name}, Orc`,
    );
  const members = [...new Set([...named, ...touched.flat()])];
  return {
    state: withCombatants(
      state,
      members.map((one) => ({ ...one, melee: number })),
    ),
    event: notice(`A melee of ${members.length}`, [namesOf(members, 30), ...before]),
  };
}

interface Move {
  readonly who: string;
  readonly at?: string;
  readonly facing?: Compass | 'none';
  readonly span?: number;
}

const readSquares = (text: string): Result<Square[] | null> =>
  /^(none|off)$/i.test(text) ? null : each(splitList(text.replace(/(?<=\d) +(?=[a-z])/gi, ',')), readSquare);

export function place(scene: Scene, { who, at, facing, span }: Move): Result<Outcome> {
  const read = all({ group: findOwnGroup(scene, who), squares: given(at, readSquares) });
  if (refused(read)) return read;
  const { group, squares } = read;
  if (squares && squares.length !== group.length) {
    return refuse(
      `That is ${count(group.length, 'combatant')} and ${count(squares.length, 'square')}. Give one square for each, in order.`,
      '/map place who:Bran, Cora at:C4, D5',
    );
  }
  return revise(scene, group, squares === null ? 'off the map' : 'on the map', (sheet, index) => {
    if (squares === null) return { ...sheet, place: undefined };
    const square = squares?.[index] ?? sheet.place;
    if (!square)
      return refuse(
        `${sheet.name} is not on the map yet. Give a square:`,
        `/map place who:${sheet.name} at:C4`,
      );
    const { column, row } = square;
    const size = span ?? sheet.place?.span ?? 1;
    if (Math.max(column, row) + size > GRID_SIZE) {
      return refuse(
        `From ${squareName(square)}, ${sheet.name} would reach past the edge of the map, which is ${GRID_SIZE} × ${GRID_SIZE} squares.`,
      );
    }
    return {
      ...sheet,
      place: {
        column,
        row,
        span: size,
        facing: facing === 'none' ? null : (facing ?? sheet.place?.facing ?? null),
      },
    };
  });
}
