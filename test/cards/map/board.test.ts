import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, lineBetween, overlap, piecesOf, spotOf } from '../../../src/cards/map/board.ts';
import { viewOf } from '../../../src/cards/map/view.ts';
import { isOnLine } from '../../../src/rules/grid.ts';
import { attacks, longShot, scene, token } from './scenes.ts';

const pieces = (...tokens) => piecesOf(boardOf(viewOf(scene(tokens)), 0));

test('a long shot into a melee leaves squares big enough for a phone', () => {
  expect(boardOf(viewOf(longShot([])), 0).square).toBeGreaterThan(27);
});

test('however the map is folded, the drawn line crosses just those whom the rules put on it', async () => {
  await fc.assert(
    fc.property(attacks, (attack) => {
      const board = boardOf(viewOf(attack), 0);
      const [from, to] = attack.tokens.map(({ place }) => place);
      const middles = lineBetween(board, from, to).map((leg) => ({
        x: (leg.from.x + leg.to.x) / 2,
        y: (leg.from.y + leg.to.y) / 2,
        size: 0,
      }));
      for (const { place } of board.tokens)
        expect(middles.some((point) => overlap(point, spotOf(board, place), 1 - 1e-9))).toBe(
          isOnLine(from, to, place),
        );
    }),
    { seed: 4, numRuns: 500 },
  );
});

test.each([2, 3, 5])('%i tokens in one square leave each other readable', (amount) => {
  const faces = pieces(...Array.from({ length: amount }, (_, index) => token(`${index}`, 'C3'))).map(
    ({ face }) => face,
  );
  expect(faces.map((face) => faces.filter((other) => overlap(face, other, 0.6)).length)).toEqual(
    faces.map(() => 1),
  );
});

test("a rider is drawn over the mount, and off the mount's label", () => {
  const [mount, rider] = pieces(token('Rider', 'C3'), token('Dragon', 'B2', { span: 3 }));
  expect(mount.token.name).toBe('Dragon');
  expect(overlap(mount.face, rider.body, 0.6)).toBe(false);
});
