import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { createGame } from '../../commands/index.ts';
import { streamFrom } from '../../src/cli/table.ts';
import { refused } from '../../src/common/refusal.ts';
import { openStore } from '../../src/store/store.ts';
import { openTable } from '../../src/terminal/table.ts';
import { messageProblems } from './discord/limits.ts';

/**
 * The whole game behind a terminal table, for one test. Every reply is checked against Discord's limits,
 * and anything that is logged as an error fails the test.
 */
export async function openGame({ seed = 'test', db = ':memory:' } = {}) {
  const errors: any[] = [];
  const logger = { debug() {}, info() {}, warn() {}, error: (details) => errors.push(details.err) };
  const store = await openStore<any>(db, logger);
  if (refused(store)) throw new Error(store.reason);
  const folder = mkdtempSync(join(tmpdir(), 'strayshot-'));
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  const entropy = streamFrom(`${await store.fingerprint()}:${seed}`);
  const dispatcher = createGame(store, logger, entropy);
  const nextId = () => entropy().slice(0, 16);
  const table = openTable({
    dispatcher,
    json: true,
    color: false,
    nextId,
    now: () => Date.UTC(2030, 0, 1),
    folder,
  });

  /** One line, accepted or refused. */
  async function attempt(line: string): Promise<any> {
    const printed: any = await table.enter(line);
    if (errors.length > 0) throw errors.pop();
    for (let reply = printed; reply; reply = reply.followUp)
      expect(messageProblems(reply.message), line).toEqual([]);
    return printed;
  }

  /** Lines that must all be accepted. Returns the last reply. */
  async function play(...lines: string[]): Promise<any> {
    let last;
    for (const line of lines) {
      last = (await attempt(line)) ?? last;
      if (last && !last.ok) throw new Error(`${line}\nwas refused: ${last.text}`);
    }
    return last;
  }

  /** A line that must be refused in private. Returns the reason. */
  async function refusal(line: string): Promise<string> {
    const reply = await attempt(line);
    expect(reply, line).toMatchObject({ ok: false, private: true });
    return reply.text;
  }

  /** A combatant as `/encounter status` gives them to whoever is speaking, privately. */
  async function combatant(name: string) {
    const { data } = await play('/encounter status private:true');
    return data.combatants.find((one) => one.name === name);
  }

  return { attempt, play, refusal, combatant, dispatcher, store, table, folder };
}
