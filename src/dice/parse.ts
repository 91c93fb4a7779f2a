import { each, refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { clip, tidy } from '../common/text.ts';
import { LIMITS, TOO_LARGE, TOO_LONG } from './limits.ts';
import { readPool } from './pool.ts';
import { Scanner } from './scanner.ts';
import type { Operator, Relation, Statement, Tree } from './syntax.ts';

type Reader = (scanner: Scanner, depth: number) => Result<Tree>;

const OPERATORS = new Map<string, Operator>([
  ['+', '+'],
  ...Array.from('-−‐‑‒–—', (minus) => [minus, '-'] as const),
  ...Array.from('*×·⋅xX', (times) => [times, '×'] as const),
  ...Array.from('/÷', (over) => [over, '/'] as const),
]);
const LETTER_X = /x(?= ?[\d(])/iy;

const RELATION = /[<>] ?=|=[<>=]|[<>=≤≥]/y;

const SEPARATOR = /[;；]/;
const STATEMENT = /[^;； ](?:\[[^[\]]*\]|[^;；])*/g;
// `6 4d6` is six rolls, but `6 d6` is 6d6, and `6 # fall` is a labeled number.
const REPEATS = /\d+(?: ?#(?= ?[-+−]?(?:[\d(]|d ?(?:[\d%]|f\b)))|(?= \d+ ?d))/iy;
const TAG = /\[[^[\]]*\]/y;

const LABEL_START = /^(?![\d()[\]!%.,]|(?:d|r|ro|rr|k[hl]?)(?:$| |[<>=]?\d+\b))|^\(\p{L}/iu;
const NOTATION_IN_LABEL = /(?:[+*×<>=≤≥]|(?:^| )[-−‐-—/÷]) ?\(?\d|(?<![\p{L}\d])\d*d(?:\d|%|f\b)|\b\d+d\b/iu;

function unreadable({ text, rest }: Scanner): Refusal {
  const fault = rest === '' ? 'it stops too soon' : `I am stuck at “${clip(rest, 30)}”`;
  return refuse(`I cannot read “${clip(text, 60)}” as dice: ${fault}. Write dice like 2d6+1 or 4d6kh3.`);
}

function readBrackets(scanner: Scanner, depth: number): Result<Tree> {
  if (depth > LIMITS.nesting) return refuse(`Brackets can be at most ${LIMITS.nesting} deep. Use fewer.`);
  const inner = readSum(scanner, depth);
  if (refused(inner)) return inner;
  return scanner.skip(')') ? { kind: 'brackets', inner } : unreadable(scanner);
}

function readValue(scanner: Scanner): Result<Tree> {
  const value = scanner.takeNumber();
  const pool = readPool(scanner, value);
  if (pool) return pool;
  if (value === undefined) return unreadable(scanner);
  return value > LIMITS.number ? TOO_LARGE : { kind: 'number', value };
}

function takeOperator(scanner: Scanner, one: Operator, other: Operator): Operator | undefined {
  const { next } = scanner;
  const operator = OPERATORS.get(next);
  if (operator !== one && operator !== other) return undefined;
  const taken = next === 'x' || next === 'X' ? scanner.take(LETTER_X) : scanner.skip(next);
  return taken ? operator : undefined;
}

function readTerm(scanner: Scanner, depth: number): Result<Tree> {
  const sign = takeOperator(scanner, '+', '-');
  const term = scanner.skip('(') ? readBrackets(scanner, depth + 1) : readValue(scanner);
  if (refused(term)) return term;
  const inner: Tree = sign === '-' ? { kind: 'negative', inner: term } : term;
  const tag = scanner.next === '[' && scanner.take(TAG)?.slice(1, -1).trim();
  return tag ? { kind: 'tagged', inner, tag } : inner;
}

/** Operands joined, from left to right, by either of two operators. */
function chain(readOperand: Reader, one: Operator, other: Operator): Reader {
  return (scanner, depth) => {
    let left = readOperand(scanner, depth);
    while (!scanner.ended && !refused(left)) {
      const operator = takeOperator(scanner, one, other);
      if (!operator) break;
      const right = readOperand(scanner, depth);
      left = refused(right) ? right : { kind: 'operation', operator, left, right };
    }
    return left;
  };
}

const readProduct = chain(readTerm, '×', '/');
const readSum = chain(readProduct, '+', '-');

function relationOf(typed: string): Relation {
  if (typed.includes('<')) return typed === '<' ? '<' : '≤';
  if (typed.includes('>')) return typed === '>' ? '>' : '≥';
  return typed === '≤' || typed === '≥' ? typed : '=';
}

function readComparison(scanner: Scanner): Result<Statement['comparison']> {
  const typed = scanner.take(RELATION);
  if (!typed) return null;
  const target = readSum(scanner, 0);
  return refused(target) ? target : { relation: relationOf(typed), target };
}

/** Without a #, words that look like notation are refused: as a label they would silently not count. */
function readLabel(scanner: Scanner): Result<string | null> {
  if (scanner.ended || scanner.skip('#')) return scanner.rest || null;
  const { passed, rest } = scanner;
  if (!/[ \]]$/.test(passed) || !LABEL_START.test(rest)) return unreadable(scanner);
  if (!NOTATION_IN_LABEL.test(rest)) return rest;
  return refuse(
    `“${clip(rest, 40)}” mixes a label with dice or sums. Put the label last, in [brackets], or after a #.`,
  );
}

function readStatement(text: string): Result<Statement> {
  const scanner = new Scanner(text);
  const digits = scanner.take(REPEATS);
  const repeats = digits === undefined ? null : Number.parseInt(digits, 10);
  if (repeats !== null && (repeats < 1 || repeats > LIMITS.repeats))
    return refuse(`A roll can be repeated 1 to ${LIMITS.repeats} times.`);
  const tree = readSum(scanner, 0);
  if (refused(tree)) return tree;
  const comparison = readComparison(scanner);
  if (refused(comparison)) return comparison;
  const label = readLabel(scanner);
  return refused(label) ? label : { repeats, tree, comparison, label };
}

/** One statement or more. */
export function parse(typed: string): Result<Statement[]> {
  const text = tidy(typed);
  if (text.length > LIMITS.length) return TOO_LONG;
  const parts = SEPARATOR.test(text) ? text.match(STATEMENT)?.map((part) => part.trimEnd()) : [text];
  return parts && text !== '' ? each(parts, readStatement) : refuse('Name some dice, such as 2d6+1.');
}
