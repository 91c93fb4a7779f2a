import { namesOf } from '../../common/names.ts';
import { each, refused, type Result } from '../../common/refusal.ts';
import { notice, owns, type Outcome, type Scene, type Sentence } from '../action.ts';
import { changesBetween } from '../changes.ts';
import { factsChanged } from '../facts.ts';
import { withCombatants, type Combatant } from '../state.ts';

/** Marks what a GM does for a player. */
export function proxyNote(scene: Scene, group: readonly Combatant[]): Sentence[] {
  const others = group.filter((combatant) => !owns(scene, combatant));
  return others.length === 0 ? [] : [[`Done by a GM for ${namesOf(others)}`]];
}

/** What is the same for all is said once, and the rest by name. */
function summary(accounts: readonly { name: string; lines: Sentence[] }[]): Sentence[] {
  if (new Set(accounts.map(({ lines }) => JSON.stringify(lines))).size === 1) return accounts[0]?.lines ?? [];
  return accounts.flatMap(({ name, lines }) => lines.map((line) => [`${name} · `, ...line]));
}

/** Changes each of a group in the same way, and tells of it with the old values beside the new. */
export function revise(
  scene: Scene,
  group: Result<readonly Combatant[]>,
  heading: string,
  change: (before: Combatant, index: number) => Result<Combatant>,
  tell: (before: Combatant, after: Combatant) => Sentence[] = factsChanged,
): Result<Outcome> {
  if (refused(group)) return group;
  const pairs = each(group, (before, index) => {
    const after = change(before, index);
    return refused(after) ? after : { before, after };
  });
  if (refused(pairs)) return pairs;
  const changed = pairs.filter(({ before, after }) => changesBetween(before, after).length > 0);
  // Whether an action is saved must not depend on its dice.
  if (changed.length === 0) {
    const event = notice(`${namesOf(group)}: no change`, ['That is how it was already']);
    return { state: scene.state, event, idle: scene.dice.draws.length === 0 };
  }
  const lines = summary(
    changed.map(({ before, after }) => ({ name: after.name, lines: tell(before, after) })),
  );
  const sheets = changed.map(({ after }) => after);
  return {
    state: withCombatants(scene.state, sheets),
    event: notice(`${namesOf(sheets)}: ${heading}`, [...lines, ...proxyNote(scene, group)]),
  };
}

/** For commands whose options are numbers from the sheet. */
export function discreetly(outcome: Result<Outcome>, group: Result<readonly Combatant[]>): Result<Outcome> {
  if (refused(outcome) || refused(group)) return outcome;
  const confidential = group.some(({ id, secret }) => secret || outcome.state.combatants[id]?.secret);
  return { ...outcome, confidential, secretDice: confidential };
}
