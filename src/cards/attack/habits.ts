import type { Button } from '../../chat/message.ts';
import { fitsButton, type Press } from '../../chat/press.ts';
import { byId } from '../../encounter/lookup.ts';
import type { D100View } from '../../encounter/secrets.ts';
import { stampFor } from '../../encounter/stamp.ts';
import type { Combatant, Encounter } from '../../encounter/state.ts';
import { choiceName } from '../../rules/d100/picks.ts';
import { button } from '../controls.ts';

/** Buttons that put on the sheet what was just typed or picked, so that nobody is asked for it again. */
export function habitButtons(encounter: Encounter, { shooter, guns, shots, defenses }: D100View): Button[] {
  function offer(label: string, command: string, sheet: Combatant, options: Press['options']): Button[] {
    const press = { command, options: { name: byId(sheet), ...options }, stamp: stampFor(encounter) };
    return fitsButton(press) ? [button(label, press)] : [];
  }
  function keep(
    sheet: Combatant | undefined,
    option: 'skill' | 'evade',
    value: number | null | undefined,
  ): Button[] {
    if (!sheet || sheet[option] !== undefined || !value) return [];
    return offer(`Keep ${sheet.name}’s ${option} ${value}`, 'combatant edit', sheet, { [option]: value });
  }
  const { combatants } = encounter.state;
  const sheet = combatants[shooter.id];
  const effects = shots
    .find(({ picks }) => picks.shooter)
    ?.picks.shooter?.map(choiceName)
    .join(', ');
  return [
    ...(sheet && effects && !sheet.standingEffects
      ? offer(`Always ${effects}`, 'combatant orders', sheet, { effects })
      : []),
    ...(sheet?.weapons[guns[0]?.held ?? '']?.skill ? [] : keep(sheet, 'skill', guns[0]?.skill)),
    ...defenses.flatMap(({ who, choice, skill }) =>
      keep(combatants[who.id], choice === 'evade' ? 'evade' : 'skill', skill),
    ),
  ];
}
