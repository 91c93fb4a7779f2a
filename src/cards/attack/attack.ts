import { escape } from '../../chat/markdown.ts';
import type { Row } from '../../chat/message.ts';
import { count, series } from '../../common/text.ts';
import type { AttackEvent } from '../../encounter/action.ts';
import { peopleIn, type Attack } from '../../encounter/attack/attack.ts';
import { promptsFor } from '../../encounter/attack/prompts.ts';
import { type Decision } from '../../encounter/decide.ts';
import type { AttackView, Veil } from '../../encounter/secrets.ts';
import { stampFor } from '../../encounter/stamp.ts';
import { whoShotWhom } from '../../encounter/story.ts';
import { ammoText, conditionTexts } from '../../encounter/wording.ts';
import type { Who } from '../../rules/sheet.ts';
import { firePicture } from '../battlefield.ts';
import { bold, COLORS, small, type Card, type Lines } from '../card.ts';
import { button, nextTurnButtons, reloadButtons, row } from '../controls.ts';
import { signature } from '../notice.ts';
import { d20Sections } from './d20.ts';
import { attackData } from './data.ts';
import { habitButtons } from './habits.ts';
import { headlineOf } from './headline.ts';
import { answerRows, pingFor, waitingSection } from './questions.ts';
import { defenseSection, resultSections } from './results.ts';
import { recapSections, rollSections } from './rolls.ts';
import { sourcesLine } from './sources.ts';

function opening(view: AttackView): Lines {
  const { verb, targets, weapons } = whoShotWhom(view);
  const whom = targets.length > 3 ? count(targets.length, 'target') : series(targets.map(bold));
  const spray = view.rules === 'd100' && view.mode === 'fullauto' ? view : undefined;
  const share = series([...new Set(spray?.shots.map(({ rounds }) => String(rounds)))], 'or');
  return [
    `${bold(view.shooter.name)} ${verb} ${whom}${weapons && ` · ${escape(weapons)}`}${view.rules === 'd20' && view.meters !== null ? ` · ${view.meters} m` : ''}`,
    spray &&
      small(
        `${count(spray.fired, 'round')}${targets.length > 1 ? `: ${share} at each` : ''}${spray.lost > 0 ? `, ${spray.lost} lost` : ''}`,
      ),
    view.note !== null && `> ${escape(view.note)}`,
  ];
}

function diceOf(view: AttackView): { entered: number; thrown: number } {
  if (view.rules === 'd20') return { entered: view.entered, thrown: view.shot.meleeRoll === null ? 1 : 2 };
  const rolled = view.shots.filter(({ roll }) => roll !== null);
  return { entered: rolled.filter(({ entered }) => entered).length, thrown: rolled.length };
}

function enteredLine(veil: Veil, view: AttackView): string | false {
  const { entered, thrown } = diceOf(view);
  if (entered === 0) return false;
  const [some, all] = entered === 1 ? ['First die', 'Roll'] : [`First ${entered} dice`, 'Rolls'];
  return `✍️ ${entered < thrown ? some : all} entered by ${escape(veil.participant(view.by))}`;
}

/** The attack as it was ruled, without what depends on the present. */
export function rulingCard(veil: Veil, view: AttackView, inFull = true): Card {
  const direction =
    view.rules === 'd20' && (view.downward ? 'THAC0: lower AC is better' : 'Higher AC is better');
  return {
    ...headlineOf(view),
    lines: inFull ? [...opening(view), enteredLine(veil, view)] : opening(view).slice(0, 1),
    sections:
      view.rules === 'd20'
        ? d20Sections(view)
        : [...(inFull ? rollSections : recapSections)(view), ...resultSections(view)],
    footer: [
      direction,
      inFull && sourcesLine(view.sources),
      inFull && view.byProxy && `A GM shot for ${view.shooter.name}`,
    ],
    data: attackData(view),
  };
}

function conditionLines(veil: Veil, people: readonly Who[]): string[] {
  return [...new Set(people.map(({ id }) => id))].flatMap((id) => {
    const sheet = veil.encounter.state.combatants[id];
    const texts = sheet ? conditionTexts(veil.sheet(sheet)) : [];
    return sheet && texts.length > 0 ? `${bold(sheet.name)}: ${escape(texts.join(', '))}` : [];
  });
}

const heldKeys = (view: AttackView): (string | null)[] =>
  view.rules === 'd100' ? view.guns.map(({ held }) => held) : [];

function resultRows(
  { encounter }: Veil,
  view: AttackView,
  { number, interactionId }: Decision['entry'],
): Row[] {
  const press =
    number === 0
      ? { stamp: stampFor(encounter, interactionId) }
      : { options: { shot: view.number }, stamp: stampFor(encounter, number) };
  const reloads = reloadButtons(encounter, encounter.state.combatants[view.shooter.id], heldKeys(view));
  return [
    ...row([button('Again', { command: 'again', ...press }), ...reloads, ...nextTurnButtons(encounter)]),
    ...row(view.rules === 'd100' ? habitButtons(encounter, view) : []),
  ];
}

function stepCard(veil: Veil, entry: Decision['entry'], attack: Attack, view: AttackView): Card {
  const { encounter } = veil;
  const fires = entry.number === entry.action;
  const ruling = rulingCard(veil, view, fires);
  const weapons = encounter.state.combatants[view.shooter.id]?.weapons ?? {};
  const counted = encounter.state.settings.ammo
    ? heldKeys(view).flatMap((key) => weapons[key ?? ''] ?? [])
    : [];
  return {
    ...ruling,
    sections: [
      ...(ruling.sections ?? []),
      { name: 'Conditions', lines: conditionLines(veil, [view.shooter, ...peopleIn(attack)]) },
    ],
    footer: [
      ...(ruling.footer ?? []),
      ...counted.map(ammoText),
      view.number > 0 && `Shot #${view.number}`,
      !fires && signature(veil, entry),
    ],
    picture: fires ? firePicture(encounter, view) : undefined,
  };
}

export function attackCard(
  veil: Veil,
  entry: Decision['entry'],
  { attack, answers, asks }: AttackEvent,
): Card {
  if (attack.rules === 'd20' || attack.waiting.length === 0) {
    const view = veil.attack(attack);
    return { ...stepCard(veil, entry, attack, view), rows: resultRows(veil, view, entry) };
  }
  const view = veil.attack(attack);
  const prompts = promptsFor(veil, attack);
  const waiting = waitingSection(attack, prompts);
  const rows = answerRows(veil.encounter, attack, prompts);
  if (asks) {
    const card = stepCard(veil, entry, attack, view);
    return { ...card, sections: [...(card.sections ?? []), waiting], rows, ping: pingFor(prompts) };
  }
  // One of several has answered: the whole card again would bury the channel.
  return {
    title: `Shot #${view.number}: ${series(veil.sayAll(answers), 'and', 2)}`,
    color: COLORS.waiting,
    sections: [defenseSection(view), waiting],
    rows,
    data: attackData(view),
  };
}
