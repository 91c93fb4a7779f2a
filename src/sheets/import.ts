import { refuse, refused, type Result } from '../common/refusal.ts';
import type { Source } from '../encounter/actions/import.ts';
import { isExport } from './format.ts';
import { creaturesIn, readCreatures } from './generator.ts';
import { parseJson } from './json.ts';
import { ACCEPTED } from './limits.ts';
import { readSheets } from './reimport.ts';
import { readRoster } from './roster.ts';
import type { Columns } from './table.ts';
import { openOffThread } from './thread.ts';

/** Reads any file that can be imported. `columns` are those of a roster. */
export async function readSource(bytes: Uint8Array, columns: Columns): Promise<Result<Source>> {
  const contents = await openOffThread(bytes);
  if (refused(contents)) return contents;
  if ('tables' in contents) return readRoster(contents.tables, columns);
  const json = parseJson(contents.json);
  if (refused(json)) return json;
  if (isExport(json)) return readSheets(json);
  const creatures = creaturesIn(json);
  return creatures ? readCreatures(creatures) : refuse(`I find no combatants in that JSON. ${ACCEPTED}`);
}
