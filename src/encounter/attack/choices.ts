import { bodyOf } from '../../rules/d100/body.ts';
import { JAM, type Side } from '../../rules/d100/effects.ts';
import { adviceOn, pickFrom, picksDue, type Choice, type Offer } from '../../rules/d100/picks.ts';
import { gunOf, type RuledShot } from '../../rules/d100/settle.ts';
import type { Who } from '../../rules/sheet.ts';
import { isFirearm } from '../../rules/weapon.ts';
import type { Scene } from '../action.ts';
import type { State } from '../state.ts';
import { isStranger, type D100Attack, type Gathered, type Question } from './attack.ts';
import { isHelpless } from './defenses.ts';

const offerFor = (state: State, attack: D100Attack, shot: RuledShot, side: Side): Offer => ({
  side,
  shot,
  shooter: attack.shooter,
  gun: gunOf(attack, shot),
  body: bodyOf(state.combatants[shot.victim?.id ?? ''] ?? {}),
});

export function offerBehind(state: State, attack: D100Attack, { kind, shot: index }: Question): Offer {
  const shot = attack.shots[index];
  if (!shot || kind === 'defense') throw new Error('Not a question about effects');
  return offerFor(state, attack, shot, kind);
}

export function withPicks(
  attack: D100Attack,
  index: number,
  side: Side,
  picks: readonly Choice[],
  advice?: string,
): D100Attack {
  const taken = side === 'fumble' && picks.length === 0 ? [{ effect: JAM.name, detail: '' }] : picks;
  return {
    ...attack,
    shots: attack.shots.map((shot, at) =>
      at === index
        ? { ...shot, picks: { ...shot.picks, [side]: taken }, advice: advice ?? shot.advice }
        : shot,
    ),
  };
}

/** The picks that need no question. Nobody waits on a stranger, nor on an attack that struck one. */
function unaskedPicks(state: State, attack: D100Attack, offer: Offer, who: Who): Choice[] | undefined {
  const chooser = state.combatants[who.id];
  const wishes = attack.wishes[who.id] ?? chooser?.standingEffects;
  const picks = pickFrom(wishes ?? [], offer);
  if (!chooser) return picks;
  if (offer.side !== 'fumble') return wishes || isStranger(offer.shot.victim ?? who) ? picks : undefined;
  // A list that names no fumble effect is no answer to a fumble, though `none` is.
  return picks.length > 0 || wishes?.length === 0 || isHelpless(chooser) ? picks : undefined;
}

/** For a shooter who was given no chance to pick, and whose typed list fell short. */
function adviceFor(
  { wishes, shooter }: D100Attack,
  offer: Offer,
  picks: readonly Choice[],
): string | undefined {
  const typed = wishes[shooter.id];
  if (offer.side !== 'shooter' || picks.length >= Math.min(picksDue(offer), typed?.length ?? 1))
    return undefined;
  return typed || isStranger(offer.shot.target) ? adviceOn(typed ?? [], offer) : undefined;
}

const isDue = (offer: Offer): boolean =>
  offer.side === 'fumble'
    ? offer.shot.outcome === 'fumble' && isFirearm(offer.gun.weapon)
    : picksDue(offer) > 0;

const chooserOf = ({ side, shooter, shot }: Offer): Who =>
  side === 'shooter' ? shooter : (shot.victim ?? shot.target);

/** `forced` declines for those who would be asked. */
export function gatherPicks(
  { state }: Scene,
  start: D100Attack,
  sides: readonly Side[],
  forced: boolean,
): Gathered {
  const questions: Question[] = [];
  let attack = start;
  for (const [index, shot] of start.shots.entries()) {
    const offers = sides
      .filter((side) => !shot.picks[side])
      .map((side) => offerFor(state, start, shot, side));
    for (const offer of offers.filter(isDue)) {
      const who = chooserOf(offer);
      const picks = unaskedPicks(state, attack, offer, who) ?? (forced ? [] : undefined);
      if (picks) attack = withPicks(attack, index, offer.side, picks, adviceFor(attack, offer, picks));
      else questions.push({ kind: offer.side, who, shot: index });
    }
  }
  return { attack, questions };
}
