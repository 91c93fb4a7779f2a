import { find, splitNotes } from '../../common/names.ts';
import { all, each, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { fold, splitList } from '../../common/text.ts';
import {
  afflict,
  COMMON_CONDITIONS,
  conditionName,
  distinct,
  relieve,
  type Condition,
} from '../../rules/conditions.ts';
import { readCoverPenalty } from '../../rules/d20/cover.ts';
import { bodyOf } from '../../rules/d100/body.ts';
import { readCover } from '../../rules/d100/protection.ts';
import { type Outcome, type Scene } from '../action.ts';
import { factsChanged } from '../facts.ts';
import { findOwnGroup } from '../lookup.ts';
import { LIMITS, type Combatant } from '../state.ts';
import { conditionsChanged } from '../wording.ts';
import { revise } from './revise.ts';

/** `prone`, or with the turns it lasts: `stunned 2`, `stunned (2 turns)`. */
function readCondition(typed: string): Result<Condition> {
  const [, text = typed, turns] =
    /^(.+?) *(?:for )?[ (]([1-9]\d{0,2})(?: ?(?:turns?|rounds?))?\)?$/i.exec(
      typed.replace(/ for (?=\d)/i, ' '),
    ) ?? [];
  const {
    name,
    notes: [location],
  } = splitNotes(text.toLowerCase());
  if (name === 'jammed')
    return refuse('A jam belongs to a gun: a fumble causes it, and this clears it:', '/reload unjam:true');
  if (fold(name) === '' || text.length > LIMITS.name)
    return refuse(`A condition is a word or a few, of at most ${LIMITS.name} characters.`);
  return { name, location, turns: given(turns, Number) };
}

function withoutCondition(sheet: Combatant, typed: string, strict: boolean): Result<Combatant> {
  if (fold(typed) === 'all') return relieve(sheet, () => true);
  const wanted = readCondition(typed);
  if (refused(wanted)) return wanted;
  const names = [...new Set(distinct(sheet).map(({ name }) => name))].map((name) => ({ name }));
  const found = find(names, wanted.name, `condition on ${sheet.name} called`);
  if (refused(found)) return strict && !COMMON_CONDITIONS.includes(wanted.name) ? found : sheet;
  return relieve(
    sheet,
    ({ name, location = '' }) =>
      name === found.name && fold(location).startsWith(fold(wanted.location ?? '')),
  );
}

function withCover({ rules }: Scene, sheet: Combatant, text: string | undefined): Result<Combatant> {
  if (text === undefined) return sheet;
  const cover = rules === 'd100' ? readCover(bodyOf(sheet), text) : readCoverPenalty(text);
  if (refused(cover)) return cover;
  return typeof cover === 'number'
    ? { ...sheet, coverPenalty: cover || undefined }
    : { ...sheet, cover: cover.length > 0 ? cover : undefined };
}

export function changeConditions(
  scene: Scene,
  input: { name: string; add?: string; remove?: string; cover?: string },
): Result<Outcome> {
  if ((input.add ?? input.remove ?? input.cover) === undefined)
    return refuse(
      'Say what to add or remove, or set cover.',
      `/combatant condition name:${input.name} add:prone`,
    );
  const read = all({
    group: findOwnGroup(scene, input.name),
    added: each(splitList(input.add ?? ''), readCondition),
  });
  if (refused(read)) return read;
  const { group, added } = read;
  function change(before: Combatant): Result<Combatant> {
    let sheet = withCover(scene, before, input.cover);
    for (const typed of splitList(input.remove ?? ''))
      sheet = refused(sheet) ? sheet : withoutCondition(sheet, typed, group.length === 1);
    if (refused(sheet)) return sheet;
    // What is set by hand replaces the same condition from any earlier cause.
    const isReplaced = (old: Condition): boolean =>
      added.some((one) => conditionName(one) === conditionName(old));
    const after = added.reduce((next, one) => afflict(next, scene.number, one), relieve(sheet, isReplaced));
    const full = added.length > 0 && distinct(after).length > LIMITS.conditions;
    if (full)
      return refuse(`${before.name} can have at most ${LIMITS.conditions} conditions. Remove some first.`);
    return conditionsChanged(sheet, after).length > 0 ? after : sheet;
  }
  return revise(scene, group, 'conditions changed', change, (before, after) => [
    ...conditionsChanged(before, after),
    ...factsChanged(before, after),
  ]);
}
