import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openTable } from '../../src/terminal/table.ts';
import { smallDispatcher } from './small-dispatcher.ts';

/** A table in an empty folder, whose /card answers with the given replies in turn. */
export function smallTable({ replies = [], ...options }: Record<string, any> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'strayshot-table-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  let id = 0;
  const table = openTable({
    dispatcher: smallDispatcher(replies),
    json: false,
    color: false,
    nextId: () => String(++id),
    now: () => 1000,
    folder,
    ...options,
  });
  return { table, folder, enter: (line): Promise<any> => table.enter(line) };
}
