import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { refuse, type Result } from '../common/refusal.ts';
import { FILE_LIMITS } from './limits.ts';
import { textOf } from './text.ts';

/** Only a workbook has numbers. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

export interface Table {
  readonly name: string;
  /** Without the blank ones. */
  readonly rows: readonly Row[];
}

export type Contents = { readonly json: string } | { readonly tables: readonly Table[] };

const SEPARATORS = [',', ';', '\t', '|'];

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON();
  return typeof value === 'number' ? value : String((value as string | boolean | null) ?? '');
}

const isFilled = (value: unknown): boolean => String(cellOf(value)).trim() !== '';

function tableOf(name: string, grid: readonly (readonly unknown[])[]): Table {
  const rows: Row[] = [];
  for (const [index, cells] of grid.entries()) {
    const width = cells.findLastIndex(isFilled) + 1;
    // One row too many is enough to refuse the table by.
    if (width > 0 && rows.length <= FILE_LIMITS.rows)
      rows.push({ number: index + 1, cells: cells.slice(0, width).map(cellOf) });
  }
  return { name, rows };
}

/** The one that splits the header into most columns. The other rows mislead: `3, head 6` is one cell. */
function separatorOf(text: string): string | undefined {
  function columns(delimiter: string): number {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: 100 });
    return (
      data.find((cells) => cells.length > 1 && cells.some((cell) => /^\W*name\W*$/i.test(cell)))?.length ?? 0
    );
  }
  return SEPARATORS.toSorted((a, b) => columns(b) - columns(a))[0];
}

function readCsv(text: string): Result<Contents> {
  // A spreadsheet hides this line, so it is not counted as a row.
  const [line = '', declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(text) ?? [];
  const rest = text.slice(line.length);
  const { data, errors } = Papa.parse<string[]>(rest, {
    delimiter: declared ?? separatorOf(rest),
    newline: '\n',
  });
  const [broken] = errors;
  if (broken && /\bname\b/i.test(rest))
    return refuse(
      `Row ${(broken.row ?? 0) + 1} has a quotation mark that is not closed where its cell ends.`,
    );
  return { tables: [tableOf('', data)] };
}

/** The reader takes a cell such as #NAME? for an empty one, so it is shown them as text. */
function withErrorsAsText(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const parts = Object.entries(unzipSync(bytes)).map(([name, part]) => [
    name,
    name.includes('worksheets/') ? strToU8(strFromU8(part).replaceAll(' t="e"', ' t="str"')) : part,
  ]);
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

async function readXlsx(bytes: Uint8Array): Promise<Result<Contents>> {
  let unpacked = 0;
  // Lists the archive, and unpacks nothing.
  unzipSync(bytes, { filter: ({ size, originalSize }) => (unpacked += Math.max(size, originalSize)) < 0 });
  if (unpacked > FILE_LIMITS.unpacked)
    return refuse('That file unpacks to more than 20 MB, which is the limit. Save only the roster, as CSV.');
  const sheets = await readWorkbook(withErrorsAsText(bytes).buffer);
  return { tables: sheets.map(({ sheet, data }) => tableOf(sheet, data)) };
}

/** Goes by what is in the file, whatever it is called. Throws if it is neither text nor a workbook. */
export async function contentsOf(bytes: Uint8Array): Promise<Result<Contents>> {
  if (Buffer.from('PK\x03\x04').equals(bytes.subarray(0, 4))) return readXlsx(bytes);
  const text = textOf(bytes);
  return /^\s*(\{|\[\s*[{\]])/.test(text) ? { json: text } : readCsv(text.replace(/\r\n?/g, '\n'));
}
