import { all, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { count, isNone } from '../../common/text.ts';
import { bodyOf, readLocations } from '../../rules/d100/body.ts';
import type { DefenseChoice } from '../../rules/d100/defense.ts';
import { readChoices } from '../../rules/d100/picks.ts';
import type { Outcome, Scene } from '../action.ts';
import { findOwnGroup } from '../lookup.ts';
import type { Combatant } from '../state.ts';
import { revise } from './revise.ts';

interface Orders {
  readonly name: string;
  readonly defense?: DefenseChoice | 'ask';
  readonly effects?: string;
  readonly guard?: string;
}

function readGuard(sheet: Combatant, text: string): Result<string[]> {
  if (isNone(text)) return [];
  const { name, shield } = sheet;
  if (!shield)
    return refuse(
      `${name} holds nothing to guard with. Give a shield, or a weapon’s size, AP and 1:`,
      `/combatant edit name:${name} shield:M 6 1`,
    );
  const locations = readLocations(bodyOf(sheet), text);
  if (refused(locations) || locations.length <= shield.covers) return locations;
  return refuse(
    `${name}’s shield guards at most ${count(shield.covers, 'location')}, and that is ${locations.length}.`,
  );
}

export function giveOrders(scene: Scene, { name, defense, effects, guard }: Orders): Result<Outcome> {
  if (scene.rules !== 'd100')
    return refuse(`Under the ${scene.rules} rules nobody is asked anything, so there are no orders to give.`);
  if ((defense ?? effects ?? guard) === undefined)
    return refuse(
      'Give a defense, effects or locations to guard.',
      `/combatant orders name:${name} defense:evade`,
    );
  return revise(scene, findOwnGroup(scene, name), 'standing orders', (sheet) => {
    const read = all({
      wishes: given(effects, (text) => (/^ask$/i.test(text) ? undefined : readChoices(text))),
      guarded: given(guard, (text) => readGuard(sheet, text)),
    });
    if (refused(read)) return read;
    return {
      ...sheet,
      ...(defense && { standingDefense: defense === 'ask' ? undefined : defense }),
      ...(effects && { standingEffects: read.wishes }),
      ...(read.guarded && { guard: read.guarded.length > 0 ? read.guarded : undefined }),
    };
  });
}
