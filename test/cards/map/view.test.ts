import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewOf } from '../../../src/cards/map/view.ts';
import { attacks, longShot, scene, token } from './scenes.ts';

const bands = (axis) => axis.map(({ first, squares }) => (squares > 1 ? `+${squares}` : first)).join(' ');
const shown = (axis, first, span) =>
  axis.filter((band) => band.squares === 1 && band.first >= first && band.first < first + span).length;

test('two archers 140 m apart keep the ground beside them, and the rest is folded', () => {
  const view = viewOf(scene([token('Alice', 'B5'), token('Robin', 'CQ5')]));
  expect(bands(view.columns)).toBe('0 1 2 +90 93 94 95');
  expect(bands(view.rows)).toBe('3 4 5');
});

test('nothing is folded that fits as it is', () => {
  expect(bands(viewOf(scene([token('Alice', 'B5'), token('Robin', 'I5')])).columns)).toBe(
    '0 1 2 3 4 5 6 7 8 9',
  );
});

test('an attack is cropped to those involved and their neighbors', () => {
  expect(viewOf(longShot([])).tokens.map(({ name }) => name)).toEqual(['Alice', 'Bran', 'Orc 1', 'Orc 12']);
});

test('arcs get ground to be drawn on', () => {
  const { rows } = viewOf(scene([token('Alice', 'K11'), token('Robin', 'K90')], { arcsOf: 'Alice' }));
  expect(shown(rows, 8, 5)).toBe(5);
});

test('a view stays on the map, and holds in whole everyone on a square that it shows', async () => {
  await fc.assert(
    fc.property(attacks, (attack) => {
      const { columns, rows, tokens } = viewOf(attack);
      for (const axis of [columns, rows]) {
        expect(axis[0].first).toBeGreaterThanOrEqual(0);
        expect(axis.at(-1).first).toBeLessThan(100);
      }
      expect(tokens.slice(0, 2)).toEqual(attack.tokens.slice(0, 2));
      for (const one of attack.tokens) {
        const { column, row, span } = one.place;
        expect(shown(columns, column, span) * shown(rows, row, span)).toBe(
          tokens.includes(one) ? span ** 2 : 0,
        );
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
