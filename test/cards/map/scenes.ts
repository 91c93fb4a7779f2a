import * as fc from 'fast-check';
import { readSquare } from '../../../src/rules/grid.ts';

export const token = (name, square, { span = 1, facing = null, team = 'foes', health = 'unhurt' } = {}) => ({
  id: name,
  name,
  team,
  health,
  place: Object.assign({ span, facing }, readSquare(square)),
});

export const scene = (tokens, more = {}) => ({
  tokens,
  teams: ['party', 'foes', 'bystanders'],
  squareMm: 1500,
  ...more,
});

/** An archer far from a melee, and a sentry who has no part in it. */
export const longShot = (struck) =>
  scene(
    [
      token('Alice', 'C12', { team: 'party', facing: 'e' }),
      token('Bran', 'BP30', { team: 'party', health: 'wounded' }),
      token('Orc 1', 'BQ30', { facing: 'w' }),
      token('Orc 12', 'BR31', { health: 'unknown' }),
      token('Sentry', 'AA90'),
    ],
    { fire: { shooter: 'Alice', lines: [{ target: 'Orc 1', meters: 103 }], atRisk: ['Bran'], struck } },
  );

export const crowd = (name) =>
  Array.from({ length: 200 }, (_, index) => ({
    ...token(name(index), 'A1'),
    place: { column: (index * 7) % 100, row: (index * 5) % 99, span: 1, facing: 'ne' },
  }));

const coordinate = fc.oneof(fc.nat(12), fc.nat(99));
const places = fc.tuple(coordinate, coordinate, fc.constantFrom(1, 1, 2, 5)).map(([column, row, span]) => ({
  column: Math.min(column, 100 - span),
  row: Math.min(row, 100 - span),
  span,
  facing: null,
}));

/** Token 0 fires at token 1. */
export const attacks = fc.array(places, { minLength: 2, maxLength: 30, size: 'max' }).map((all) =>
  scene(
    all.map((place, index) => ({ ...token(`${index}`, 'A1'), place })),
    { fire: { shooter: '0', lines: [{ target: '1', meters: 1 }], atRisk: [], struck: [] } },
  ),
);
