import { exactly, namesOf } from '../../common/names.ts';
import { all, each, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { count, fold } from '../../common/text.ts';
import { reckon } from '../../rules/health.ts';
import { telling } from '../../rules/line.ts';
import { blankSheet } from '../../rules/sheet.ts';
import { notice, type Outcome, type Scene, type Sentence } from '../action.ts';
import { withdraw } from '../attack/withdraw.ts';
import { factsChanged, factsOf } from '../facts.ts';
import { cleanName, findOwnGroup } from '../lookup.ts';
import { everyone, LIMITS, withCombatants, without, type Combatant } from '../state.ts';
import { applyFields, readName, type Fields } from './fields.ts';
import { discreetly, proxyNote, revise } from './revise.ts';
import { headline, passTurn, rollInitiative } from './turns.ts';

/** A combatant who has not joined yet, and so has no id. */
export function recruit(name: string, player: number | null): Combatant {
  return {
    ...blankSheet({ id: '', name }),
    player,
    team: player === null ? 'enemies' : 'players',
    secret: false,
    distances: {},
  };
}

/** As many as `count` says, each with its own hit points. */
export function recruitsFrom(
  scene: Scene,
  input: Fields & { name: string; count?: number },
): Result<Combatant[]> {
  const name = readName(input.name);
  if (refused(name)) return name;
  const player = given(input.player, (person) => scene.enroll(person)) ?? (scene.gm ? null : scene.caller);
  return each(Array.from({ length: input.count ?? 1 }), () =>
    applyFields(scene, recruit(name, player), input),
  );
}

/** Numbers the names that clash, with each other or with anyone present. */
function numbered(present: readonly Combatant[], recruits: readonly Combatant[]): Combatant[] {
  const taken = new Set(present.map(({ name }) => fold(name)));
  const alike = Map.groupBy(recruits, ({ name }) => fold(name));
  const clashes = new Set(
    [...alike].filter(([key, same]) => same.length > 1 || taken.has(key)).map(([key]) => key),
  );
  for (const key of alike.keys()) if (!clashes.has(key)) taken.add(key);
  return recruits.map((one) => {
    if (!clashes.has(fold(one.name))) return one;
    const stem = one.name.replace(/ \d+$/, '');
    for (let number = taken.has(fold(stem)) ? 2 : 1; ; number++) {
      const name = `${Array.from(stem)
        .slice(0, LIMITS.name - ` ${number}`.length)
        .join('')
        .trim()} ${number}`;
      if (taken.has(fold(name))) continue;
      taken.add(fold(name));
      return { ...one, name };
    }
  });
}

const inTheOrder = (scene: Scene, sheet: Combatant): Combatant =>
  scene.state.turn && sheet.initiative === undefined ? rollInitiative(scene, sheet) : sheet;

/** Gives recruits their ids, and a place in the turn order if there is one. */
export function enlist(
  scene: Scene,
  recruits: readonly Combatant[],
): Result<Pick<Outcome, 'state' | 'charter'> & { joined: Combatant[] }> {
  const present = everyone(scene.state);
  if (present.length + recruits.length > LIMITS.combatants) {
    return refuse(
      `An encounter holds at most ${LIMITS.combatants} combatants. This one has ${present.length}, and that is ${recruits.length} more.`,
    );
  }
  const { lastId } = scene.encounter.charter;
  const joined = numbered(present, recruits)
    .map((one, index) => ({ ...one, id: String(lastId + index + 1) }))
    .map((one) => inTheOrder(scene, one));
  return { state: withCombatants(scene.state, joined), charter: { lastId: lastId + joined.length }, joined };
}

const lostMarks = (typed: string): Sentence[] =>
  cleanName(typed) === typed
    ? []
    : [[`Named “${cleanName(typed)}”: a name cannot hold commas, semicolons or brackets`]];

export function addCombatants(
  scene: Scene,
  input: Fields & { name: string; count?: number },
): Result<Outcome> {
  const recruits = recruitsFrom(scene, input);
  if (refused(recruits)) return recruits;
  const name = recruits[0]?.name ?? '';
  if (recruits.length === 1 && exactly(everyone(scene.state), name)) {
    return refuse(
      `${name} is already here. Choose another name, or change the sheet:`,
      `/combatant edit name:${name}`,
    );
  }
  const enlisted = enlist(scene, recruits);
  if (refused(enlisted)) return enlisted;
  const { joined, ...outcome } = enlisted;
  const [first, ...others] = joined;
  if (!first) return refuse('count must be at least 1.');
  const varied = others.some(({ hp }) => hp !== first.hp);
  const lines: Sentence[] = [
    ...lostMarks(input.name),
    ...factsOf(varied ? { ...first, hp: undefined } : first),
    ...(varied ? [[telling(joined, `Hit points: ${joined.map(({ hp }) => hp).join(', ')}`)]] : []),
  ];
  const title = others.length === 0 ? `${first.name} joins` : `${first.name} to ${others.at(-1)?.name} join`;
  return discreetly({ ...outcome, event: notice(title, lines) }, joined);
}

export function editCombatants(
  scene: Scene,
  input: Fields & { name: string; rename?: string },
): Result<Outcome> {
  const read = all({ group: findOwnGroup(scene, input.name), name: given(input.rename, readName) });
  if (refused(read)) return read;
  const { group, name } = read;
  if (name !== undefined && group.length > 1) return refuse('Only one combatant can be renamed at a time.');
  const namesake = given(name, (typed) => exactly(everyone(scene.state), typed));
  if (namesake && namesake !== group[0])
    return refuse(`${namesake.name} is already here. Choose another name.`);
  const edit = (before: Combatant): Result<Combatant> => {
    const after = applyFields(scene, { ...before, name: name ?? before.name }, input);
    return refused(after) ? after : inTheOrder(scene, reckon(before, after, scene.rules, scene.number));
  };
  return discreetly(
    revise(scene, group, 'sheet changed', edit, (before, after) => [
      ...factsChanged(before, after),
      ...lostMarks(input.rename ?? ''),
    ]),
    group,
  );
}

export function removeCombatants(scene: Scene, typed: string): Result<Outcome> {
  const group = findOwnGroup(scene, typed);
  if (refused(group)) return group;
  const gone = new Set(group.map(({ id }) => id));
  const waiting = Object.values(scene.state.attacks).map(
    (attack) => [attack.number, withdraw(attack, gone)] as const,
  );
  const cancelled = waiting.filter(([, attack]) => !attack).map(([number]) => `#${number}`);
  const passed = gone.has(scene.state.turn?.up ?? '')
    ? passTurn(scene.state, gone)
    : { state: scene.state, lines: [] };
  const { state } = passed;
  const attacks = Object.fromEntries(
    waiting.flatMap(([number, attack]) => (attack ? [[number, attack]] : [])),
  );
  const lines = [
    ...(cancelled.length > 0
      ? [`${count(cancelled.length, 'waiting shot')} cancelled: ${cancelled.join(', ')}`]
      : []),
    ...(state === scene.state ? [] : [headline(state), ...passed.lines]),
    ...proxyNote(scene, group),
  ];
  return {
    state: { ...state, combatants: without(state.combatants, ...gone), attacks },
    event: notice(`${namesOf(group)} ${group.length === 1 ? 'leaves' : 'leave'}`, lines),
  };
}
