import { exactly, match, nearMisses, splitNotes } from '../../common/names.ts';
import { each, refuse, refused, type Result } from '../../common/refusal.ts';
import { fold, series, splitList } from '../../common/text.ts';
import { downedBy } from '../../rules/conditions.ts';
import { readSize, type Size } from '../../rules/d20/size.ts';
import type { Crowd } from '../../rules/d100/difficulty.ts';
import { readMeters } from '../../rules/distance.ts';
import { whoIs, type RuleSet, type Who } from '../../rules/sheet.ts';
import type { Scene } from '../action.ts';
import { cleanName, overlong } from '../lookup.ts';
import { everyone, membersOf, type Combatant } from '../state.ts';
import { strangerNamed } from './attack.ts';

/** What a name may carry in brackets. */
export interface Notes {
  readonly size?: Size;
  readonly siz?: number;
  readonly ac?: number;
  readonly back?: boolean;
  readonly meters?: number;
  readonly crowd?: Crowd;
  readonly stranger?: boolean;
}

/** Someone named in an attack. */
export interface Mention {
  readonly who: Who;
  readonly sheet: Combatant | undefined;
  readonly notes: Notes;
}

const WORDS = new Map<string, Notes>([
  ['back', { back: true }],
  ['stranger', { stranger: true }],
  ['clear', { crowd: 'none' }],
  ['edge', { crowd: 'edge' }],
  ['through', { crowd: 'through' }],
]);

export const mentionOf = (sheet: Combatant): Mention => ({ who: whoIs(sheet), sheet, notes: {} });

/** A target's size under these rules: SIZ or a category. */
export function readSizeFor(rules: RuleSet, text: string): Result<Pick<Notes, 'size' | 'siz'>> {
  const siz = Number(/^(?:size?[:=]?)?(\d{1,4})$/.exec(fold(text))?.[1]);
  const size = readSize(text);
  if (rules === 'd100')
    return siz > 0
      ? { siz }
      : refuse(`Under d100 a size is a SIZ number, such as 13 for a human, not “${text}”.`);
  if (size) return { size };
  const hint = siz > 0 ? ' SIZ numbers belong to the d100 rules, which a skill selects.' : '';
  return refuse(
    `Under ${rules} a size is a category from miniscule to awesome, such as small or large, not “${text}”.${hint}`,
  );
}

function readNote(rules: RuleSet, text: string): Result<Notes> {
  const word = fold(text).replace(/[−–]/, '-');
  const ac = /^ac[:=]?([+-]?\d{1,3})$/.exec(word)?.[1];
  const meters = readMeters(text);
  if (word.startsWith('siz') || readSize(word))
    return readSizeFor(rules, text.replace(/^size?[ :=]*(?=[a-z]{3})/i, ''));
  if (ac !== undefined)
    return rules === 'd100'
      ? refuse(`“${text}” belongs to the d20 rules, and this is d100.`)
      : { ac: Number(ac) };
  if (!refused(meters) && /\D$/.test(word)) return { meters };
  const known = rules === 'd100' ? 'SIZ 8, 30 m, clear, edge, through' : 'a size such as small, AC 13, back';
  return (
    WORDS.get(word) ??
    refuse(`I don’t know the note “${text}”. In brackets you can write ${known} or stranger.`)
  );
}

/** Notes are separated by commas, but `small AC 13` is clear enough too. */
function readNotes(rules: RuleSet, typed: readonly string[]): Result<Notes> {
  const notes = each(typed, (note) => {
    const whole = readNote(rules, note);
    if (!refused(whole)) return whole;
    const apart = each(note.match(/(?:ac|size?)[ :=]*\S+|\S+(?: (?:m|ft|yd)\b)?/gi) ?? [], (part) =>
      readNote(rules, part),
    );
    return refused(apart) ? whole : apart;
  });
  return refused(notes) ? notes : Object.assign({}, ...notes.flat());
}

export function readMention({ state, rules }: Scene, item: string): Result<Mention> {
  const combatants = everyone(state);
  const asTyped = exactly(combatants, cleanName(item));
  if (asTyped) return mentionOf(asTyped);
  const { name, notes: typed } = splitNotes(item);
  const notes = readNotes(rules, typed);
  if (refused(notes)) return notes;
  if (fold(name) === '') return refuse(`“${item}” has no name in it.`);
  const sheet = overlong(name) ?? (notes.stranger ? undefined : match(combatants, name));
  if (refused(sheet)) return sheet;
  if (sheet) return { who: whoIs(sheet), sheet, notes };
  const near = notes.stranger ? [] : nearMisses(combatants, name);
  if (near.length === 0) return { who: strangerNamed(name, fold(name)), sheet, notes };
  return refuse(
    `Did you mean ${series(near, 'or', 5)}? For someone who has no sheet, write “${name} (stranger)”.`,
  );
}

/** One item of a list: a name, two joined by "and", or a team, which stands for those of it who are not down. */
function namesIn({ state }: Scene, item: string): string[] {
  if (exactly(everyone(state), splitNotes(item).name)) return [item];
  const team = membersOf(state, item).filter((one) => !downedBy(one));
  return team.length > 0
    ? team.map(({ name }) => name)
    : item.split(/(?:^| )(?:and|&) (?![^(]*\))/i).filter(Boolean);
}

/** A name given twice counts once. */
export function readMentions(scene: Scene, text: string, most: number, kind: string): Result<Mention[]> {
  const whole = exactly(everyone(scene.state), cleanName(text));
  const items = whole ? [text] : splitList(text).flatMap((item) => namesIn(scene, item));
  if (items.length > most)
    return refuse(`An attack can have at most ${most} ${kind}, and that is ${items.length}.`);
  const mentions = each(items, (item) => readMention(scene, item));
  if (refused(mentions)) return mentions;
  return mentions.filter(
    ({ who }, index) => mentions.findIndex((other) => other.who.id === who.id) === index,
  );
}
