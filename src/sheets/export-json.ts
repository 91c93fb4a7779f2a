import type { Entry } from '../encounter/action.ts';
import type { Veil } from '../encounter/secrets.ts';
import { everyone, participantWith, type Combatant } from '../encounter/state.ts';
import { episodeOf } from '../encounter/story.ts';
import { distinct } from '../rules/conditions.ts';
import { HEADING } from './heading.ts';
import { FILE_LIMITS } from './limits.ts';
import { sealOf, throwsOf } from './verify.ts';
import { compressed, plain, stemOf, volumesOf, type File, type Pages } from './volumes.ts';

function recordOf(veil: Veil, combatant: Combatant): object {
  const { sheet, health } = veil.standing(combatant);
  const { id: _, distances: __, lastTarget: ___, player, body, weapons, lastWeapon, ...rest } = sheet;
  const { userId, name } = participantWith(veil.encounter, player) ?? {};
  const redacted = veil.hides(combatant) || undefined;
  return {
    ...rest,
    player: userId ? { id: userId, name: name ?? '' } : null,
    redacted,
    health,
    body: redacted && typeof body === 'object' ? body.map((location) => ({ ...location, hp: null })) : body,
    weapons: Object.values(weapons),
    lastWeapon: weapons[lastWeapon ?? '']?.name,
    conditions: distinct(sheet),
  };
}

function entryRecord(veil: Veil, forGm: boolean, entry: Entry): object {
  const { action, at, by, undone, body } = entry;
  const { encounter } = veil;
  const { number, ...throws } = throwsOf(encounter, entry);
  // Even how many dice made someone's hit points says too much.
  const withheld = body.secretDice && !forGm && !encounter.charter.ended && body.draws.length > 0;
  return {
    number,
    action,
    at: new Date(at),
    by: veil.participant(by),
    undone,
    ...episodeOf(veil, entry),
    ...throws,
    ...(withheld && { draws: [], withheld }),
  };
}

/** One item a line. */
const listed = (items: readonly string[]): string =>
  items.length === 0 ? '[]' : `[\n${items.join(',\n')}\n]`;

function documentOf(veil: Veil, log: readonly string[], logFiles?: readonly string[]): string {
  const { charter, state } = veil.encounter;
  const { name, rules, ended } = charter;
  const { settings, turn, arsenal, combatants } = veil.state();
  const up = turn && { round: turn.round, up: combatants[turn.up]?.name };
  const head = { ...HEADING, name, rules, ended, settings, turn: up, dice: sealOf(veil.encounter), logFiles };
  const lists = {
    weapons: Object.values(arsenal).map((weapon) => JSON.stringify(weapon)),
    combatants: everyone(state).map((one) => JSON.stringify(recordOf(veil, one))),
    log,
  };
  const fields = [
    ...Object.entries(head).flatMap(([key, value]) =>
      value === undefined ? [] : `"${key}": ${JSON.stringify(value)}`,
    ),
    ...Object.entries(lists).map(([key, items]) => `"${key}": ${listed(items)}`),
  ];
  return `{\n${fields.join(',\n')}\n}\n`;
}

/** One file, unless that would be too large to import again: then the log follows in files of its own. */
export async function exportJson(veil: Veil, forGm: boolean, pages: Pages): Promise<File[]> {
  const { encounter } = veil;
  const stem = stemOf(encounter);
  const logs: File[] = [];
  const write = (entry: Entry): string => JSON.stringify(entryRecord(veil, forGm, entry));
  for await (const { texts, whole } of volumesOf(pages, write)) {
    const single = whole ? plain(`${stem}.json`, documentOf(veil, texts)) : undefined;
    if (single && single.bytes.length <= FILE_LIMITS.upload) return [single];
    // The export finds these by name, so those of another export must not share it.
    const name = `${stem}-${encounter.id}-${encounter.length}-log-${logs.length + 1}.json`;
    logs.push(await compressed(name, listed(texts)));
  }
  const names = logs.map(({ name }) => name);
  return [plain(`${stem}.json`, documentOf(veil, [], names)), ...logs];
}
