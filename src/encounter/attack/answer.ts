import { exactly, namesOf } from '../../common/names.ts';
import { all, each, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { fold, series } from '../../common/text.ts';
import { skillFor, type DefenseChoice } from '../../rules/d100/defense.ts';
import { choiceName, pickExactly, readChoices } from '../../rules/d100/picks.ts';
import { controlled, controls, owns, type Outcome, type Scene, type Sentence } from '../action.ts';
import { findGroup } from '../lookup.ts';
import { questionKey } from '../stamp.ts';
import { everyone, type Combatant } from '../state.ts';
import { advance } from './advance.ts';
import type { D100Attack, Question } from './attack.ts';
import { offerBehind, withPicks } from './choices.ts';
import { barFor, withDefense } from './defenses.ts';
import { readEntered } from './entered.ts';

interface Address {
  readonly who?: string;
  readonly shot?: number;
}

interface Owed {
  readonly attack: D100Attack;
  readonly question: Question;
  readonly sheet: Combatant;
}

function waitingAttacks({ state, rules }: Scene, shot: number | undefined): Result<D100Attack[]> {
  if (rules !== 'd100')
    return refuse(`Under the ${rules} rules every attack is settled at once, so there is nothing to answer.`);
  if (shot === undefined) return Object.values(state.attacks);
  const attack = state.attacks[shot];
  return attack ? [attack] : refuse(`Shot #${shot} is not waiting: it is settled, or was cancelled.`, '/log');
}

/** `all` is everyone whom the caller runs. */
function findAnswerers(scene: Scene, typed: string): Result<Combatant[]> {
  const combatants = everyone(scene.state);
  if (fold(typed) !== 'all' || exactly(combatants, typed)) return findGroup(scene.state, typed);
  return combatants.filter((sheet) => owns(scene, sheet));
}

/** The questions that an answer is meant for: of one attack, and of one combatant unless several are named. */
function addressed(
  scene: Scene,
  { who, shot }: Address,
  what: string,
  fits: (question: Question) => boolean,
  isLegal: (owed: Owed) => boolean,
): Result<[Owed, ...Owed[]]> {
  const read = all({
    attacks: waitingAttacks(scene, shot),
    named: given(who, (typed) => findAnswerers(scene, typed)),
  });
  if (refused(read)) return read;
  const { attacks, named } = read;
  const open = attacks
    .flatMap((attack) =>
      attack.waiting
        .filter(fits)
        .map((question) => ({ attack, question, sheet: scene.state.combatants[question.who.id] })),
    )
    .filter((owed): owed is Owed => owed.sheet !== undefined && (named?.includes(owed.sheet) ?? true));
  const allowed = each(named ?? [], (sheet) => controlled(scene, sheet));
  if (refused(allowed)) return allowed;
  const mine = open.filter(({ sheet }) => controls(scene, sheet));
  const [first, ...others] = !named && mine.some(isLegal) ? mine.filter(isLegal) : mine;
  if (!first) {
    const owing = namesOf(
      open.map(({ sheet }) => sheet),
      10,
    );
    if (owing) return refuse(`That is for ${owing} to answer, who you do not control.`);
    return refuse(
      shot === undefined
        ? `Nobody${named ? ' of that name' : ''} owes ${what} just now.`
        : `That is settled: shot #${shot} is not waiting for ${what} from ${named?.length === 1 ? named[0]?.name : 'you'}.`,
    );
  }
  if (
    others.every(
      ({ attack, sheet }) => attack === first.attack && (named !== undefined || sheet === first.sheet),
    )
  )
    return [first, ...others];
  const choices = [...new Set(mine.map(({ attack, sheet }) => `${sheet.name} in shot #${attack.number}`))];
  return refuse(
    `Which is that for: ${series(choices, 'or')}? Add who or shot.`,
    `who:${first.sheet.name} shot:${first.attack.number}`,
  );
}

function step(scene: Scene, attack: D100Attack, answers: readonly Sentence[], forced = false): Outcome {
  const { state, event } = advance(scene, attack, forced);
  return { state, event: { ...event, answers }, continues: attack.number };
}

const byGm = (scene: Scene, sheet: Combatant): string => (owns(scene, sheet) ? '' : 'answered by a GM');

const VERBS = { evade: 'tries to evade', parry: 'tries to parry', none: 'does not defend' };

export function react(
  scene: Scene,
  input: Address & { choice: DefenseChoice; skill?: number; roll?: string; effects?: string },
): Result<Outcome> {
  const { choice, skill } = input;
  const owed = addressed(
    scene,
    input,
    'a defense',
    ({ kind }) => kind === 'defense',
    ({ attack, sheet }) => barFor(attack, choice, sheet) === null,
  );
  if (refused(owed)) return owed;
  let { attack } = owed[0];
  const entered = readEntered(
    scene,
    input.roll,
    owed.map(() => 100),
  );
  if (refused(entered)) return entered;
  const wishes = given(input.effects, readChoices);
  if (refused(wishes)) return wishes;
  if (choice === 'none' && entered.length > 0)
    return refuse('With no defense there is nothing to roll. Leave out roll.');

  for (const [index, { sheet }] of owed.entries()) {
    const bar = barFor(attack, choice, sheet);
    if (bar) return refuse(`${sheet.name} ${bar}. Choose another answer.`);
    if (choice !== 'none' && (skill ?? skillFor(choice, sheet)) === undefined) {
      const example = `/react choice:${choice} skill:50 who:${sheet.name} shot:${attack.number}`;
      return refuse(
        `What is ${sheet.name}’s ${choice === 'evade' ? 'Evade' : 'combat'} skill? It is not on their sheet, so answer like this:`,
        example,
      );
    }
    if (wishes) attack = { ...attack, wishes: { ...attack.wishes, [sheet.id]: wishes } };
    const roll = entered[index]?.[1];
    const text = [byGm(scene, sheet), skill === undefined ? '' : 'skill typed'].filter(Boolean).join(', ');
    attack = withDefense(scene, attack, sheet, {
      choice,
      skill,
      roll,
      manner: { text, enteredBy: roll && scene.caller },
    });
  }
  const answers = owed.map(({ sheet }) => [`${sheet.name} ${VERBS[choice]}`]);
  return {
    ...step(scene, attack, answers),
    entered,
    confidential: skill !== undefined && owed.some(({ sheet }) => sheet.secret),
  };
}

export function chooseEffects(scene: Scene, input: Address & { choices: string }): Result<Outcome> {
  const isMeant = (question: Question): boolean =>
    question.kind !== 'defense' && [undefined, questionKey(question)].includes(scene.moment);
  const choices = readChoices(input.choices);
  if (refused(choices)) return choices;
  const isLegal = ({ attack, question }: Owed): boolean =>
    !refused(pickExactly(choices, offerBehind(scene.state, attack, question)));
  const owed = addressed(scene, input, 'a choice of effects', isMeant, isLegal);
  if (refused(owed)) return owed;
  const [{ attack, question, sheet }] = owed;
  const offer = offerBehind(scene.state, attack, question);
  const picks = pickExactly(choices, offer);
  if (refused(picks)) return picks;
  const picked = picks.length > 0 ? `picks ${series(picks.map(choiceName))}` : 'picks no effect';
  const answer = [`${sheet.name} ${picked}`, byGm(scene, sheet)].filter(Boolean).join(', ');
  return step(scene, withPicks(attack, question.shot, offer.side, picks), [[answer]]);
}

/** Answers for whoever has not. An attack with nobody left to ask may be finished by anyone. */
export function resolve(scene: Scene, shot: number | undefined): Result<Outcome> {
  const attacks = waitingAttacks(scene, shot);
  if (refused(attacks)) return attacks;
  const [attack, ...others] = attacks;
  if (!attack) return refuse('No attack is waiting.');
  if (others.length > 0) {
    return refuse(
      `Which shot: ${series(
        attacks.map(({ number }) => `#${number}`),
        'or',
      )}?`,
      `/resolve shot:${attack.number}`,
    );
  }
  const { waiting, deadline } = attack;
  if (waiting.length === 0) return step(scene, attack, [['Nobody is left to ask']]);
  if (!scene.gm && (deadline === null || scene.now < deadline)) {
    return refuse(
      `Only a GM can answer for others${deadline === null ? ', as this shot has no deadline' : ' until the deadline on the card has passed'}.`,
    );
  }
  const absent = namesOf(
    waiting.map(({ who }) => who),
    10,
  );
  return step(scene, attack, [[`Resolved for ${absent} by `, { participant: scene.caller }]], true);
}
