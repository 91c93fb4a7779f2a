import { downedBy, has } from '../../rules/conditions.ts';
import { Aftermath } from '../../rules/d100/aftermath.ts';
import { bodyOf } from '../../rules/d100/body.ts';
import { barTo, judge, skillFor, type DefenseChoice } from '../../rules/d100/defense.ts';
import { JAM, type Side } from '../../rules/d100/effects.ts';
import { adviceOn, pickFrom, picksDue, type Choice, type Offer } from '../../rules/d100/picks.ts';
import { gunOf, settle, type RuledShot } from '../../rules/d100/settle.ts';
import { whoIs, type Who } from '../../rules/sheet.ts';
import { isFirearm } from '../../rules/weapon.ts';
import type { AttackEvent, Scene } from '../action.ts';
import { BYSTANDERS, withCombatants, without, type Combatant, type State } from '../state.ts';
import { isStranger, type D100Attack, type Question } from './attack.ts';

export const barFor = (attack: D100Attack, choice: DefenseChoice, sheet: Combatant): string | null =>
  barTo(
    choice,
    sheet,
    attack.guns.some(({ weapon }) => isFirearm(weapon)),
  );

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

export const questionKey = ({ kind, who, shot }: Question): string =>
  kind === 'defense' ? `${kind}${who.id}` : `${kind}${shot}`;

interface Answer {
  readonly choice: DefenseChoice;
  readonly manner: D100Attack['manners'][string];
  readonly skill?: number;
  readonly roll?: number;
}

export function withDefense(
  { dice }: Scene,
  attack: D100Attack,
  sheet: Combatant,
  answer: Answer,
): D100Attack {
  const { choice, manner, skill = skillFor(choice, sheet) ?? 0 } = answer;
  const check = choice === 'none' ? null : { roll: answer.roll ?? dice.roll(100), needed: skill };
  const defenses = [...attack.defenses, { who: whoIs(sheet), choice, check }];
  return {
    ...attack,
    defenses,
    manners: { ...attack.manners, [sheet.id]: manner },
    shots: judge(attack.shots, defenses),
  };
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

const isHelpless = (sheet: Combatant): boolean => sheet.team === BYSTANDERS || downedBy(sheet) !== undefined;

/** The defense that needs no question, if there is one. `forced` answers for those who would be asked. */
function unasked(attack: D100Attack, sheet: Combatant, forced: boolean): Answer | undefined {
  const usable = (choice: DefenseChoice): boolean =>
    choice === 'none' || (barFor(attack, choice, sheet) === null && skillFor(choice, sheet) !== undefined);
  if (isHelpless(sheet)) return { choice: 'none', manner: { text: downedBy(sheet) ?? 'a bystander' } };
  const order = sheet.standingDefense;
  if (order && usable(order) && !(order === 'evade' && has(sheet, 'prone')))
    return { choice: order, manner: { text: 'standing orders' } };
  const choice = (['parry', 'evade'] as const).find(usable) ?? 'none';
  return forced ? { choice, manner: { text: 'resolved' } } : undefined;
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

/** Answers whatever needs nobody, and lists what is left to ask. */
function gather(
  scene: Scene,
  start: D100Attack,
  forced: boolean,
): { attack: D100Attack; questions: Question[] } {
  const { combatants } = scene.state;
  const questions: Question[] = [];
  let attack = start;
  for (const [shot, { victim }] of start.shots.entries()) {
    const sheet = combatants[victim?.id ?? ''];
    if (!sheet || attack.manners[sheet.id] || questions.some(({ who }) => who.id === sheet.id)) continue;
    const answer = unasked(attack, sheet, forced);
    if (answer) attack = withDefense(scene, attack, sheet, answer);
    else questions.push({ kind: 'defense', who: whoIs(sheet), shot });
  }

  const sides: Side[] = questions.length === 0 ? ['fumble', 'shooter', 'defender'] : ['fumble'];
  for (const [index, shot] of attack.shots.entries()) {
    for (const side of sides.filter((one) => !shot.picks[one])) {
      const offer = offerFor(scene.state, attack, shot, side);
      if (
        side === 'fumble' ? shot.outcome !== 'fumble' || !isFirearm(offer.gun.weapon) : picksDue(offer) === 0
      )
        continue;
      const who = { shooter: attack.shooter, defender: shot.victim ?? shot.target, fumble: shot.target }[
        side
      ];
      const picks = unaskedPicks(scene.state, attack, offer, who) ?? (forced ? [] : undefined);
      if (picks) attack = withPicks(attack, index, side, picks, adviceFor(attack, offer, picks));
      else questions.push({ kind: side, who, shot: index });
    }
  }
  return { attack, questions };
}

/** Takes an attack as far as it goes: to its next questions, or to its wounds. */
export function advance(
  scene: Scene,
  start: D100Attack,
  forced = false,
): { state: State; event: AttackEvent } {
  const { state, now } = scene;
  const { attack, questions: waiting } = gather(scene, start, forced);
  const key = String(attack.number);
  if (waiting.length > 0) {
    const asked = new Set(start.waiting.map(questionKey));
    const asks = waiting.some((question) => !asked.has(questionKey(question)));
    const { deadline } = state.settings;
    const clock = asks ? { since: now, deadline: deadline === null ? null : now + deadline * 1000 } : {};
    const pending = { ...attack, ...clock, waiting };
    return {
      state: { ...state, attacks: { ...state.attacks, [key]: pending } },
      event: { kind: 'attack', attack: pending, answers: [], asks },
    };
  }
  const aftermath = new Aftermath(state.combatants, attack.number, scene.dice);
  const settled = {
    ...attack,
    shots: settle(attack, aftermath),
    notes: aftermath.notes,
    waiting,
    deadline: null,
  };
  const attacks = key in state.attacks ? without(state.attacks, key) : state.attacks;
  return {
    state: withCombatants({ ...state, attacks }, Object.values(aftermath.changed)),
    event: { kind: 'attack', attack: settled, answers: [], asks: false },
  };
}
