import { refuse, type Refusal, type Result } from '../common/refusal.ts';
import type { Draw, RecordedDice } from '../dice/dice.ts';
import type { Phrase } from '../rules/line.ts';
import type { RuleSet } from '../rules/sheet.ts';
import type { Attack } from './attack/attack.ts';
import type { Order } from './attack/order.ts';
import type { Change } from './changes.ts';
import type { StoredEntry } from './journal.ts';
import type { Charter, Combatant, Encounter, State } from './state.ts';

export interface Person {
  readonly id: string;
  readonly name: string;
}

/** Everything an action may look at. */
export interface Scene {
  readonly encounter: Encounter;
  readonly state: State;
  readonly rules: RuleSet;
  /** This action's number. 0 for a quick shot, which is outside any encounter. */
  readonly number: number;
  readonly caller: number;
  readonly callerName: string;
  readonly gm: boolean;
  readonly managesServer: boolean;
  readonly now: number;
  /** The moment that a pressed button was made for. */
  readonly moment: string | undefined;
  readonly dice: RecordedDice;
  /** Their participant id, which is new if they have not taken part yet. */
  enroll(person: Person): number;
  /** The log, newest first. */
  history(): AsyncIterable<Entry>;
}

/** Users are named by their participant id, so that the log holds nothing of those who were forgotten. */
export type Sentence = readonly (Phrase | { readonly participant: number })[];

export interface Notice {
  readonly kind: 'notice';
  readonly title: string;
  readonly lines: readonly Sentence[];
}

export interface AttackEvent {
  readonly kind: 'attack';
  /** As it stands after this step. */
  readonly attack: Attack;
  /** What this step answered. Empty for the step that fires. */
  readonly answers: readonly Sentence[];
  /** It has put new questions. */
  readonly asks: boolean;
  /** On the step that fires: how to fire it again, and the card whose Again button fired it. */
  readonly order?: Order;
  readonly pressedOn?: string;
}

export type Event = Notice | AttackEvent;

export interface Outcome {
  readonly state: State;
  readonly event: Event;
  readonly charter?: Partial<Charter>;
  /** The action that this is a later step of. */
  readonly continues?: number;
  /** The action that this takes back. */
  readonly undoes?: number;
  /** Things were that way already, so there is nothing to save or to undo. */
  readonly idle?: boolean;
  /** It cannot be undone. */
  readonly permanent?: boolean;
  /** It deals damage, so it can be taken back by its number. */
  readonly blow?: boolean;
  /** Dice thrown at the table. */
  readonly entered?: readonly Draw[];
  /** The command carried secret numbers, which readers of a public reply could look up. */
  readonly confidential?: boolean;
  /** Its dice made secret numbers. */
  readonly secretDice?: boolean;
}

export type Action<O extends Outcome = Outcome> = (scene: Scene) => Result<O> | Promise<Result<O>>;

/** What the journal keeps of an outcome. */
export interface Deed extends Pick<
  Outcome,
  'event' | 'undoes' | 'permanent' | 'blow' | 'entered' | 'secretDice'
> {
  readonly gm: boolean;
  readonly changes: readonly Change[];
  readonly draws: readonly Draw[];
}

export type Entry = StoredEntry<Deed>;

export function notice(title: string, lines: readonly (string | Sentence)[] = []): Notice {
  return { kind: 'notice', title, lines: lines.map((line) => (typeof line === 'string' ? [line] : line)) };
}

export const gmsOnly = (what: string): Refusal =>
  refuse(`Only a GM can ${what}. Ask one of this encounter’s GMs.`);

/** Theirs to run in the ordinary course: a player's own, or for a GM those without a player. */
export const owns = ({ caller, gm }: Pick<Scene, 'caller' | 'gm'>, { player }: Combatant): boolean =>
  player === null ? gm : player === caller;

export const controls = (scene: Pick<Scene, 'caller' | 'gm'>, combatant: Combatant): boolean =>
  scene.gm || owns(scene, combatant);

export function controlled(scene: Scene, combatant: Combatant): Result<Combatant> {
  if (controls(scene, combatant)) return combatant;
  const whose = combatant.player === null ? 'a GM' : 'their player or a GM';
  return refuse(`${combatant.name} is not yours. Only ${whose} can act for them.`);
}

const participantOf = ({ participants }: Encounter, person: Person): number | undefined =>
  participants.find(({ userId }) => userId === person.id)?.id;

export const isGm = (encounter: Encounter, person: Person): boolean =>
  encounter.charter.gms.includes(participantOf(encounter, person) ?? 0);
