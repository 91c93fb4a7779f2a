import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { refused } from '../../src/common/refusal.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { parseFormula, rollFormula } from '../../src/dice/formula.ts';
import { rollAll } from '../../src/dice/rolls.ts';

const SETTINGS = { seed: 20, numRuns: 3000 };

const scraps = fc.constantFrom(
  ...'d D 0 1 6 20 999 % F k kh dl r ! + - * x / ( ) [ ] # ; <= fire'.split(' '),
  ' ',
);
const { sum } = fc.letrec((tie) => ({
  term: fc.constantFrom(
    '0',
    '7',
    '1000000',
    'd6',
    '3d2!',
    '4dF',
    '4d6kh3',
    '3d8r2dh1',
    '-d4',
    'd%[a]',
    '40d2!',
  ),
  sum: fc.oneof(
    { maxDepth: 4 },
    tie('term'),
    fc.tuple(tie('sum'), fc.constantFrom('+', ' - ', '*', '/'), tie('sum')).map((parts) => parts.join('')),
    tie('sum').map((inner) => `-(${String(inner)})`),
  ),
}));
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: scraps, maxLength: 8 }), sum);

test('any text gives a refusal, or exact totals from at most 1,000 dice', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      const dice = seededDice('property', text);
      const rolls = rollAll(text, dice);
      expect(dice.draws.length).toBeLessThanOrEqual(1000);
      expect(refused(rolls) || rolls.every((roll) => Number.isSafeInteger(roll.total))).toBe(true);
    }),
    SETTINGS,
  );
});

test('an accepted formula parses again, and rolls an exact total from at most 50 dice', async () => {
  await fc.assert(
    fc.property(anyText, fc.nat(3), (text, maximized) => {
      const formula = parseFormula(text);
      if (refused(formula)) return;
      expect(parseFormula(formula.text)).toEqual(formula);
      const dice = seededDice('property', text);
      expect(rollFormula(formula, dice, maximized).total).toSatisfy(Number.isSafeInteger);
      expect(dice.draws.length).toBeLessThanOrEqual(50);
    }),
    SETTINGS,
  );
});
