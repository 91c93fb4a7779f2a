import { toReply } from '../../src/cards/card.ts';
import { eventReply } from '../../src/cards/event.ts';
import { receiptCard } from '../../src/cards/files.ts';
import { readOption } from '../../src/chat/options.ts';
import type { Upload } from '../../src/chat/request.ts';
import { refuse, refused, type Result } from '../../src/common/refusal.ts';
import { barredFromImporting, importSheets, type Source } from '../../src/encounter/actions/import.ts';
import { FILE_LIMITS } from '../../src/sheets/limits.ts';
import type { Columns } from '../../src/sheets/table.ts';
import { command } from '../support/context.ts';
import { COUNT, RECRUIT_OPTIONS, SHEET_OPTIONS } from '../support/sheet-options.ts';

const COLUMNS: Columns = Object.fromEntries(
  Object.entries(RECRUIT_OPTIONS).map(([name, option]) => [
    name,
    (text: string) => readOption(name, option, text),
  ]),
);

async function sourceIn(file: Upload): Promise<Result<Source>> {
  if (file.size > FILE_LIMITS.upload)
    return refuse('That file is over 2 MB, which is the limit for an import.');
  const bytes = await file.read().catch(() => refuse('I could not fetch that file. Please attach it again.'));
  if (refused(bytes)) return bytes;
  const { readSource } = await import('../../src/sheets/import.ts');
  return readSource(bytes, COLUMNS);
}

export const importFile = command({
  name: 'encounter import',
  description: 'GMs: add everyone in a roster (CSV, xlsx), an Encounter Generator file or an export',
  options: {
    file: { type: 'file', required: true, description: 'CSV, xlsx or JSON, up to 2 MB' },
    team: { ...SHEET_OPTIONS.team, description: 'Put them all on this team' },
    secret: {
      type: 'boolean',
      description: 'Hide their numbers. Default: true, but not for players’ characters',
    },
    count: { ...COUNT, description: 'How many of each' },
  },
  examples: ['/encounter import file:examples/roster.csv'],
  async run({ file, ...terms }, request, { encounters }) {
    const before = await encounters.look(request);
    const source = refused(before) ? before : (barredFromImporting(before) ?? (await sourceIn(file)));
    if (refused(source)) return source;
    const done = await encounters.act(request, (scene) => importSheets(scene, source, terms));
    return refused(done)
      ? done
      : { ...toReply(receiptCard(done.outcome)), followUp: eventReply(done).followUp };
  },
});
