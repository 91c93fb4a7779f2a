import { expect, it } from 'vitest';
import { attackedBy, drawFor } from '../../../src/rules/d20/melee.ts';
import { readSize } from '../../../src/rules/d20/size.ts';
import { facesOf, runsOf } from '../../support/dice.ts';

const member = (name, size) => ({ id: name, name, size: readSize(size)!, ac: null, back: false, cover: 0 });

/** The target is T, and the bystanders are A, B and so on. */
function draw(target, bystanders: string[], options = {}) {
  const drawn = drawFor({
    target: member('T', target),
    bystanders: bystanders.map((size, index) => member('ABCDEFGH'[index], size)),
    precision: false,
    overbear: false,
    ...options,
  });
  if (drawn.kind !== 'die') return drawn.member.name;
  return runsOf(facesOf(drawn.sides).map((result) => attackedBy(drawn, result).name));
}

it.each([
  ['medium', [], 'T'],
  ['small', ['medium', 'medium'], '1-4 A, 5-8 B, 9-10 T'],
  ['medium', ['medium'], '1-2 A, 3-4 T'],
  ['large', ['medium'], '1-2 A, 3-6 T'],
  ['medium', ['large', 'medium'], '1-2 A, 3 B, 4 T'],
  ['large', ['large', 'large', 'large', 'large', 'large'], '1 A, 2 B, 3 C, 4 D, 5 E, 6 T'],
  ['small', ['large', 'medium'], '1-4 A, 5-6 B, 7 T'],
  ['small', ['large', 'medium', 'small'], '1-4 A, 5-6 B, 7 C, 8 T'],
  ['small', ['large', 'large'], '1-4 A, 5-8 B, 9 T'],
  ['tiny', ['large', 'small', 'tiny'], '1-8 A, 9-10 B, 11 C, 12 T'],
  ['tiny', ['large', 'large', 'small', 'tiny'], '1-8 A, 9-16 B, 17-18 C, 19 D, 20 T'],
  ['tiny', ['huge', 'large'], '1-64 A, 65-96 B, 97-100 T'],
])('a %s target among %j: %s', (target, bystanders, runs) => {
  expect(draw(target, bystanders)).toBe(runs);
});

it.each([
  ['medium', ['gargantuan'], {}, 'A'],
  ['gargantuan', ['medium', 'small'], {}, 'T'],
  ['small', ['medium', 'gargantuan'], {}, 'B'],
  ['medium', ['huge'], {}, '1-8 A, 9-10 T'],
  ['medium', ['gargantuan', 'large'], {}, '1-8 A, 9-10 B, 11 T'],
  ['medium', ['gargantuan', 'gargantuan'], {}, '1-8 A, 9-16 B, 17 T'],
  ['medium', ['gargantuan'], { overbear: true }, '1-8 A, 9 T'],
  ['medium', ['gargantuan'], { precision: true }, 'T'],
  ['medium', ['medium'], { precision: true }, 'T'],
])('enormous or precise: a %s target among %j with %j: %s', (target, bystanders, options, runs) => {
  expect(draw(target, bystanders, options)).toBe(runs);
});

it('doubles the faces with each category', () => {
  const sizes =
    'Miniscule Fine Diminutive Tiny Small Medium Large Huge Gargantuan Colossal Titanic Monumental Awesome';
  const faces = sizes.split(' ').map((size) => {
    const melee = { target: member('T', size), bystanders: [member('A', 'miniscule')] };
    return (drawFor({ ...melee, precision: false, overbear: true }) as any).faces - 1;
  });
  expect(faces).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]);
});

it.each([
  ['Gigantic', 'gargantuan'],
  ['minuscule', 'miniscule'],
  [' HUGE ', 'huge'],
  ['big', undefined],
])('“%s” is the size %s', (text, size) => {
  expect(readSize(text)).toBe(size);
});
