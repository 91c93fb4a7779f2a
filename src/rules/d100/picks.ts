import { find, splitNotes } from '../../common/names.ts';
import { each, refuse, refused, type Refusal, type Result } from '../../common/refusal.ts';
import { clip, count, isNone, series, splitList } from '../../common/text.ts';
import { readLocation, type Body } from './body.ts';
import { EFFECTS, type Effect, type Opening, type Side } from './effects.ts';

/** An effect that someone wants or has picked, with what they named in brackets. */
export interface Choice {
  readonly effect: string;
  readonly detail: string;
}

/** Someone's turn to pick. */
export interface Offer extends Opening {
  readonly side: Side;
  /** The victim's. */
  readonly body: Body;
}

const MOST_CHOICES = 20;

export const effectOf = (choice: Choice): Effect | undefined =>
  EFFECTS.find(({ name }) => name === choice.effect);

export const choiceName = ({ effect, detail }: Choice): string =>
  detail === '' ? effect : `${effect} (${detail})`;

export const picksDue = ({ side, shot: { verdict } }: Offer): number =>
  side === 'fumble' ? 1 : side === 'shooter' ? verdict.shooterWins : verdict.defenderWins;

/** Takes British spelling, and a location or bystander without its brackets. */
const respell = (item: string): string =>
  item
    .replace(/\bmaximise/i, 'maximize')
    .replace(/\barmour/i, 'armor')
    .replace(/^(choose.?location|marksman|select.?target)[ :=]+([^()[\]]+)$/i, '$1 ($2)');

function readChoice(item: string): Result<Choice> {
  const { name, notes } = splitNotes(respell(item));
  const effect = find(EFFECTS, name.replace(/[-_]/g, ' '), 'special effect');
  if (refused(effect)) return effect;
  const detail = effect.names ? clip(notes.join(' '), 60) : '';
  if (effect.names === 'location' && detail === '') {
    return refuse(`${effect.name} needs a location in brackets.`, `${effect.name.toLowerCase()} (head)`);
  }
  return { effect: effect.name, detail };
}

/** `maximize damage, choose location (head)`, or `none`. */
export function readChoices(text: string): Result<Choice[]> {
  const items = isNone(text) ? [] : splitList(text);
  if (items.length > MOST_CHOICES) return refuse(`A list can hold at most ${MOST_CHOICES} effects.`);
  return each(items, readChoice);
}

function readDetail(
  effect: Effect,
  detail: string,
  { body, shot }: Offer,
): Result<{ readonly name: string }> {
  if (effect.names === 'location') return readLocation(body, detail);
  if (effect.names !== 'bystander') return { name: detail };
  const [only, ...others] = shot.bystanders;
  if (detail !== '') return find(shot.bystanders, detail, 'bystander');
  if (only && others.length === 0) return only;
  return refuse(
    `${effect.name} needs a bystander in brackets.`,
    `${effect.name.toLowerCase()} (${only?.name})`,
  );
}

function admit(choice: Choice, earlier: readonly Choice[], offer: Offer): Result<Choice> {
  const effect = effectOf(choice);
  if (!effect?.sides.includes(offer.side)) {
    const open = series(
      openEffects(offer).map(({ name }) => name),
      'or',
      20,
    );
    return refuse(`${choice.effect} is not a ${offer.side}’s effect. Choose from ${open}.`);
  }
  const unmet = effect.needs.find(({ met }) => !met(offer));
  if (unmet) return refuse(`${effect.name} needs ${unmet.text}.`);
  if (!effect.stacks && earlier.some((pick) => pick.effect === effect.name)) {
    return refuse(`${effect.name} can be taken only once.`);
  }
  const detail = readDetail(effect, choice.detail, offer);
  return refused(detail) ? detail : { effect: effect.name, detail: detail.name };
}

/** An answer to the question: all of it has to qualify. */
export function pickExactly(choices: readonly Choice[], offer: Offer): Result<Choice[]> {
  const due = picksDue(offer);
  const picks = each(choices, (choice, index) => admit(choice, choices.slice(0, index), offer));
  if (refused(picks) || picks.length <= due) return picks;
  return refuse(`That is ${count(picks.length, 'effect')}, and only ${due} can be picked.`);
}

/** A wish list, best first: used as it qualifies. */
export function pickFrom(wishes: readonly Choice[], offer: Offer): Choice[] {
  const picks: Choice[] = [];
  for (const wish of wishes) {
    const pick = admit(wish, picks, offer);
    if (!refused(pick)) picks.push(pick);
  }
  return picks.slice(0, picksDue(offer));
}

/** Why effects went unused: the first wish that did not qualify, or else what could have been wished for. */
export function adviceOn(wishes: readonly Choice[], offer: Offer): string {
  const denied = wishes.map((wish) => admit(wish, [], offer)).find(refused);
  const open = openEffects(offer)
    .filter(({ names }) => names !== 'anything')
    .map(({ name }) => name);
  return denied?.reason ?? `The option effects can ask for ${series(open, 'or', 3)}.`;
}

export const openEffects = (offer: Offer): Effect[] =>
  EFFECTS.filter(({ sides, needs }) => sides.includes(offer.side) && needs.every(({ met }) => met(offer)));

/** Everything worth picking, spelled out: each location, each bystander, each repeat of one that stacks. */
export function menuFor(offer: Offer): { label: string; does: string }[] {
  function details({ names, stacks }: Effect): string[] {
    if (names === 'location') return offer.body.map(({ name }) => name).reverse();
    if (names === 'bystander') return offer.shot.bystanders.map(({ name }) => name);
    return ['', 'again', 'a third time'].slice(0, stacks && !names ? picksDue(offer) : 1);
  }
  return openEffects(offer)
    .filter(({ idle }) => !idle?.(offer))
    .flatMap((effect) =>
      details(effect).map((detail) => ({
        label: choiceName({ effect: effect.name, detail }),
        does: effect.does,
      })),
    );
}

/** Refuses a wish for a location that none of these bodies has, which could never be granted. */
export function unplaced(wishes: readonly Choice[], bodies: readonly Body[]): Refusal | undefined {
  const searches = wishes
    .filter((wish) => effectOf(wish)?.names === 'location')
    .map(({ detail }) => bodies.map((body) => readLocation(body, detail)));
  return searches.find((found) => found.every(refused))?.[0];
}
