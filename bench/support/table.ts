import { writeFileSync } from 'node:fs';
// The terminal's table in this process: to measure it, and to fill databases quickly.
import { join } from 'node:path';
import { createGame } from '../../commands/index.ts';
import { streamFrom } from '../../src/cli/table.ts';
import { refused } from '../../src/common/refusal.ts';
import type { Deed } from '../../src/encounter/action.ts';
import { openStore } from '../../src/store/store.ts';
import type { Printed } from '../../src/terminal/printer.ts';
import { openTable } from '../../src/terminal/table.ts';
import type { Place, Values } from '../../test/support/discord/server.ts';
import { GM, type Step } from './fight.ts';

const logger = { debug() {}, info() {}, warn: console.error, error: console.error };

/** Where a bot that runs in this folder looks. */
export const databaseIn = (folder: string): string => join(folder, 'data/strayshot.db');

/** A step as it is typed. An upload is saved in the folder. */
export function lineOf([name, values = {}]: Step, folder: string): string {
  const typed = (value: Values[string]): string => {
    if (typeof value !== 'object') return String(value);
    if (!('data' in value)) return value.id;
    writeFileSync(join(folder, value.name), value.data);
    return join(folder, value.name);
  };
  return [`/${name}`, ...Object.entries(values).map(([key, value]) => `${key}:${typed(value)}`)].join(' ');
}

export async function seatAt(database: string, folder: string) {
  const store = await openStore<Deed>(database, logger);
  if (refused(store)) throw new Error(store.reason);
  const entropy = streamFrom(await store.fingerprint());
  const dispatcher = createGame(store, logger, entropy);
  const nextId = (): string => entropy().slice(0, 16);
  const table = openTable({ dispatcher, json: false, color: true, nextId, now: Date.now, folder });
  await table.enter(`as ${GM.id}`);

  async function play(line: string): Promise<Printed> {
    const printed = (await table.enter(line))!;
    if (!printed.ok) throw new Error(`${line} was refused: ${printed.text}`);
    return printed;
  }

  return { table, store, play, [Symbol.asyncDispose]: () => store.close() };
}

/** Leaves a database in the folder, in which each of these fights has been played. Gives their ids. */
export async function prepareFights(
  folder: string,
  fights: readonly (readonly [Place, readonly Step[]])[],
): Promise<string[]> {
  await using seat = await seatAt(':memory:', folder);
  for (const [place, steps] of fights) {
    await seat.table.enter(`in ${place.id}`);
    for (const step of steps) await seat.play(lineOf(step, folder));
  }
  await seat.store.backup(databaseIn(folder));
  return await Promise.all(fights.map(async ([place]) => (await seat.store.head(place.id))!.id));
}
