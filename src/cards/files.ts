import { escape } from '../chat/markdown.ts';
import { count } from '../common/text.ts';
import type { Imported } from '../encounter/actions/import.ts';
import { everyone, type Combatant, type Encounter } from '../encounter/state.ts';
import { bold, small, type Card } from './card.ts';

const MOST_SHOWN = 15;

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

export function receiptCard({ joined, notes }: Imported): Card {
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

export function exportCard(
  { charter, state, length }: Encounter,
  gm: boolean,
  json: boolean,
  files: number,
): Card {
  const secrets = gm
    ? '⚠️ It holds the secret numbers. A player’s own export leaves them out.'
    : 'The numbers of secret combatants are left out.';
  const check = charter.ended
    ? '`strayshot verify FILE` checks its dice.'
    : 'Its dice can be checked in one made after the end.';
  return {
    title: `Export of ${charter.name}`,
    lines: [
      `${count(everyone(state).length, 'sheet')} and the log, #1 to #${length}.`,
      charter.secrets.length > 0 && secrets,
      files > 1 &&
        'The log is long, so it follows compressed. Keep the files in one folder, under these names.',
      json && small(`\`/encounter import\` takes the .json file. ${check}`),
    ],
  };
}
