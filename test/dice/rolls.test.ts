import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { rollAll } from '../../src/dice/rolls.ts';
import { accepted, loaded, reasonOf } from './loaded.ts';

const rolls = (text, ...faces) => accepted(rollAll(text, loaded(...faces)));
const working = (roll) => roll.pieces.map(({ text, dropped }) => (dropped ? `~${text}~` : text)).join('');

describe('notation', () => {
  test.each([
    ['d20', [17], '1d20', 17, '1d20 (17)'],
    ['2D6 + 1', [3, 5], '2d6+1', 9, '2d6 (3, 5) + 1'],
    [' 2 d 6\t+\u00a01 ', [3, 5], '2d6+1', 9, '2d6 (3, 5) + 1'],
    ['d%', [100], '1d100', 100, '1d100 (100)'],
    ['d00', [100], '1d100', 100, '1d100 (100)'],
    ['4dF', [1, 1, 2, 3], '4dF', -1, '4dF (−1, −1, 0, 1)'],
    ['1d8-d4+1', [2, 4], '1d8-1d4+1', -1, '1d8 (2) − 1d4 (4) + 1'],
    ['d8 − 2 × 3', [8], '1d8-2×3', 2, '1d8 (8) − 2 × 3'],
    ['d8–1', [8], '1d8-1', 7, '1d8 (8) − 1'],
    ['(d6+1)*2', [4], '(1d6+1)×2', 10, '(1d6 (4) + 1) × 2'],
    ['2d6 x2', [1, 2], '2d6×2', 6, '2d6 (1, 2) × 2'],
    ['2d6kh1x2', [1, 2], '2d6kh1×2', 4, '2d6kh1 (~1~, 2) × 2'],
    ['d8/2', [7], '1d8/2', 3, '1d8 (7) / 2'],
    ['-d8/2', [7], '-1d8/2', -4, '−1d8 (7) / 2'],
    ['20-5-3', [], '20-5-3', 12, '20 − 5 − 3'],
    ['+d4 - -1', [2], '1d4--1', 3, '1d4 (2) − −1'],
    ['-d4*0', [2], '-1d4×0', 0, '−1d4 (2) × 0'],
    ['4d6kh3', [2, 6, 1, 5], '4d6kh3', 13, '4d6kh3 (2, 6, ~1~, 5)'],
    ['4d6 K3', [2, 2, 2, 5], '4d6kh3', 9, '4d6kh3 (2, 2, ~2~, 5)'],
    ['2d20kl1', [18, 4], '2d20kl1', 4, '2d20kl1 (~18~, 4)'],
    ['2d20kh', [18, 4], '2d20kh1', 18, '2d20kh1 (18, ~4~)'],
    ['4d6dl1', [2, 6, 1, 5], '4d6dl1', 13, '4d6dl1 (2, 6, ~1~, 5)'],
    ['3d6dh2', [2, 6, 5], '3d6dh2', 2, '3d6dh2 (2, ~6~, ~5~)'],
    ['2d6!', [6, 6, 1, 3], '2d6!', 16, '2d6! (6!, 6!, 1, 3)'],
    ['2d6r2', [2, 1, 3], '2d6r2', 4, '2d6r2 (~2~, 1, 3)'],
    ['2d6kh2!r1', [1, 6, 2, 4], '2d6r1!kh2', 10, '2d6r1!kh2 (~1~, 6!, ~2~, 4)'],
    ['d8[fire; hot] + 2 [str]', [5], '1d8[fire; hot]+2[str]', 7, '1d8 (5) [fire; hot] + 2 [str]'],
  ])('%s', (text, faces, expression, total, shown) => {
    const dice = loaded(...faces);
    const result = accepted(rollAll(text, dice));
    expect(result).toMatchObject([{ expression, total, label: null, success: null }]);
    expect(working(result[0])).toBe(shown);
    expect(dice.sides).toHaveLength(faces.length);
  });

  test.each([
    ['d100<=65', 65, true],
    ['d100 ≤ 65', 66, false],
    ['d100=<65', 65, true],
    ['d100<65', 65, false],
    ['d100>=60+5', 65, true],
    ['d100>65', 65, false],
    ['d100=65', 65, true],
    ['d100==65', 64, false],
  ])('%s on %i is %s', (text, face, success) => {
    expect(rolls(text, face)).toMatchObject([{ total: face, success }]);
  });

  test('a comparison shows the dice of both sides', () => {
    const [roll] = rolls('d20+1 >= d20 grapple', 9, 10);
    expect(roll).toMatchObject({ expression: '1d20+1 ≥ 1d20', total: 10, success: true, label: 'grapple' });
    expect(working(roll)).toBe('1d20 (9) + 1 ≥ 1d20 (10)');
  });

  test.each(['3#1d6', '3 # d6', '3 1d6', 'd6; d6;d6;'])('%s is three rolls', (text) => {
    expect(rolls(text, 4, 5, 6).map((roll) => roll.total)).toEqual([4, 5, 6]);
  });

  test.each([
    'khan shoots',
    'damage',
    'ranged',
    'x-ray',
    'd’Arcy shoots',
    "K'tal",
    'at Orc 2',
    'at orc-2',
    'vs AC 15',
    '(to hit)',
    '@everyone',
    '火',
  ])('“%s” is a label', (label) => {
    expect(rolls(`d100 ${label}`, 7)).toMatchObject([{ expression: '1d100', total: 7, label }]);
  });

  test('anything may follow a #', () => {
    expect(rolls('d6 # +1 sword, 2d6; 5#fall', 2).map((roll) => roll.label)).toEqual([
      '+1 sword, 2d6',
      'fall',
    ]);
  });
});

