import { each, refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { clip, tidy } from '../common/text.ts';
import { LIMITS, TOO_LARGE, TOO_LONG } from './limits.ts';
import { readPool } from './pool.ts';
import { Scanner } from './scanner.ts';
import type { Operator, Relation, Statement, Tree } from './syntax.ts';

type Operators = readonly (readonly [RegExp, Operator])[];

const SIGNS: Operators = [
  [/\+/y, '+'],
  [/[-−‐-—]/y, '-'],
];
const FACTORS: Operators = [
  [/[*×·⋅]|x(?= ?[\d(])/iy, '×'],
  [/[/÷]/y, '/'],
];
const RELATIONS: readonly (readonly [RegExp, Relation])[] = [
  [/< ?=|=<|≤/y, '≤'],
  [/> ?=|=>|≥/y, '≥'],
  [/</y, '<'],
  [/>/y, '>'],
  [/==?/y, '='],
];

const STATEMENT = /(?:\[[^[\]]*\]|[^;；])+/g;
// `6 4d6` is six rolls, but `6 d6` is 6d6, and `6 # fall` is a labeled number.
const REPEATS = /(\d+)(?: ?#(?= ?[-+−]?(?:[\d(]|d ?(?:[\d%]|f\b)))|(?= \d+ ?d))/iy;
const NUMBER = /\d+/y;
const OPEN = /\(/y;
const CLOSE = /\)/y;
const TAG = /\[([^[\]]*)\]/y;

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
  return scanner.take(CLOSE) ? { kind: 'brackets', inner } : unreadable(scanner);
}

function readNumber(scanner: Scanner): Result<Tree> {
  const match = scanner.take(NUMBER);
  if (!match) return unreadable(scanner);
  const value = Number(match[0]);
  return value > LIMITS.number ? TOO_LARGE : { kind: 'number', value };
}

function readTerm(scanner: Scanner, depth: number): Result<Tree> {
  const sign = scanner.takeOneOf(SIGNS);
  const term = scanner.take(OPEN)
    ? readBrackets(scanner, depth + 1)
    : (readPool(scanner) ?? readNumber(scanner));
  if (refused(term)) return term;
  const inner: Tree = sign === '-' ? { kind: 'negative', inner: term } : term;
  const tag = scanner.take(TAG)?.[1]?.trim();
  return tag ? { kind: 'tagged', inner, tag } : inner;
}

function readChain(scanner: Scanner, operators: Operators, readOperand: () => Result<Tree>): Result<Tree> {
  let left = readOperand();
  while (!refused(left)) {
    const operator = scanner.takeOneOf(operators);
    if (!operator) break;
    const right = readOperand();
    left = refused(right) ? right : { kind: 'operation', operator, left, right };
  }
  return left;
}

function readSum(scanner: Scanner, depth: number): Result<Tree> {
  return readChain(scanner, SIGNS, () => readChain(scanner, FACTORS, () => readTerm(scanner, depth)));
}

function readComparison(scanner: Scanner): Result<Statement['comparison']> {
  const relation = scanner.takeOneOf(RELATIONS);
  if (!relation) return null;
  const target = readSum(scanner, 0);
  return refused(target) ? target : { relation, target };
}

/** Without a #, words that look like notation are refused: as a label they would silently not count. */
function readLabel(scanner: Scanner): Result<string | null> {
  const { passed, rest } = scanner;
  if (rest === '' || rest.startsWith('#')) return rest.slice(1).trim() || null;
  if (!/[ \]]$/.test(passed) || !LABEL_START.test(rest)) return unreadable(scanner);
  if (!NOTATION_IN_LABEL.test(rest)) return rest;
  return refuse(
    `“${clip(rest, 40)}” mixes a label with dice or sums. Put the label last, in [brackets], or after a #.`,
  );
}

function readStatement(text: string): Result<Statement> {
  const scanner = new Scanner(text);
  const digits = scanner.take(REPEATS)?.[1];
  const repeats = digits === undefined ? null : Number(digits);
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
  const parts = (text.match(STATEMENT) ?? []).map((part) => part.trim()).filter((part) => part !== '');
  return parts.length === 0 ? refuse('Name some dice, such as 2d6+1.') : each(parts, readStatement);
}
