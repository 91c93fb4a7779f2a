import { BUTTON_STYLES, type Button, type Menu, type MenuItem, type Row } from '../chat/message.ts';
import { encodePress, type Press } from '../chat/press.ts';
import { clip, count } from '../common/text.ts';
import { byId, weaponId } from '../encounter/lookup.ts';
import { reloadMoment, stampFor, turnMoment } from '../encounter/stamp.ts';
import type { Combatant, Encounter } from '../encounter/state.ts';
import { downedBy } from '../rules/conditions.ts';
import { loaded, turnsToReload } from '../rules/magazine.ts';

export const MOST_ROWS = 5;
const MOST_BUTTONS = 5;
const MOST_ITEMS = 25;

export function button(label: string, press: Press, style: keyof typeof BUTTON_STYLES = 'secondary'): Button {
  return { type: 2, style: BUTTON_STYLES[style], label: clip(label, 80), custom_id: encodePress(press) };
}

export function menu(placeholder: string, press: Press, items: readonly MenuItem[], most: number): Row {
  const options = [...new Map(items.map((item) => [item.value, item])).values()]
    .slice(0, MOST_ITEMS)
    .map((item) => ({ ...item, label: clip(item.label, 100) }));
  const select: Menu = {
    type: 3,
    custom_id: encodePress(press),
    placeholder: clip(placeholder, 150),
    options,
    min_values: 1,
    max_values: Math.min(most, options.length),
  };
  return { type: 1, components: [select] };
}

/** One row, or none if there are no buttons. */
export const row = (buttons: readonly Button[]): Row[] =>
  buttons.length === 0 ? [] : [{ type: 1, components: buttons.slice(0, MOST_BUTTONS) }];

export function nextTurnButtons(encounter: Encounter): Button[] {
  const { turn } = encounter.state;
  return turn
    ? [button('Next turn', { command: 'turn next', stamp: stampFor(encounter, turnMoment(turn)) })]
    : [];
}

/** For those of these weapons that are jammed or not full. */
export function reloadButtons(
  encounter: Encounter,
  sheet: Combatant | undefined,
  keys: readonly (string | null)[],
): Button[] {
  return Object.entries(sheet?.weapons ?? {}).flatMap(([key, held]) => {
    if (!sheet || !keys.includes(key) || (!held.jammed && held.spent === 0)) return [];
    const which = keys.length > 1 ? ` ${held.name}` : '';
    const turns = turnsToReload(held);
    const label = held.jammed
      ? `Clear jam${which}`
      : `Reload${which}${turns > 1 ? ` (${count(turns, 'turn')})` : ''}`;
    const options = { who: byId(sheet), weapon: weaponId(held), unjam: Number(held.jammed) };
    return [button(label, { command: 'reload', options, stamp: stampFor(encounter, reloadMoment(held)) })];
  });
}

/** What a combatant most likely does next: make their weapon ready, or shoot at the same foe again. */
export function nextShotButtons(
  encounter: Encounter,
  sheet: Combatant | undefined,
  key = sheet?.lastWeapon ?? '',
): Button[] {
  const held = sheet?.weapons[key];
  if (held && (held.jammed || held.reloading > 0 || loaded(held) === 0))
    return reloadButtons(encounter, sheet, [key]);
  const target = encounter.state.combatants[sheet?.lastTarget ?? ''];
  if (!sheet?.lastTarget || (target && downedBy(target))) return [];
  const press = {
    command: 'again',
    options: { shooter: byId(sheet) },
    stamp: stampFor(encounter, encounter.length),
  };
  return [button(target ? `Again at ${target.name}` : 'Again', press)];
}

export function pageButtons(
  press: Press,
  page: number,
  pages: number,
  [back, on]: readonly [string, string],
): Button[] {
  const to = (label: string, wanted: number): Button[] =>
    wanted < 1 || wanted > pages
      ? []
      : [button(label, { ...press, options: { ...press.options, page: wanted } })];
  return [...to(back, page - 1), ...to(on, page + 1)];
}