describe('refusals come before any die', () => {
  test.each([
    ...[
      '2d',
      '2 d',
      'd',
      'fire',
      '2d6+',
      '2d6 + fire',
      '(d6',
      'd6)',
      'd6 d8',
      'd6 5',
      '1.5',
      '1,000',
      'd6, d8',
    ]
      .concat(['2d6fire', 'd6[fire', 'd6 <', 'd6<3<4', '3d6!5', '4d6 d1', '2d6 ro2', 'd6; 2d', '6#2d'])
      .map((text) => [text, /cannot read/]),
    ['', /Name some dice/],
    [' ; ', /Name some dice/],
    ['2d6 fire + 1d6 cold', /mixes a label/],
    ['d20 attack -1', /mixes a label/],
    ['2 (d6)', /mixes a label/],
    ['d20 and d6', /mixes a label/],
    ['3d1!', /for ever/],
    ['0d6', /at least one die/],
    ['d0', /at least one side/],
    ['2d6kh3', /no more than it rolls/],
    ['2d6dl2', /at least one die/],
    ['4d6kh3kl1', /at most/],
    ['dF!', /Fudge/],
    ['d6/0', /by 0/],
    ['d6/(d2-1)', /by 0/],
    ['d6 > 1/dF', /by 0/],
    ['1000000*1000000*d1000000', /too large/],
    ['88888888d88888888', /1,000,000/],
    ['d6+1000001', /1,000,000/],
    [`d${'9'.repeat(400)}`, /1,000,000/],
    ['1001d6', /1,000 dice/],
    ['20#50d6; d6', /1,000 dice/],
    ['21#d6', /1 to 20/],
    ['0#d6', /1 to 20/],
    [`${'('.repeat(21)}1${')'.repeat(21)}`, /20 deep/],
    [`d6 ${'a'.repeat(498)}`, /500 characters/],
  ])('%s', (text, reason) => {
    expect(reasonOf(rollAll(text, loaded()))).toMatch(reason);
  });
});

test.each(['1000d1000000', '20#50d6', `${'('.repeat(20)}1${')'.repeat(20)}`, `d6 ${'a'.repeat(497)}`])(
  'what is just at a limit is rolled (%#)',
  (text) => expect(reasonOf(rollAll(text, seededDice('limits', text)))).toBe('accepted'),
);

test('explosions past the limit are refused, and draw no more', () => {
  const dice = seededDice('limits', 'explosions');
  expect(reasonOf(rollAll('999d2!>0', dice))).toMatch(/1,000 dice/);
  expect(dice.draws).toHaveLength(1000);
});

test('a d3 is even', () => {
  const dice = seededDice('evenness', 'd3');
  const totals = Array.from({ length: 1500 }, () => accepted(rollAll('20#d3', dice))).flat();
  const counts = [1, 2, 3].map((face) => totals.filter((roll) => roll.total === face).length);
  const chiSquared = counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
  // Even dice pass 13.8 once in a thousand seeds.
  expect(chiSquared).toBeLessThan(13.8);
});
