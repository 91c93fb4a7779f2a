import { type Expression, sql } from 'kysely';
import type { NewEntry, Participant } from '../encounter/journal.ts';
import { digest, prepare } from './query.ts';
import { db, type Tables } from './schema.ts';

type Key = { key: number };
type Of = { encounter: number };
type Id = { id: string };

const keyOf = (id: string): Expression<number> =>
  db.selectFrom('encounters').select('key').where('idDigest', '=', digest(id)).$asScalar();

export const commits = prepare(() => db.selectFrom('strayshot').select('commits'));

export const countCommit = prepare(() =>
  db.updateTable('strayshot').set((eb) => ({ commits: eb('commits', '+', 1) })),
);

export const newest = prepare(({ channelId, back }: { channelId: string; back: number }) =>
  db
    .selectFrom('encounters')
    .select(['key', 'id', 'version', 'length'])
    .where('channelDigest', '=', digest(channelId))
    .orderBy('key', 'desc')
    .limit(sql.lit(1))
    .offset(back)
    .$narrowType<Id>(),
);

export const versionOf = prepare(({ id }: Id) =>
  db.selectFrom('encounters').select('version').where('idDigest', '=', digest(id)),
);

export const start = prepare(
  ({ id, channelId, guildId }: Id & { channelId: string; guildId: string | null }) =>
    db
      .insertInto('encounters')
      .values({
        key: db.selectFrom('encounters').select(sql<number>`coalesce(max("key"), 0) + 1`.as('next')),
        idDigest: digest(id),
        channelDigest: digest(channelId),
        id,
        guildDigest: digest(guildId),
        version: 0,
        length: 0,
      })
      .returning(['key', 'version', 'length']),
);

export const advance = prepare(({ key, version, length }: Key & { version: number; length: number }) =>
  db.updateTable('encounters').set({ version, length }).where('key', '=', key),
);

export const participants = prepare(({ key }: Key) =>
  db.selectFrom('participants').select(['id', 'userId', 'name']).where('encounter', '=', key).orderBy('id'),
);

export const putParticipant = prepare(({ encounter, id, userId, name }: Participant & Of) =>
  db
    .insertInto('participants')
    .values({ encounter, id, userDigest: digest(userId), userId, name })
    .onConflict((conflict) =>
      conflict.columns(['encounter', 'id']).doUpdateSet({ userDigest: digest(userId), userId, name }),
    ),
);

export const parts = prepare(({ key }: Key) =>
  db
    .selectFrom('parts')
    .select(['name', 'value'])
    .where('encounter', '=', key)
    .orderBy('since')
    .orderBy('place'),
);

export const putPart = prepare(
  ({ encounter, name, since, place, value }: Omit<Tables['parts'], 'nameDigest'>) =>
    db
      .insertInto('parts')
      .values({ encounter, nameDigest: digest(name), name, since, place, value })
      .onConflict((conflict) =>
        conflict
          .columns(['encounter', 'nameDigest'])
          .doUpdateSet((eb) => ({ value: eb.ref('excluded.value') })),
      ),
);

export const removePart = prepare(({ key, name }: Key & { name: string }) =>
  db.deleteFrom('parts').where('encounter', '=', key).where('nameDigest', '=', digest(name)),
);

export const entries = prepare(({ id, from, to }: Id & { from: number; to: number }) =>
  db
    .selectFrom('entries')
    .select(['number', 'action', 'interactionId', 'at', 'by', 'body', 'undone', 'messageId'])
    .where('encounter', '=', keyOf(id))
    .where((eb) => eb.between('number', from, to))
    .orderBy('number'),
);

export const entryFor = prepare(({ id, interactionId }: Id & { interactionId: string }) =>
  db
    .selectFrom('entries')
    .select(['number', 'at'])
    .where('encounter', '=', keyOf(id))
    .where('interactionDigest', '=', digest(interactionId)),
);

export const addEntry = prepare(
  ({ encounter, number, action, interactionId, at, by, body }: NewEntry<string> & Of) =>
    db.insertInto('entries').values({
      encounter,
      number,
      action,
      interactionId,
      at,
      by,
      body,
      undone: 0,
      interactionDigest: digest(interactionId),
    }),
);

export const undo = prepare(({ key, action }: Key & { action: number }) =>
  db.updateTable('entries').set({ undone: 1 }).where('encounter', '=', key).where('action', '=', action),
);

export const link = prepare(({ id, number, messageId }: Id & { number: number; messageId: string }) =>
  db
    .updateTable('entries')
    .set({ messageId })
    .where('encounter', '=', keyOf(id))
    .where('number', '=', number),
);

const hide = db
  .updateTable('encounters')
  .set({ idDigest: null, channelDigest: null, guildDigest: null, id: null })
  .returning('key');

export const hideEncounter = prepare(({ id }: Id) => hide.where('idDigest', '=', digest(id)));

export const hideServer = prepare(({ id }: Id) => hide.where('guildDigest', '=', digest(id)));

const joinedBy = (userId: string) =>
  db.selectFrom('participants').select('encounter').where('userDigest', '=', digest(userId));

export const hideSoloGames = prepare(({ id }: Id) =>
  hide
    .where('guildDigest', 'is', null)
    .where('key', 'in', joinedBy(id))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('participants')
            .select('encounter')
            .whereRef('encounter', '=', 'key')
            .where('userDigest', 'is distinct from', digest(id)),
        ),
      ),
    ),
);

export const outdateGamesOf = prepare(({ id }: Id) =>
  db
    .updateTable('encounters')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('key', 'in', joinedBy(id)),
);

export const blankUser = prepare(({ id }: Id) =>
  db
    .updateTable('participants')
    .set({ userDigest: null, userId: null, name: null })
    .where('userDigest', '=', digest(id))
    .returning('id'),
);

export const nextHidden = prepare(() =>
  db
    .selectFrom('encounters')
    .select(['key', 'version', 'length'])
    .where('idDigest', 'is', null)
    .limit(sql.lit(1)),
);

export const dropEntriesAfter = prepare(({ key, length }: Key & { length: number }) =>
  db.deleteFrom('entries').where('encounter', '=', key).where('number', '>', length),
);

export const dropRest = [
  prepare(({ key }: Key) => db.deleteFrom('parts').where('encounter', '=', key)),
  prepare(({ key }: Key) => db.deleteFrom('participants').where('encounter', '=', key)),
  prepare(({ key }: Key) => db.deleteFrom('encounters').where('key', '=', key)),
];
