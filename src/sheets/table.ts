import { each, refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { clip, keyword, tidy } from '../common/text.ts';
import { columnName } from '../rules/grid.ts';
import type { Cell, Row, Table } from './contents.ts';
import { ACCEPTED, FILE_LIMITS } from './limits.ts';

/** How the cells of each column are read, by its name. */
export type Columns = Readonly<Record<string, (text: string) => Result<unknown>>>;

/** A row under its header, without the empty cells. */
export interface Line {
  readonly number: number;
  readonly values: Readonly<Record<string, unknown>>;
  /** Says where the fault is. */
  blame(column: string, refusal: Refusal): Refusal;
}

/** The column that each cell of a header names, if any. */
type Headings = readonly (string | undefined)[];

const ALSO_HEADED = new Map([
  ['siz', 'size'],
  ['weapons', 'weapon'],
  ['armour', 'armor'],
  ['hitpoints', 'hp'],
  ['armorclass', 'ac'],
  ['attackbonus', 'bonus'],
  ['initiativebonus', 'initiative'],
  ['damagemod', 'damagemodifier'],
  ['combatskill', 'skill'],
]);

const PERCENTAGES = ['skill', 'evade', 'endurance', 'willpower'];

const EMPTY = /^(?:[-–—−]*|n\/a|null)$/i;

/** What stands under a table, pasted or summed. */
const FOOTER = /^\s*(?:```|(?:grand |sub)?totals?:?|sum:?)\s*$/i;

const quoted = (cell: Cell = ''): string => `“${clip(tidy(String(cell)), 40)}”`;

function headings({ cells }: Row, columns: Columns): Headings {
  const names = new Map(Object.keys(columns).map((name) => [keyword(name), name]));
  return cells.slice(0, FILE_LIMITS.columns + 1).map((cell) => {
    const word = keyword(String(cell).slice(0, 100)).replace(/\(%\)|[%:*#"]/g, '');
    return names.get(ALSO_HEADED.get(word) ?? word);
  });
}

/** Of the rows that have `name`, the one with most known columns: a title may stand above it. */
function headerOf({ rows }: Table, columns: Columns): Row | undefined {
  const known = (row: Row): number => headings(row, columns).filter(Boolean).length;
  return rows
    .slice(0, 100)
    .filter((row) => headings(row, columns).includes('name'))
    .toSorted((a, b) => known(b) - known(a))[0];
}

/** A workbook rounds a number as long as a user's id, so that one must not pass for an id. */
function textIn(cell: Cell): string {
  if (typeof cell === 'string') return tidy(cell).replace(/(?<=^\d+)\.0+$/, '');
  return cell >= 1e15 ? cell.toExponential() : String(cell);
}

/** A workbook keeps 65% as 0.65, and 100% as 1. Beside plain numbers such as 65, a whole one is plain too. */
function withPercentages(rows: readonly Row[], names: Headings): Row[] {
  const isSmall = (cell: Cell = ''): boolean => typeof cell === 'string' || cell <= 3;
  const allSmall = names.map((_, index) => rows.every(({ cells }) => isSmall(cells[index])));
  function restored(cell: Cell, index: number): Cell {
    if (typeof cell === 'string' || !PERCENTAGES.includes(names[index] ?? '')) return cell;
    return allSmall[index] || (isSmall(cell) && cell % 1 !== 0) ? Number((cell * 100).toPrecision(12)) : cell;
  }
  return rows.map(({ number, cells }) => ({ number, cells: cells.map(restored) }));
}

function lineOf(row: Row, names: Headings, columns: Columns): Result<Line> {
  const { number, cells } = row;
  const blame = (column: string, { reason, examples }: Refusal): Refusal =>
    refuse(
      `Row ${number}, column ${columnName(names.indexOf(column))} (${column}): ${reason.replace(`${column}: `, '')}`,
      ...examples,
    );
  if (cells.length > names.length) {
    return refuse(
      `Row ${number}, column ${columnName(cells.length - 1)}: ${quoted(cells.at(-1))} has no heading above it. Clear it or head it; in a CSV, put a cell that holds the separator in double quotes.`,
    );
  }
  const filled = cells.flatMap((cell, index) => {
    const column = names[index];
    const text = column === undefined ? '' : textIn(cell);
    return column === undefined || EMPTY.test(text) ? [] : { column, text };
  });
  const values = each(filled, ({ column, text }) => {
    const value =
      text.length > FILE_LIMITS.cell
        ? refuse(`A cell can be at most ${FILE_LIMITS.cell} characters long.`)
        : columns[column]?.(text);
    return refused(value) ? blame(column, value) : [column, value];
  });
  return refused(values) ? values : { number, values: Object.fromEntries(values), blame };
}

function faultIn({ rows }: Table, header: Row, names: Headings): Refusal | undefined {
  if (rows.length > FILE_LIMITS.rows || names.length > FILE_LIMITS.columns)
    return refuse(`A roster can have at most ${FILE_LIMITS.rows} rows and ${FILE_LIMITS.columns} columns.`);
  const twice = names.findIndex((name, index) => name !== undefined && names.indexOf(name) < index);
  if (twice < 0) return undefined;
  return refuse(
    `Row ${header.number}, column ${columnName(twice)}: there is already a column for ${names[twice]}.`,
  );
}

function unknownColumns(header: Row, names: Headings, rows: readonly Row[]): string[] {
  return header.cells.flatMap((cell, index) =>
    names[index] || (cell === '' && rows.every(({ cells }) => !cells[index]))
      ? []
      : `Column ${columnName(index)}, ${quoted(cell)}: no such option of /combatant add`,
  );
}

/** The lines of the first table that has a header, and notes on all that is passed over. */
export function linesOf(
  tables: readonly Table[],
  columns: Columns,
): Result<{ lines: Line[]; notes: string[] }> {
  const table = tables.find((one) => headerOf(one, columns));
  const header = table && headerOf(table, columns);
  if (!header) return refuse(`I find no roster in that file. ${ACCEPTED}`);
  const names = headings(header, columns);
  const fault = faultIn(table, header, names);
  if (fault) return fault;
  const below = table.rows.filter(
    ({ number, cells }) => number > header.number && cells.join() !== header.cells.join(),
  );
  const footers = below.filter(({ cells }) => FOOTER.test(String(cells.find((cell) => cell !== ''))));
  const rows = below.filter((row) => !footers.includes(row));
  const lines = each(withPercentages(rows, names), (row) => lineOf(row, names, columns));
  if (refused(lines)) return lines;
  const others = tables.filter((one) => one !== table && one.rows.length > 0);
  return {
    lines: lines.filter(({ values }) => Object.keys(values).length > 0),
    notes: [
      ...unknownColumns(header, names, rows),
      ...footers.map(({ number }) => `Row ${number}: taken for the foot of the table, not a combatant`),
      ...others.map(({ name }) => `Sheet ${quoted(name)}: only ${quoted(table.name)} was read`),
    ],
  };
}
