import { refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { LIMITS, TOO_LARGE } from './limits.ts';
import type { Scanner } from './scanner.ts';
import { keptCount, write, type Pool, type Selection } from './syntax.ts';

const DICE = /(?:(\d+) ?)?d ?(\d+|%|f)/iy;
// Only a whole word counts, so that the label in `d100 khan shoots` keeps its k.
const MODIFIERS = /(?: ?(?:!|r ?\d+|(?:k[hl]?|d[hl])(?: ?\d+)?(?!\d))){1,4}(?![\d'’]|(?!x ?[\d(])\p{L})/iuy;
const MODIFIER = /(!|r|k[hl]?|d[hl]) ?(\d*)/g;

const SELECTIONS: Readonly<Record<string, Omit<Selection, 'count'>>> = {
  k: { action: 'keep', end: 'highest' },
  kh: { action: 'keep', end: 'highest' },
  kl: { action: 'keep', end: 'lowest' },
  dh: { action: 'drop', end: 'highest' },
  dl: { action: 'drop', end: 'lowest' },
};

function readModifiers(plain: Pool, typed: string): Result<Pool> {
  let pool = plain;
  for (const [, name = '', digits] of typed.toLowerCase().matchAll(MODIFIER)) {
    const number = Number(digits || 1);
    const selection = SELECTIONS[name];
    if (number > LIMITS.number) return TOO_LARGE;
    if (selection && !pool.selection) pool = { ...pool, selection: { ...selection, count: number } };
    else if (name === 'r' && pool.reroll === null) pool = { ...pool, reroll: number };
    else if (name === '!' && !pool.explodes) pool = { ...pool, explodes: true };
    else return refuse(`Dice take one !, one reroll and one keep or drop at most, not “${typed}”.`);
  }
  return pool;
}

function faultIn(pool: Pool): Refusal | undefined {
  const { count, sides, fudge, reroll, explodes } = pool;
  const kept = keptCount(pool);
  if (count > LIMITS.number || sides > LIMITS.number) return TOO_LARGE;
  if (count < 1 || sides < 1) return refuse(`${write(pool)} needs at least one die, with at least one side.`);
  if (explodes && sides === 1) return refuse(`${write(pool)} would explode for ever. Leave out the !.`);
  if (fudge && (explodes || reroll !== null))
    return refuse('Fudge dice cannot explode or be rerolled. Leave out the ! or r.');
  if (kept < 1 || kept > count)
    return refuse(`${write(pool)} must keep at least one die, and no more than it rolls.`);
  return undefined;
}

/** The pool that stands here, if any. */
export function readPool(scanner: Scanner): Result<Pool> | undefined {
  const match = scanner.take(DICE);
  if (!match) return undefined;
  const [, count = '1', faces = ''] = match;
  const fudge = faces === 'f' || faces === 'F';
  const sides = fudge ? 3 : faces === '%' || faces === '00' ? 100 : Number(faces);
  const plain: Pool = {
    kind: 'pool',
    count: Number(count),
    sides,
    fudge,
    reroll: null,
    explodes: false,
    selection: null,
  };
  const modifiers = scanner.take(MODIFIERS);
  const pool = modifiers ? readModifiers(plain, modifiers[0]) : plain;
  return refused(pool) ? pool : (faultIn(pool) ?? pool);
}
