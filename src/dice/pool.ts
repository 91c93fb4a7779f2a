import { refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { LIMITS, TOO_LARGE } from './limits.ts';
import { Scanner } from './scanner.ts';
import { keptCount, write, type Pool, type Selection } from './syntax.ts';

// Only a whole word counts, so that the label in `d100 khan shoots` keeps its k.
const MODIFIERS = /(?: ?(?:!|r ?\d+|(?:k[hl]?|d[hl])(?: ?\d+)?)){1,4}(?![\d'’]|(?!x ?[\d(])\p{L})/iuy;
const MODIFIER = /!|r|k[hl]?|d[hl]/y;
const LETTER_D = /d(?= ?[\d%f])/iy;
const PERCENTILE = /%|00(?!\d)/y;
const FUDGE = /f/iy;

const SELECTIONS: Readonly<Record<string, Omit<Selection, 'count'>>> = {
  k: { action: 'keep', end: 'highest' },
  kh: { action: 'keep', end: 'highest' },
  kl: { action: 'keep', end: 'lowest' },
  dh: { action: 'drop', end: 'highest' },
  dl: { action: 'drop', end: 'lowest' },
};

type Modifiers = { -readonly [Key in 'reroll' | 'explodes' | 'selection']: Pool[Key] };

const NO_MODIFIERS: Readonly<Modifiers> = { reroll: null, explodes: false, selection: null };

function readModifiers(typed: string): Result<Modifiers> {
  const scanner = new Scanner(typed.toLowerCase());
  const modifiers = { ...NO_MODIFIERS };
  while (!scanner.ended) {
    const name = scanner.take(MODIFIER) ?? '';
    const count = scanner.takeNumber() ?? 1;
    const selection = SELECTIONS[name];
    if (count > LIMITS.number) return TOO_LARGE;
    if (selection && !modifiers.selection)
      modifiers.selection = { action: selection.action, end: selection.end, count };
    else if (name === 'r' && modifiers.reroll === null) modifiers.reroll = count;
    else if (name === '!' && !modifiers.explodes) modifiers.explodes = true;
    else return refuse(`Dice take one !, one reroll and one keep or drop at most, not “${typed}”.`);
  }
  return modifiers;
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

/** The pool whose `count` has just been read, if a d follows. */
export function readPool(scanner: Scanner, count = 1): Result<Pool> | undefined {
  if (!scanner.take(LETTER_D)) return undefined;
  const numbered = scanner.take(PERCENTILE) ? 100 : scanner.takeNumber();
  const fudge = numbered === undefined && scanner.take(FUDGE) !== undefined;
  const typed = scanner.take(MODIFIERS);
  const modifiers = typed === undefined ? NO_MODIFIERS : readModifiers(typed);
  if (refused(modifiers)) return modifiers;
  const { reroll, explodes, selection } = modifiers;
  const pool: Pool = { kind: 'pool', count, sides: numbered ?? 3, fudge, reroll, explodes, selection };
  return faultIn(pool) ?? pool;
}
