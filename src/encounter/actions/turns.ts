import { refuse, refused, type Result } from '../../common/refusal.ts';
import { signed } from '../../common/text.ts';
import { conditionName, countDown, distinct, downedBy } from '../../rules/conditions.ts';
import { controls, gmsOnly, notice, type Outcome, type Scene } from '../action.ts';
import { findCombatant } from '../lookup.ts';
import { turnMoment } from '../stamp.ts';
import {
  BYSTANDERS,
  everyone,
  turnOrder,
  whoIsUp,
  withCombatants,
  type Combatant,
  type State,
} from '../state.ts';
import { proxyNote } from './revise.ts';

const NOT_STARTED = refuse('Turns have not been started. A GM can roll initiative:', '/turn start');

const takesTurns = (combatant: Combatant): boolean => combatant.team !== BYSTANDERS && !downedBy(combatant);

export function rollInitiative({ rules, dice }: Scene, combatant: Combatant): Combatant {
  if (combatant.team === BYSTANDERS) return combatant;
  return {
    ...combatant,
    initiative: dice.roll(rules === 'd100' ? 10 : 20) + (combatant.initiativeBonus ?? 0),
  };
}

export const headline = ({ turn, combatants }: State): string =>
  turn ? `Round ${turn.round}: ${combatants[turn.up]?.name} is up` : 'Nobody is left to take a turn';

function expiries(before: Combatant, after: Combatant): string[] {
  const remaining = distinct(after).map(conditionName);
  const over = distinct(before)
    .map(conditionName)
    .filter((name) => !remaining.includes(name));
  return over.map((name) => `Over for ${before.name}: ${name}`);
}

/** To the next who can act and is not leaving. The turn that ends counts as spent, and so do those skipped. */
export function passTurn(
  state: State,
  leaving: ReadonlySet<string> = new Set(),
): { state: State; lines: string[] } {
  const order = turnOrder(state);
  const after = order.findIndex(({ id }) => id === state.turn?.up) + 1;
  const ending = order[after - 1];
  const queue = [...order.slice(after), ...order.slice(0, after)].filter(({ id }) => !leaving.has(id));
  // With everyone down, a round goes by all the same.
  const next = queue.find(takesTurns) ?? queue.find((sheet) => sheet === ending);
  if (!next) return { state: { ...state, turn: null }, lines: [] };
  const spent = ending ? [ending, ...queue.slice(0, queue.indexOf(next))] : [];
  const wraps = order.indexOf(next) < after;
  const turn = { round: (state.turn?.round ?? 1) + (wraps ? 1 : 0), up: next.id };
  return {
    state: { ...withCombatants(state, spent.map(countDown)), turn },
    lines: spent.flatMap((sheet) => expiries(sheet, countDown(sheet))),
  };
}

export function startTurns(scene: Scene): Result<Outcome> {
  if (!scene.gm) return gmsOnly('roll initiative');
  if (!everyone(scene.state).some(takesTurns))
    return refuse('There is nobody here who can take a turn.', '/combatant add name:Bran');
  const rolled = withCombatants(
    scene.state,
    everyone(scene.state).map((combatant) => rollInitiative(scene, combatant)),
  );
  const { state } = passTurn({ ...rolled, turn: null });
  const die = scene.rules === 'd100' ? 'd10' : 'd20';
  const lines = turnOrder(state).flatMap(({ name, team, initiative = 0, initiativeBonus: bonus = 0 }) =>
    team === BYSTANDERS
      ? []
      : `${initiative} · ${name}${bonus === 0 ? '' : ` (${die}: ${initiative - bonus}, ${signed(bonus)})`}`,
  );
  return { state, event: notice(headline(state), lines) };
}

export function nextTurn(scene: Scene): Result<Outcome> {
  const { turn } = scene.state;
  const ending = whoIsUp(scene.state);
  if (!turn || !ending) return NOT_STARTED;
  if ((scene.moment ?? turnMoment(turn)) !== turnMoment(turn))
    return refuse(`That turn is over. ${headline(scene.state)}.`);
  if (!controls(scene, ending))
    return refuse(`It is ${ending.name}’s turn. Only their player or a GM can end it.`);
  const { state, lines } = passTurn(scene.state);
  return { state, event: notice(headline(state), [...lines, ...proxyNote(scene, [ending])]) };
}

export function setTurn(
  scene: Scene,
  { who, initiative }: { who: string; initiative?: number },
): Result<Outcome> {
  if (!scene.gm) return gmsOnly('set the turn order');
  const combatant = findCombatant(scene.state, who);
  if (refused(combatant)) return combatant;
  if (combatant.team === BYSTANDERS)
    return refuse(`${combatant.name} is a bystander, and takes no turns. Change their team first.`);
  if (initiative === undefined) {
    const state = { ...scene.state, turn: { round: scene.state.turn?.round ?? 1, up: combatant.id } };
    return { state, event: notice(headline(state)) };
  }
  const line = `Initiative: ${combatant.initiative ?? 'none'} → ${initiative}`;
  return {
    state: withCombatants(scene.state, [{ ...combatant, initiative }]),
    event: notice(`${combatant.name}: turn order changed`, [line]),
  };
}
