import type { Commit, Receipt, Saved, StoredEntry } from '../encounter/journal.ts';
import type { Run } from './database.ts';
import * as queries from './queries.ts';
import type { Query } from './query.ts';

const HIGHEST_NUMBER = 2 ** 31 - 1;

/** JSON.parse quotes the text in its error, and the text may hold a dice secret. */
function parse<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error('The database holds a damaged record.');
  }
}

export async function load(run: Run, channelId: string, back: number): Promise<Saved | null> {
  const [encounter] = await run(queries.newest({ channelId, back }));
  if (!encounter) return null;
  const [people, parts] = await Promise.all([
    run(queries.participants(encounter)),
    run(queries.parts(encounter)),
  ]);
  return {
    id: encounter.id,
    version: encounter.version,
    length: encounter.length,
    participants: people.map(({ id, userId, name }) => ({ id, userId, name: name && parse<string>(name) })),
    parts: new Map(parts.map(({ name, value }) => [parse<string>(name), parse(value)])),
  };
}

export async function entries<Body>(
  run: Run,
  id: string,
  from: number,
  to: number,
): Promise<StoredEntry<Body>[]> {
  const rows = await run(queries.entries({ id, from: storable(from), to: storable(to) }));
  return rows.map((row) => ({ ...row, at: Number(row.at), body: parse(row.body), undone: row.undone === 1 }));
}

const storable = (number: number): number => Math.min(Math.max(number, 0), HIGHEST_NUMBER);

export async function save(run: Run, commit: Commit<unknown>, earlier?: Receipt): Promise<Receipt> {
  const { encounterId: id, channelId, guildId, basis, entry } = commit;
  const [[twin], [head]] = await Promise.all([
    run(queries.entryFor({ id, interactionId: entry.interactionId })),
    run(queries.newest({ channelId, back: 0 })),
  ]);
  if (twin) {
    const ours = earlier === 'saved' && twin.number === entry.number && Number(twin.at) === entry.at;
    return ours ? 'saved' : 'repeat';
  }
  if (head?.id !== basis?.id || head?.version !== basis?.version) return 'stale';

  const [encounter] = head?.id === id ? [head] : await run(queries.start({ id, channelId, guildId }));
  if (encounter?.length !== entry.number - 1) throw new Error('Entries must be numbered without gaps.');
  await Promise.all([...changes(encounter, commit)].map(run));
  return 'saved';
}

function* changes(
  { key, version }: { key: number; version: number },
  commit: Commit<unknown>,
): Generator<Query> {
  const { entry, undoes } = commit;
  yield queries.countCommit({});
  yield queries.advance({ key, version: version + 1, length: entry.number });
  if (undoes !== undefined) yield queries.undo({ key, action: undoes });
  yield queries.addEntry({ ...entry, encounter: key, body: JSON.stringify(entry.body) });
  for (const { id, userId, name } of commit.participants) {
    yield queries.putParticipant({ encounter: key, id, userId, name: name && JSON.stringify(name) });
  }
  for (const [place, [part, value]] of [...commit.parts].entries()) {
    const name = JSON.stringify(part);
    yield value === undefined
      ? queries.removePart({ key, name })
      : queries.putPart({ encounter: key, name, since: entry.number, place, value: JSON.stringify(value) });
  }
}
