import { given, refuse, refused, type Result } from '../../common/refusal.ts';
import type { Who } from '../../rules/sheet.ts';
import type { Outcome, Scene } from '../action.ts';
import { findCombatant } from '../lookup.ts';
import { isStranger, type Attack } from './attack.ts';
import { attack } from './fire.ts';
import type { Order } from './order.ts';

function namedIn(made: Attack, { near }: Order): Who[] {
  const shots =
    made.rules === 'd20' ? [{ target: made.aim.target, bystanders: made.bystanders }] : made.shots;
  return [
    made.shooter,
    ...shots.flatMap(({ target, bystanders }) => (near === undefined ? target : [target, ...bystanders])),
  ];
}

/** The order holds names, which must still mean the same people. */
function repeat(scene: Scene, made: Attack, order: Order): Result<Outcome> {
  const lost = namedIn(made, order).find(
    (who) => !isStranger(who) && scene.state.combatants[who.id]?.name !== who.name,
  );
  if (lost)
    return refuse(`${lost.name} is no longer in the encounter under that name. Type the attack anew.`);
  const outcome = attack(scene, order);
  if (refused(outcome) || outcome.event.kind !== 'attack') return outcome;
  return { ...outcome, event: { ...outcome.event, pressedOn: scene.moment } };
}

/** Repeats the caller's numbered attack, else the named shooter's latest, else the caller's. */
export async function again(
  scene: Scene,
  { shot, shooter }: { shot?: number; shooter?: string },
): Promise<Result<Outcome>> {
  const named = given(shooter, (typed) => findCombatant(scene.state, typed));
  if (refused(named)) return named;
  if (named && named.lastTarget === undefined)
    return refuse(`${named.name} has made no attack to repeat yet.`);
  let isNewest = true;
  for await (const {
    number,
    by,
    undone,
    body: { event },
  } of scene.history()) {
    if (number < (shot ?? 0)) break;
    if (event.kind !== 'attack' || !event.order) continue;
    const isTheirs = named ? !undone && event.attack.shooter.id === named.id : by === scene.caller;
    if (isTheirs && isNewest && !undone && scene.moment !== undefined && event.pressedOn === scene.moment) {
      return refuse(`That button has just fired shot #${number}. For one more, press Again on that card.`);
    }
    isNewest &&= !isTheirs;
    if (number !== (shot ?? number)) continue;
    if (isTheirs) return repeat(scene, event.attack, event.order);
    if (shot !== undefined) return refuse(`Only whoever made shot #${number} can repeat it.`);
  }
  return refuse(
    shot === undefined ? 'There is no attack to repeat yet.' : `#${shot} is not an attack.`,
    '/log',
  );
}
