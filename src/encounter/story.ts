import { namesOf } from '../common/names.ts';
import { capitalize, series } from '../common/text.ts';
import { choiceName } from '../rules/d100/picks.ts';
import type { Entry } from './action.ts';
import type { Question } from './attack/attack.ts';
import type { AttackView, D100View, D20View, DefenseView, HitView, ShotView, Veil } from './secrets.ts';

/** An entry of the log in plain words. */
export interface Episode {
  readonly headline: string;
  readonly details: readonly string[];
}

const VERBS = { single: 'shoots at', burst: 'fires a burst at', fullauto: 'sprays' };

const OWED: Record<Question['kind'], string> = {
  defense: 'a defense',
  shooter: 'special effects',
  defender: 'a defender’s effect',
  fumble: 'a fumble effect',
};

export const owedText = ({ kind }: Question): string => OWED[kind];

/** The parts of "Bran shoots at Orc with Bow". */
export function whoShotWhom(view: AttackView): { verb: string; targets: string[]; weapons: string } {
  if (view.rules === 'd20') return { verb: VERBS.single, targets: [view.target.name], weapons: view.weapon };
  const targets = [...new Set(view.shots.map(({ target }) => target.name))];
  return { verb: VERBS[view.mode], targets, weapons: view.guns.map(({ name }) => name).join(' and ') };
}

export const d100Face = (roll: number): string => (roll === 100 ? '00' : String(roll));

export const hitText = ({ location, damage }: HitView): string =>
  damage === null ? location : `${location} ${damage}`;

export function defenseText({ who, choice, roll, skill }: DefenseView): string {
  if (roll === null) return `${who.name} does not defend`;
  return `${who.name}’s ${capitalize(choice)}${skill === null ? '' : ` ${skill}`}: rolled ${d100Face(roll)}`;
}

function rollText({ target, roll, entered, difficulty, outcome, critical, victim }: ShotView): string {
  if (roll === null) return `At ${target.name}: Hopeless`;
  const against = difficulty.needed === null ? '' : ` against ${difficulty.needed}`;
  const result =
    outcome === 'stray' ? `strays into ${victim?.name ?? 'the crowd'}` : critical ? 'critical hit' : outcome;
  return `At ${target.name}: ${entered ? 'entered' : 'rolled'} ${d100Face(roll)}${against} (${difficulty.grade}), ${result}`;
}

function landingText({ verdict, victim, picks, hits, collateral }: ShotView): string[] {
  const chosen = Object.values(picks).flat().map(choiceName);
  return [
    ...(verdict.result === 'evaded' ? [`${victim?.name} gets out of the way`] : []),
    ...(verdict.result === 'failed'
      ? [`Against a skill over 100, the shot at ${victim?.name} misses after all`]
      : []),
    ...(chosen.length > 0 ? [`Effects: ${chosen.join(', ')}`] : []),
    ...(hits.length > 0 ? [`${victim?.name} is struck: ${hits.map(hitText).join(', ')}`] : []),
    ...collateral.map((hit) => `${hit.victim.name} is struck: ${hitText(hit)}`),
  ];
}

function d100Details(view: D100View, fires: boolean): string[] {
  const rolls = fires ? view.shots.map(rollText) : [];
  if (view.waiting.length === 0)
    return [...rolls, ...view.defenses.map(defenseText), ...view.shots.flatMap(landingText), ...view.notes];
  return [
    ...rolls,
    ...view.defenses.map(defenseText),
    `Waiting for ${namesOf(
      view.waiting.map(({ who }) => who),
      10,
    )}`,
  ];
}

function d20Details({ shot, draw, entered, notes }: D20View): string[] {
  const { victim, roll, needed, outcome, critical, meleeRoll, damage } = shot;
  const result = { hit: 'hit', stray: 'stray hit', miss: 'miss', fumble: 'fumble', unknown: 'AC unknown' }[
    outcome
  ];
  return [
    ...(draw.kind === 'die' ? [`Melee die d${draw.sides}: ${meleeRoll}, ${victim.name}`] : []),
    `At ${victim.name}: rolled ${roll}${needed === null ? '' : `, needing ${needed}`}, ${critical ? 'critical ' : ''}${result}${entered > 0 ? ' (dice entered)' : ''}`,
    ...(damage ? [`Damage ${damage.total}`] : []),
    ...notes,
  ];
}

export function episodeOf(
  veil: Veil,
  { number, action, body: { event } }: Pick<Entry, 'number' | 'action' | 'body'>,
): Episode {
  if (event.kind === 'notice') return { headline: event.title, details: veil.sayAll(event.lines) };
  const view = veil.attack(event.attack);
  const fires = number === action;
  const details = view.rules === 'd20' ? d20Details(view) : d100Details(view, fires);
  if (!fires)
    return { headline: `Shot #${action}: ${series(veil.sayAll(event.answers), 'and', 3)}`, details };
  const { verb, targets, weapons } = whoShotWhom(view);
  return {
    headline: `${view.shooter.name} ${verb} ${series(targets, 'and', 3)}${weapons && ` (${weapons})`}`,
    details: view.note === null ? details : [`“${view.note}”`, ...details],
  };
}
