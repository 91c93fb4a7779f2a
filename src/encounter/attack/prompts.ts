import { DEFENSES, skillFor, type DefenseChoice } from '../../rules/d100/defense.ts';
import { menuFor, picksDue } from '../../rules/d100/picks.ts';
import type { Veil } from '../secrets.ts';
import { questionKey } from '../stamp.ts';
import { participantWith, type Combatant, type Encounter } from '../state.ts';
import type { D100Attack, Question } from './attack.ts';
import { offerBehind } from './choices.ts';
import { barFor } from './defenses.ts';

/** A question with its legal answers. */
export interface Prompt extends Question {
  readonly key: string;
  /** The Discord users whose answer it is. */
  readonly users: readonly string[];
  readonly defenses: readonly {
    readonly choice: DefenseChoice;
    readonly skill: number | 'hidden' | 'missing';
  }[];
  readonly menu: readonly { readonly label: string; readonly does: string }[];
  readonly picks: number;
}

/** Its player, or the GMs if it has none who is still known. */
export function usersOf(encounter: Encounter, { player }: Combatant): string[] {
  const known = (id: number | null): string | readonly [] => participantWith(encounter, id)?.userId ?? [];
  const own = [player].flatMap(known);
  return own.length > 0 ? own : encounter.charter.gms.flatMap(known);
}

export function promptsFor(veil: Veil, attack: D100Attack): Prompt[] {
  const { state } = veil.encounter;
  return attack.waiting.flatMap((question): Prompt[] => {
    const sheet = state.combatants[question.who.id];
    if (!sheet) return [];
    const prompt = {
      ...question,
      key: questionKey(question),
      users: usersOf(veil.encounter, sheet),
      defenses: [],
      menu: [],
      picks: 0,
    };
    if (question.kind !== 'defense') {
      const offer = offerBehind(state, attack, question);
      return [{ ...prompt, menu: menuFor(offer), picks: picksDue(offer) }];
    }
    const open = DEFENSES.filter((choice) => barFor(attack, choice, sheet) === null);
    return [
      {
        ...prompt,
        defenses: open.map((choice) => ({
          choice,
          skill: veil.hides(sheet) ? 'hidden' : (skillFor(choice, sheet) ?? 'missing'),
        })),
      },
    ];
  });
}
