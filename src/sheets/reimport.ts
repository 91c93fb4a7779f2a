import { z } from 'zod';
import { each, given, refuse, refused, type Result } from '../common/refusal.ts';
import { clip, series } from '../common/text.ts';
import type { Person, Scene } from '../encounter/action.ts';
import { applyFields } from '../encounter/actions/fields.ts';
import type { Source } from '../encounter/actions/import.ts';
import { unbound } from '../encounter/actions/lifecycle.ts';
import { recruit } from '../encounter/actions/muster.ts';
import { keyFor } from '../encounter/lookup.ts';
import { LIMITS, type Combatant } from '../encounter/state.ts';
import { carriedOver } from '../rules/conditions.ts';
import { BODY_PLANS, bodyOf } from '../rules/d100/body.ts';
import { RULE_SETS } from '../rules/sheet.ts';
import { readExport } from './format.ts';
import { listOf } from './json.ts';
import { isDiscordId, peopleIn } from './players.ts';
import { SheetRecord, WeaponRecord } from './record.ts';

const Export = z.object({
  rules: z.enum(RULE_SETS),
  weapons: listOf(WeaponRecord, LIMITS.weapons),
  combatants: listOf(SheetRecord, LIMITS.combatants),
});

/** A file renames nobody, and brings no user of the terminal onto Discord. */
function playerOf(scene: Scene, { id, name }: Person): Person | undefined {
  const people = peopleIn(scene);
  const reachable = isDiscordId(id) || !people.some((person) => isDiscordId(person.id));
  return people.find((person) => person.id === id) ?? (reachable ? { id, name: clip(name, 80) } : undefined);
}

/** Hit points that were withheld take the rules' default, as on any sheet that does not state them. */
function bodyFrom({ body, siz }: SheetRecord): Combatant['body'] {
  if (typeof body !== 'object') return body;
  const usual = BODY_PLANS.flatMap((plan) => bodyOf({ body: plan, siz }));
  return body.map(({ name, upTo, hp }) => ({
    name,
    upTo,
    hp: hp ?? (usual.find((location) => location.name === name) ?? usual[0])?.hp ?? 1,
  }));
}

function restore(scene: Scene, record: SheetRecord, melee: number | undefined): Result<Combatant> {
  const { player, team, damageModifier, weapons, conditions, lastWeapon, redacted: _, ...plain } = record;
  const sheet: Combatant = {
    ...recruit(record.name, null),
    ...plain,
    melee,
    body: bodyFrom(record),
    weapons: Object.fromEntries(weapons.map((held) => [keyFor(held.name), held])),
    lastWeapon: given(weapons.find(({ name }) => name === lastWeapon)?.name, keyFor),
    conditions: carriedOver(conditions),
  };
  const fields = {
    team,
    'damage-modifier': damageModifier,
    player: player ? playerOf(scene, player) : undefined,
  };
  const restored = applyFields(scene, sheet, fields);
  return refused(restored) ? refuse(`In the export, ${record.name}, ${restored.reason}`) : restored;
}

function notesOn(scene: Scene, records: readonly SheetRecord[]): string[] {
  const redacted = records.filter((record) => record.redacted).map(({ name }) => name);
  return [
    ...(redacted.length > 0
      ? [
          `This is a player’s export. Skills, armor, hit points and wounds are unknown for ${series(redacted)}`,
        ]
      : []),
    ...records.flatMap(({ name, player }) =>
      player && !playerOf(scene, player)
        ? `${name}: ${player.name} is no Discord user, so the GMs run it`
        : [],
    ),
    'The log, settings, whose turn it was, waiting shots and typed distances stay behind',
  ];
}

/** The sheets and weapons of our own export. */
export function readSheets(json: unknown): Result<Source> {
  const file = readExport(Export, json);
  if (refused(file)) return file;
  const { rules, weapons, combatants } = file;
  return (scene, { secret, count = 1 }) => {
    if (rules !== scene.rules) {
      return refuse(
        `That export uses the ${rules} rules, and this encounter ${scene.rules}. Import it into one that fits:`,
        `/encounter start rules:${rules}`,
      );
    }
    // Other melees are numbered by their action. Below zero and by an id that is never reused, these meet none.
    const renumbered = (melee: number): number =>
      -(scene.encounter.charter.lastId + 1 + combatants.findIndex((one) => one.melee === melee));
    const sheets = each(combatants, (record) =>
      restore(scene, { ...record, secret: secret ?? record.secret }, given(record.melee, renumbered)),
    );
    if (refused(sheets)) return sheets;
    return {
      recruits: sheets.flatMap((sheet) => [sheet, ...Array<Combatant>(count - 1).fill(unbound(sheet))]),
      weapons,
      notes: notesOn(scene, combatants),
    };
  };
}
