import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { openGame } from '../support/game.ts';

/** A game with an encounter running, and ways to move files in and out of it. */
export async function openEncounter(start = '') {
  const game = await openGame();
  await game.play(`/encounter start ${start}`);
  let saved = 0;

  function save(content) {
    const path = join(game.folder, `upload-${++saved}`);
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(path, isRaw ? content : JSON.stringify(content));
    return path;
  }

  async function exportedText(options = '') {
    const { files } = await game.play(`/encounter export ${options}`);
    return readFileSync(join(game.folder, files[0]), 'utf8');
  }

  const exported = async () => JSON.parse(await exportedText());
  return {
    ...game,
    save,
    exported,
    exportedText,
    sheets: async () => (await exported()).combatants,
    bring: (content, options = '') => game.play(`/encounter import file:${save(content)} ${options}`),
    turnAway: (content, options = '') => game.refusal(`/encounter import file:${save(content)} ${options}`),
  };
}

function cellXml(value, address) {
  if (value === null) return '';
  if (typeof value === 'string') return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${address}" t="${typeof value === 'boolean' ? 'b' : 'n'}"><v>${Number(value)}</v></c>`;
}

function rowXml(cells, index) {
  const xml = cells.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`));
  return cells.length === 0 ? '' : `<row r="${index + 1}">${xml.join('')}</row>`;
}

/** An xlsx file. Each sheet is a list of rows, or the XML of its rows. */
export function workbook(sheets: Record<string, any[][] | string>) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  for (const [n, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    parts[`xl/worksheets/sheet${n}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

export const locations = (...parts) => parts.map(([name, range, hp, ap = 0]) => ({ name, range, hp, ap }));

export const BOW = {
  name: 'Long bow',
  type: 'ranged',
  damage: '1d8',
  size: 'H',
  range: '15/125/250',
  add_damage_modifier: true,
  effects: 'Impale',
  ap: 4,
};

/** A creature in the generator's shape. */
export const creature = (changes = {}) => ({
  name: 'Marsh Warden',
  stats: [{ STR: 12 }, { CON: 12 }, { SIZ: 13 }, { DEX: 14 }],
  skills: [{ Endurance: 61 }, { Evade: 47 }, { Stealth: 80 }, { Willpower: 39 }],
  hit_locations: locations(
    ['Right leg', '01-03', 5, 1],
    ['Left leg', '04-06', 5, 1],
    ['abdomen', '07-09', 6, 2],
    ['Chest', '10-12', 7, 2],
    ['Right Arm', '13-15', 4],
    ['LEFT ARM', '16-18', 4],
    ['Head', '19-20', 5, 3],
  ),
  combat_styles: [
    {
      name: 'Line',
      value: 53,
      weapons: [
        { name: 'Mace', type: '1h-melee', damage: '1d8', size: 'M', range: null },
        { name: 'Reed Shield', type: 'shield', size: 'L', ap: 3, effects: "Bash, Passive Block 3 loc's" },
      ],
    },
    { name: 'Hunter', value: 77, weapons: [BOW] },
  ],
  attributes: { damage_modifier: '-1d2', strike_rank: '11(13-2)' },
  ...changes,
});
