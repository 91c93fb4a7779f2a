import { createInterface } from 'node:readline/promises';
import type { Table } from './table.ts';

export interface Session {
  readonly input: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly output: NodeJS.WritableStream & { readonly isTTY?: boolean };
  /** Played first, and shown as if typed. */
  readonly opening?: readonly string[];
}

const HISTORY = 1000;
const CLEAR_LINE = '\r\x1b[K';

/** Waits for the text to be taken, so that a slow reader slows the table and a closed one stops it. */
function write(output: Session['output'], text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    output.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

async function play(table: Table, output: Session['output'], line: string): Promise<void> {
  const printed = await table.enter(line);
  if (printed) await write(output, table.show(printed));
}

async function readLines(table: Table, { input, output, opening = [] }: Session): Promise<void> {
  const terminal = Boolean(input.isTTY && output.isTTY) && !table.json;
  const lines = createInterface({
    input,
    output: terminal ? output : undefined,
    terminal,
    crlfDelay: Infinity,
    history: opening.filter((line) => line.startsWith('/')).toReversed(),
    historySize: HISTORY,
    completer: (line: string) => table.complete(line),
  });
  let prompting = terminal;
  lines.on('close', () => (prompting = false));
  const prompt = (): void => {
    if (!prompting) return;
    lines.setPrompt(table.prompt);
    lines.prompt(true);
  };
  try {
    prompt();
    for await (const line of lines) {
      // Of several pasted lines, each but the first finds a prompt waiting.
      if (terminal) await write(output, CLEAR_LINE);
      await play(table, output, line);
      prompt();
    }
    if (terminal) await write(output, '\n');
  } finally {
    lines.close();
  }
}

/** Runs lines in order, until the input ends or nobody reads the output. */
export async function runSession(table: Table, session: Session): Promise<void> {
  const { output, opening = [] } = session;
  // A failed write reports to its own callback. Without a listener it would also end the process.
  output.on('error', () => {});
  try {
    for (const line of opening) {
      if (!table.json) await write(output, line === '' ? '\n' : `${table.prompt}${line}\n`);
      await play(table, output, line);
    }
    await readLines(table, session);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}
