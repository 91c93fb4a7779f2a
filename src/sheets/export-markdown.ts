import { capitalize } from '../common/text.ts';
import type { Entry } from '../encounter/action.ts';
import { factsOf } from '../encounter/facts.ts';
import type { Veil } from '../encounter/secrets.ts';
import { everyone, type Combatant } from '../encounter/state.ts';
import { episodeOf } from '../encounter/story.ts';
import { ammoText, conditionTexts, weaponText } from '../encounter/wording.ts';
import { sealOf } from './verify.ts';
import { compressed, plain, stemOf, volumesOf, type File, type Pages } from './volumes.ts';

/** For CommonMark and its GitHub flavor, which differ from Discord's markdown in HTML, entities and lists. */
const escape = (text: string): string =>
  text.replace(/[\\*_~|`[\]<>&@$]|#(?!\d)|:(?=\/\/)|(?<=\bwww)\.|^[-+=]|(?<=^\d+)[.)]/g, '\\$&');

const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${escape(line)}`).join('\n');

const paragraphs = (...texts: readonly string[]): string => texts.filter(Boolean).join('\n\n');

/** Tells each entry in turn, with a heading wherever a day begins. */
function narrator(veil: Veil): (entry: Entry) => string {
  let lastDay = '';
  return (entry) => {
    const { headline, details } = episodeOf(veil, entry);
    const [day = '', time = ''] = new Date(entry.at).toISOString().split('T');
    const heading = day === lastDay ? '' : `### ${day} (UTC)`;
    lastDay = day;
    const told = entry.undone ? `~~${escape(headline)}~~ (undone)` : `**${escape(headline)}**`;
    const by = `*${escape(veil.participant(entry.by))}, ${time.slice(0, 5)}*`;
    return paragraphs(heading, `#${entry.number} ${told} · ${by}`, bullets(details));
  };
}

function portrait(veil: Veil, combatant: Combatant): string {
  const { sheet, health, pools } = veil.standing(combatant);
  const tracked = veil.encounter.charter.rules === 'd100' ? Object.values(sheet.weapons) : [];
  const lists = {
    'Hit points left': pools?.map(({ name, left, most }) => `${name.toLowerCase()} ${left}/${most}`) ?? [],
    Ammunition: tracked.map(ammoText),
    Conditions: conditionTexts(sheet),
  };
  const lines = Object.entries(lists).flatMap(([label, items]) =>
    items.length > 0 ? `${label}: ${items.join(', ')}` : [],
  );
  return paragraphs(
    `### ${escape(sheet.name)}: ${health}`,
    bullets([...veil.sayAll(factsOf(combatant)), ...lines]),
  );
}

function epilogue(veil: Veil): string {
  const { charter, state } = veil.encounter;
  const { commitment, secret } = sealOf(veil.encounter);
  const cast = everyone(state).map((one) => portrait(veil, one));
  const weapons = Object.values(state.arsenal).map((one) => `${one.name}: ${capitalize(weaponText(one))}`);
  return paragraphs(
    ...(cast.length > 0 ? [charter.ended ? '## How it ended' : '## How it stands', ...cast] : []),
    ...(weapons.length > 0 ? ['## The encounter’s own weapons', bullets(weapons)] : []),
    '## Fair dice',
    `- Commitment: \`${commitment}\`\n- Secret: ${secret === null ? 'revealed when the encounter ends' : `\`${secret}\``}`,
    'The JSON export holds every die, and `strayshot verify` checks it.',
  );
}

/** The story, then the sheets. A story too long for one file comes compressed, in parts. */
export async function exportMarkdown(veil: Veil, pages: Pages): Promise<File[]> {
  const stem = stemOf(veil.encounter);
  const title = `# ${escape(veil.encounter.charter.name)}`;
  const parts: File[] = [];
  for await (const { texts, whole } of volumesOf(pages, narrator(veil))) {
    const story = texts.join('\n\n');
    if (whole) return [plain(`${stem}.md`, `${paragraphs(title, '## The fight', story, epilogue(veil))}\n`)];
    const part = parts.length + 1;
    parts.push(
      await compressed(`${stem}-part-${part}.md`, `${paragraphs(`${title}, part ${part}`, story)}\n`),
    );
  }
  return [plain(`${stem}.md`, `${paragraphs(title, epilogue(veil))}\n`), ...parts];
}
