import { Aftermath } from '../../rules/d100/aftermath.ts';
import { type Side } from '../../rules/d100/effects.ts';
import { settle } from '../../rules/d100/settle.ts';
import type { AttackEvent, Scene } from '../action.ts';
import { questionKey } from '../stamp.ts';
import { withCombatants, without, type State } from '../state.ts';
import { type D100Attack, type Gathered } from './attack.ts';
import { gatherPicks } from './choices.ts';
import { gatherDefenses } from './defenses.ts';

/** Effects wait for every defense. A fumble does not depend on any, so it is asked about at once. */
function gather(scene: Scene, start: D100Attack, forced: boolean): Gathered {
  const defended = gatherDefenses(scene, start, forced);
  const sides: Side[] = defended.questions.length === 0 ? ['fumble', 'shooter', 'defender'] : ['fumble'];
  const picked = gatherPicks(scene, defended.attack, sides, forced);
  return { attack: picked.attack, questions: [...defended.questions, ...picked.questions] };
}

/** Takes an attack as far as it goes: to its next questions, or to its wounds. */
export function advance(
  scene: Scene,
  start: D100Attack,
  forced = false,
): { state: State; event: AttackEvent } {
  const { state, now } = scene;
  const { attack, questions: waiting } = gather(scene, start, forced);
  const key = String(attack.number);
  if (waiting.length > 0) {
    const asked = new Set(start.waiting.map(questionKey));
    const asks = waiting.some((question) => !asked.has(questionKey(question)));
    const { deadline } = state.settings;
    const clock = asks ? { since: now, deadline: deadline === null ? null : now + deadline * 1000 } : {};
    const pending = { ...attack, ...clock, waiting };
    return {
      state: { ...state, attacks: { ...state.attacks, [key]: pending } },
      event: { kind: 'attack', attack: pending, answers: [], asks },
    };
  }
  const aftermath = new Aftermath(state.combatants, attack.number, scene.dice);
  const settled = {
    ...attack,
    shots: settle(attack, aftermath),
    notes: aftermath.notes,
    waiting,
    deadline: null,
  };
  const attacks = key in state.attacks ? without(state.attacks, key) : state.attacks;
  return {
    state: withCombatants({ ...state, attacks }, Object.values(aftermath.changed)),
    event: { kind: 'attack', attack: settled, answers: [], asks: false },
  };
}
