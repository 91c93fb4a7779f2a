import {
  type ColumnDefinitionBuilder,
  type Compilable,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
} from 'kysely';
import { type Result, refuse, refused } from '../common/refusal.ts';
import type { Database, Run } from './database.ts';
import { plain } from './query.ts';

/** Part names, part values, entry bodies and people's names are JSON, which keeps any string intact. */
export interface Tables {
  /** One row. */
  strayshot: { format: number; commits: number };
  /** A channel's highest `key` is its newest. One without an `id` is erased, and waits to be swept away. */
  encounters: {
    key: number;
    idDigest: string | null;
    channelDigest: string | null;
    guildDigest: string | null;
    id: string | null;
    version: number;
    length: number;
  };
  participants: {
    encounter: number;
    id: number;
    userDigest: string | null;
    userId: string | null;
    name: string | null;
  };
  /** `since` is the entry that added the part and `place` its place there: together they keep the order. */
  parts: { encounter: number; nameDigest: string; name: string; since: number; place: number; value: string };
  entries: {
    encounter: number;
    number: number;
    action: number;
    interactionDigest: string;
    interactionId: string;
    at: number;
    by: number;
    undone: 0 | 1;
    messageId: string | null;
    body: string;
  };
}

/** Writes SQL and runs none: kysely's own drivers would prepare each statement anew every time. */
export const db = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (kysely) => new PostgresIntrospector(kysely),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
});

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Column = (column) => column.notNull();

/** In each table, all that must be erasable stands after `padding`: see sqlite.ts. */
const firstFormat = (padding: Column): Compilable[] => [
  db.schema
    .createTable('strayshot')
    .addColumn('format', 'integer', required)
    .addColumn('commits', 'bigint', required),
  db.insertInto('strayshot').values((eb) => ({ format: eb.lit(0), commits: eb.lit(0) })),
  db.schema
    .createTable('encounters')
    .addColumn('key', 'integer', (column) => column.primaryKey())
    .addColumn('version', 'integer', required)
    .addColumn('length', 'integer', required)
    .addColumn('idDigest', 'text', (column) => column.unique())
    .addColumn('channelDigest', 'text')
    .addColumn('guildDigest', 'text')
    .addColumn('padding', 'bytea', padding)
    .addColumn('id', 'text'),
  db.schema.createIndex('encounters_by_guild').on('encounters').column('guildDigest'),
  db.schema.createIndex('encounters_by_channel').on('encounters').columns(['channelDigest', 'key']),
  db.schema
    .createTable('participants')
    .addColumn('encounter', 'integer', required)
    .addColumn('id', 'integer', required)
    .addColumn('userDigest', 'text')
    .addColumn('padding', 'bytea', padding)
    .addColumn('userId', 'text')
    .addColumn('name', 'text')
    .addPrimaryKeyConstraint('participants_key', ['encounter', 'id']),
  db.schema.createIndex('participants_by_user').on('participants').column('userDigest'),
  db.schema
    .createTable('parts')
    .addColumn('encounter', 'integer', required)
    .addColumn('since', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('nameDigest', 'text', required)
    .addColumn('padding', 'bytea', padding)
    .addColumn('name', 'text', required)
    .addColumn('value', 'text', required)
    .addPrimaryKeyConstraint('parts_key', ['encounter', 'nameDigest']),
  db.schema
    .createTable('entries')
    .addColumn('encounter', 'integer', required)
    .addColumn('number', 'integer', required)
    .addColumn('action', 'integer', required)
    .addColumn('by', 'integer', required)
    .addColumn('undone', 'integer', required)
    .addColumn('interactionDigest', 'text', required)
    .addColumn('padding', 'bytea', padding)
    .addColumn('interactionId', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('messageId', 'text')
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('entries_key', ['encounter', 'number'])
    .addUniqueConstraint('entries_by_interaction', ['interactionDigest', 'encounter']),
  db.schema.createIndex('entries_by_action').on('entries').columns(['action', 'encounter']),
];

/** Each step leads to the next format. Add steps; never change one that has been released. */
const MIGRATIONS = [firstFormat];
const FORMAT = MIGRATIONS.length;

export const NOT_OURS = refuse(
  'DATABASE_URL holds something other than a Strayshot database. Point it at a new or empty one.',
);

async function formatOf(database: Database, run: Run): Promise<Result<number>> {
  const tables = await run(database.tables);
  if (tables.length === 0) return 0;
  if (!tables.some(({ name }) => name === 'strayshot')) return NOT_OURS;
  const [row] = await run(plain<{ format?: unknown }>('select * from strayshot'));
  if (typeof row?.format !== 'number') return NOT_OURS;
  if (row.format <= FORMAT) return row.format;
  return refuse(
    `The database is from a newer Strayshot (format ${row.format}; this one reads ${FORMAT}). Upgrade Strayshot to use it.`,
  );
}

/** The database's format, or why it must be left alone. Writes nothing. */
export const inspect = (database: Database): Promise<Result<number>> =>
  database.read((run) => formatOf(database, run));

export async function migrate(database: Database, create = true): Promise<Result<number>> {
  const found = await inspect(database);
  if (refused(found) || found === FORMAT) return found;
  if (found === 0 && !create)
    return refuse('The database of DATABASE_URL is empty: the bot has never used it.');
  return database.write(async (run) => {
    // Another process may have got there while this one waited for its turn.
    const format = await formatOf(database, run);
    if (refused(format)) return format;
    const padding: Column = (column) => column.defaultTo(sql.raw(database.padding));
    for (const step of MIGRATIONS.slice(format).flatMap((steps) => steps(padding))) {
      await run(plain(step.compile().sql));
    }
    await run(plain(`update strayshot set format = ${FORMAT}`));
    return FORMAT;
  });
}
