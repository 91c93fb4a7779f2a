import { refuse, refused, type Result } from '../common/refusal.ts';
import type { Dice } from '../dice/dice.ts';
import type { RuleSet } from '../rules/sheet.ts';
import type { Action, Deed, Outcome, Person, Scene } from './action.ts';
import { changesBetween, type Change } from './changes.ts';
import { diceFor } from './fair-dice.ts';
import type { NewEntry, Participant } from './journal.ts';
import { momentOf } from './stamp.ts';
import { BLANK_STATE, LIMITS, type Charter, type Encounter } from './state.ts';

/** Who asks for something, where and when. */
export interface Call {
  readonly id: string;
  readonly user: Person;
  readonly managesServer: boolean;
  readonly channelId: string;
  readonly guildId: string | null;
  readonly now: number;
  /** Only from a button. */
  readonly stamp?: string;
}

/** What the service lends to a scene. */
export interface Means extends Pick<Scene, 'history'> {
  /** For quick shots: nobody checks their dice, so they are spared the seeding. */
  readonly looseDice: Dice;
}

/** An action worked out, but not yet saved. */
export interface Decision<O extends Outcome = Outcome> {
  /** As the action leaves it. */
  readonly encounter: Encounter;
  readonly entry: NewEntry<Deed>;
  readonly outcome: O;
}

/** An encounter before its first entry. Quick shots are ruled in one that is never saved, and has no id. */
export function blankEncounter(id: string, rules: RuleSet, diceSecret: string): Encounter {
  const charter = { name: '', rules, gms: [1], diceSecret, ended: false, lastId: 0, secrets: [] };
  return { id, version: 0, length: 0, participants: [], charter, state: BLANK_STATE };
}

function enrolled(
  participants: readonly Participant[],
  { id: userId, name }: Person,
): readonly Participant[] {
  const known = participants.find((participant) => participant.userId === userId);
  if (!known) return [...participants, { id: participants.length + 1, userId, name }];
  return known.name === name || name === ''
    ? participants
    : participants.with(participants.indexOf(known), { ...known, name });
}

function amended(
  charter: Charter,
  { state, charter: amendments }: Outcome,
  changes: readonly Change[],
): Charter {
  const touched = changes
    .filter(({ path }) => path[0] === 'combatants' && (path[2] ?? 'secret') === 'secret')
    .flatMap(({ path }) => state.combatants[path[1] ?? ''] ?? []);
  if (touched.length === 0) return amendments ? { ...charter, ...amendments } : charter;
  const secrets = new Set(charter.secrets);
  for (const { id, secret } of touched) secrets[secret ? 'add' : 'delete'](id);
  return { ...charter, ...amendments, secrets: [...secrets] };
}

export function sceneFor(
  encounter: Encounter,
  call: Call,
  { history, looseDice }: Means,
): Scene & { participants(): readonly Participant[] } {
  const { charter, state } = encounter;
  let { participants } = encounter;
  function enroll(person: Person): number {
    participants = enrolled(participants, person);
    return participants.find(({ userId }) => userId === person.id)?.id ?? 0;
  }
  const caller = enroll(call.user);
  const number = encounter.id === '' ? 0 : encounter.length + 1;
  return {
    encounter,
    state,
    rules: charter.rules,
    number,
    caller,
    callerName: call.user.name,
    gm: charter.gms.includes(caller),
    managesServer: call.managesServer,
    now: call.now,
    moment: momentOf(call),
    dice: number === 0 ? { ...looseDice, draws: [] } : diceFor(charter.diceSecret, number, call.id),
    enroll,
    history,
    participants: () => participants,
  };
}

export async function decide<O extends Outcome>(
  encounter: Encounter,
  call: Call,
  action: Action<O>,
  means: Means,
): Promise<Result<Decision<O>>> {
  const scene = sceneFor(encounter, call, means);
  const outcome = await action(scene);
  if (refused(outcome)) return outcome;
  const { number, gm } = scene;
  const { state, event, undoes, permanent, blow, entered, secretDice } = outcome;
  if (number > LIMITS.entries && !outcome.charter?.ended) {
    return refuse(
      'This encounter’s log has reached its limit of 100,000 entries. End it and start the next.',
      '/encounter end',
    );
  }
  const changes = changesBetween(encounter.state, state);
  const body = { event, undoes, permanent, blow, entered, secretDice, gm, changes, draws: scene.dice.draws };
  return {
    encounter: {
      id: encounter.id,
      version: encounter.version + 1,
      length: number,
      participants: scene.participants(),
      charter: amended(encounter.charter, outcome, changes),
      state,
    },
    entry: {
      number,
      action: outcome.continues ?? number,
      interactionId: call.id,
      at: call.now,
      by: scene.caller,
      body,
    },
    outcome,
  };
}
