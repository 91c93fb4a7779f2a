import { bold, small, toReply, type Card } from '../../src/cards/card.ts';
import { eventReply } from '../../src/cards/event.ts';
import { escape } from '../../src/chat/markdown.ts';
import { readOption } from '../../src/chat/options.ts';
import type { Upload } from '../../src/chat/request.ts';
import { refuse, refused, type Result } from '../../src/common/refusal.ts';
import { count } from '../../src/common/text.ts';
import {
  barredFromImporting,
  importSheets,
  type Imported,
  type Source,
} from '../../src/encounter/actions/import.ts';
import type { Combatant } from '../../src/encounter/state.ts';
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

const MOST_SHOWN = 15;

async function sourceIn(file: Upload): Promise<Result<Source>> {
  if (file.size > FILE_LIMITS.upload)
    return refuse('That file is over 2 MB, which is the limit for an import.');
  const bytes = await file.read().catch(() => refuse('I could not fetch that file. Please attach it again.'));
  if (refused(bytes)) return bytes;
  const { readSource } = await import('../../src/sheets/import.ts');
  return readSource(bytes, COLUMNS);
}

function glance({ name, team, secret, weapons, skill, shield, hp, ac }: Combatant): string[] {
  const facts = [
    team,
    ...Object.values(weapons)
      .slice(0, 3)
      .map((held) => [held.name, held.skill ?? skill].filter(Boolean).join(' ')),
    shield?.name,
    hp !== undefined && `${hp} hp`,
    ac !== undefined && `AC ${ac}`,
  ];
  return [`${bold(name)}${secret ? ' 🔒' : ''}`, small(escape(facts.filter(Boolean).join(' · ')))];
}

function receiptCard({ joined, notes }: Imported): Card {
  return {
    title: `Imported ${count(joined.length, 'combatant')}`,
    lines: [
      ...joined.slice(0, MOST_SHOWN).flatMap(glance),
      joined.length > MOST_SHOWN && `and ${joined.length - MOST_SHOWN} more`,
    ],
    sections: [{ name: 'Not carried over, or changed', lines: notes.map((note) => `- ${escape(note)}`) }],
    footer: [
      joined.some(({ secret }) => secret) && '🔒 Players do not see their numbers',
      '/combatant show gives a whole sheet. /undo takes the import back',
    ],
    private: true,
    data: { imported: joined.map(({ name }) => name), notes },
  };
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
    let imported: Result<Imported> = refuse('Nothing was imported.');
    const done = await encounters.act(request, (scene) => (imported = importSheets(scene, source, terms)));
    if (refused(done)) return done;
    if (refused(imported)) return imported;
    return { ...toReply(receiptCard(imported)), followUp: eventReply(done).followUp };
  },
});
