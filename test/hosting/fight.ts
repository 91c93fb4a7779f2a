// What the tests of the running bot share: a small fight, and the check that each shot counted once.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openStore } from '../../src/store/store.ts';
import { startDiscord } from '../support/discord/server.ts';

const silent = { debug() {}, info() {}, warn() {}, error() {} };

/** A busy machine must not make an interaction expire. */
export const startPatientDiscord = (settings = {}) => startDiscord({ window: 60_000, ...settings });

/** A folder for `using`, with the path of a database that is not there yet. */
export function scratch() {
  const folder = mkdtempDisposableSync(join(tmpdir(), 'strayshot-hosting-'));
  return { ...folder, database: join(folder.path, 'game.db') };
}

/** Entries before the first shot. */
const OPENING = 2;

export async function openFight(discord, sending = {}) {
  await discord.command('encounter start', { rules: 'd20' }, sending).publicReply();
  await discord.command('combatant add', { name: 'Archer' }, sending).publicReply();
}

export const shoot = (discord, sending = {}) =>
  discord.command('shoot', { shooter: 'Archer', target: 'Orc' }, sending);

export const volley = (discord, shots, sending = {}) =>
  Array.from({ length: shots }, () => shoot(discord, sending));

export const answered = (exchanges) => Promise.all(exchanges.map((exchange) => exchange.publicReply()));

/** The channel's newest encounter as the database has it, with its entries after the opening. */
export async function savedIn(database, place) {
  const store = await openStore(database, silent, { create: false });
  try {
    const saved = await store.load(place.id);
    return saved && { ...saved, shots: await store.entries(saved.id, OPENING + 1, saved.length) };
  } finally {
    await store.close();
  }
}

/** The journal holds these shots and no others, and the channel one public card for each. */
export async function expectEachOnce(discord, database, exchanges, place = discord.place) {
  const { shots } = await savedIn(database, place);
  expect(shots.map(({ interactionId }) => interactionId).toSorted()).toEqual(
    exchanges.map(({ id }) => id).toSorted(),
  );
  expect(discord.messagesIn(place).filter((message) => !message.private)).toHaveLength(
    OPENING + exchanges.length,
  );
  expect(discord.violations).toEqual([]);
}

/** Asks a bot that was started with `PORT=0`. */
export async function healthOf(bot, path = '/healthz') {
  await bot.printed('Serving /healthz');
  const response = await fetch(`http://127.0.0.1:${/"port":(\d+)/.exec(bot.stdout)[1]}${path}`);
  return { status: response.status, ...(response.status === 404 ? {} : await response.json()) };
}
