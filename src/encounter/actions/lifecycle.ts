import { namesOf } from '../../common/names.ts';
import { refuse, refused, type Result } from '../../common/refusal.ts';
import { count } from '../../common/text.ts';
import { carriedOver } from '../../rules/conditions.ts';
import { gmsOnly, isGm, notice, type Outcome, type Person, type Scene } from '../action.ts';
import { everyone, participantWith, type Combatant, type Encounter } from '../state.ts';
import { enlist } from './muster.ts';

/** A sheet without what tied it to its last scene. */
export function unbound(sheet: Combatant): Combatant {
  const scenery = {
    place: undefined,
    melee: undefined,
    initiative: undefined,
    lastTarget: undefined,
    cover: undefined,
    coverPenalty: undefined,
  };
  return { ...sheet, ...scenery, distances: {}, conditions: carriedOver(Object.values(sheet.conditions)) };
}

/** Whoever starts the next scene becomes its GM, so secrets carry over only to someone who could see them already. */
const staysBehind = ({ secret, player }: Combatant, from: Encounter, caller: Person): boolean =>
  secret && player !== null && !isGm(from, caller);

function travelers(scene: Scene, from: Encounter, caller: Person): Combatant[] {
  return everyone(from.state).flatMap((sheet) => {
    const { userId, name } = participantWith(from, sheet.player) ?? {};
    if (!userId || staysBehind(sheet, from, caller)) return [];
    return {
      ...unbound(sheet),
      player: scene.enroll({ id: userId, name: userId === caller.id ? caller.name : (name ?? '') }),
    };
  });
}

interface Beginning {
  readonly name: string | undefined;
  readonly caller: Person;
  /** This channel's last encounter under the same rules. */
  readonly previous: Encounter | null;
  /** Another channel's, if one was named. */
  readonly from?: Encounter | null;
}

export function startEncounter(
  scene: Scene,
  { name = 'Encounter', caller, previous, from }: Beginning,
): Result<Outcome> {
  if (from === null || (from && !isGm(from, caller)))
    return refuse('Characters can only be brought from a channel whose encounter you are a GM of.');
  const source = from ?? previous;
  if (from && from.charter.rules !== scene.rules)
    return refuse(
      `That encounter uses the ${from.charter.rules} rules. Start this one with rules:${from.charter.rules}.`,
    );
  const enlisted = enlist(scene, source ? travelers(scene, source, caller) : []);
  if (refused(enlisted)) return enlisted;
  const { state, charter, joined } = enlisted;
  const lines = [[`Rules: ${scene.rules} · GM: `, { participant: scene.caller }]];
  if (joined.length > 0) lines.push([`Carried over, wounds and all: ${namesOf(joined, 20)}`]);
  const left = source ? everyone(source.state).filter((sheet) => staysBehind(sheet, source, caller)) : [];
  if (left.length > 0)
    lines.push([`Left behind, as only their last GM can bring secret sheets: ${namesOf(left)}`]);
  return { state, charter: { ...charter, name }, event: notice(`${name} begins`, lines), permanent: true };
}

export function endEncounter({ state, gm, encounter }: Scene): Result<Outcome> {
  if (!gm) return gmsOnly('end the encounter');
  const waiting = Object.keys(state.attacks).length;
  return {
    state: { ...state, attacks: {} },
    charter: { ended: true },
    event: notice(
      `${encounter.charter.name} is over`,
      waiting > 0 ? [`${count(waiting, 'waiting shot')} cancelled`] : [],
    ),
    permanent: true,
  };
}

export function changeGms(
  scene: Scene,
  { user, remove = false }: { user: Person; remove?: boolean },
): Result<Outcome> {
  const { gms: before } = scene.encounter.charter;
  // With every GM forgotten, a DM would otherwise be stuck for good.
  const isOrphaned = before.every((id) => !participantWith(scene.encounter, id)?.userId);
  if (!scene.gm && (remove || !(scene.managesServer || isOrphaned))) {
    return refuse(
      remove ? 'Only a GM can remove a GM.' : 'Only a GM, or someone with Manage Server, can appoint a GM.',
    );
  }

  const participant = scene.enroll(user);
  if (before.includes(participant) !== remove)
    return refuse(`${user.name} is ${remove ? 'not' : 'already'} a GM here.`);
  const gms = remove ? before.filter((id) => id !== participant) : [...before, participant];
  if (gms.length === 0) return refuse('An encounter needs a GM. Appoint another one first.');
  const line = [{ participant }, remove ? ' is no longer a GM' : ' is now a GM'];
  return { state: scene.state, charter: { gms }, event: notice('GMs changed', [line]), permanent: true };
}
