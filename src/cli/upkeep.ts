import { refuse, refused, type Result } from '../common/refusal.ts';
import { count, tidy } from '../common/text.ts';
import { openStore, type Store } from '../store/store.ts';
import { createLogger } from './log.ts';
import { DISCORD_ID, readSettings } from './settings.ts';

/** A new database would be an empty backup, or a user forgotten in the wrong place, so none is made. */
async function withStore(work: (store: Store) => Promise<Result<void>>): Promise<Result<void>> {
  const settings = readSettings(process.env);
  if (refused(settings)) return settings;
  const store = await openStore(settings.DATABASE_URL, createLogger(settings), { create: false });
  return refused(store) ? store : work(store).finally(() => store.close());
}

export const backup = (file: string): Promise<Result<void>> =>
  withStore(async (store) => {
    const copied = await store.backup(file);
    return refused(copied) ? copied : console.log(`Saved a copy of the database as ${tidy(file)}.`);
  });

export async function forget(typed: string): Promise<Result<void>> {
  const id = typed.trim().replace(/^<@!?(\d+)>$/, '$1');
  if (!DISCORD_ID.test(id))
    return refuse(
      'Give the id of a user or a server, such as 123456789012345678. Discord’s Developer Mode adds Copy ID to their menus.',
    );
  return withStore((store) =>
    store.forget(id).then(
      ({ participants, encounters }) => console.log(account(id, participants, encounters)),
      (error: Error) => refuse(`Could not finish: ${tidy(error.message)}. Run this again to complete it.`),
    ),
  );
}

function account(id: string, participants: number, encounters: number): string {
  if (participants + encounters === 0) return `Nothing is held on ${id}.`;
  if (participants === 0) return `Erased ${count(encounters, 'encounter')} of the server ${id}.`;
  const solo = encounters > 0 ? `, and erased ${encounters} that they had to themselves` : '';
  return `Removed the user ${id} from ${count(participants, 'encounter')}${solo}.`;
}
