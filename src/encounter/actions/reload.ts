import { refuse, refused, type Result } from '../../common/refusal.ts';
import { reload } from '../../rules/magazine.ts';
import { notice, type Outcome, type Scene } from '../action.ts';
import { carriedBy, findActor, findCarried, type Wielded } from '../lookup.ts';
import { reloadMoment } from '../stamp.ts';
import { withCombatants, type Combatant } from '../state.ts';
import { ammoText } from '../wording.ts';
import { proxyNote } from './revise.ts';
import { holding } from './weapons.ts';

/** Unnamed, it is the last one used if that needs the work, else the first that does. */
function inNeed(sheet: Combatant, unjam: boolean): Result<Wielded> {
  const needy = carriedBy(sheet).filter((held) => (unjam ? held.jammed : held.spent > 0));
  const held = needy.find(({ key }) => key === sheet.lastWeapon) ?? needy[0];
  return held ?? refuse(`${sheet.name} has no weapon that ${unjam ? 'is jammed' : 'needs reloading'}.`);
}

export function reloadWeapon(
  scene: Scene,
  input: { who?: string; weapon?: string; turns?: number; unjam?: boolean },
): Result<Outcome> {
  const { turns = 1, unjam = false } = input;
  if (scene.rules !== 'd100')
    return refuse(`The ${scene.rules} rules do not track ammunition, so there is nothing to reload.`);
  const sheet = findActor(scene, input.who);
  if (refused(sheet)) return sheet;
  const found = input.weapon === undefined ? inNeed(sheet, unjam) : findCarried(sheet, input.weapon);
  if (refused(found)) return found;
  const { key: _, ...held } = found;
  const whose = `${sheet.name}’s ${held.name}`;
  if (unjam ? !held.jammed : held.spent === 0)
    return refuse(`${whose} ${unjam ? 'is not jammed' : 'needs no reloading'}.`);
  if ((scene.moment ?? reloadMoment(held)) !== reloadMoment(held)) {
    return refuse(
      `That button is out of date: it is now ${ammoText(held)}. Use the newest card’s, or:`,
      `/reload who:${sheet.name} weapon:${held.name}`,
    );
  }
  const after = unjam ? { ...held, jammed: false } : reload(held, turns);
  const title = unjam
    ? `${sheet.name} clears the jam`
    : `${sheet.name} ${after.spent === 0 ? 'reloads' : 'is reloading'}`;
  return {
    state: withCombatants(scene.state, [holding(sheet, after)]),
    event: notice(title, [`${ammoText(held)} → ${ammoText(after)}`, ...proxyNote(scene, [sheet])]),
  };
}
