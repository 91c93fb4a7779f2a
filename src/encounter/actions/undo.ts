import { namesOf } from '../../common/names.ts';
import { refuse, refused, type Result } from '../../common/refusal.ts';
import { series } from '../../common/text.ts';
import { afflict, has, OUT, relieve } from '../../rules/conditions.ts';
import { isFelled } from '../../rules/health.ts';
import { gmsOnly, notice, type Entry, type Outcome, type Scene, type Sentence } from '../action.ts';
import { peopleIn, targetsOf } from '../attack/attack.ts';
import { changesBetween, replay, rewind, workingCopy, type Change } from '../changes.ts';
import { everyone, withCombatants, type Combatant, type State } from '../state.ts';
import { ammoText, conditionsChanged, woundsChanged } from '../wording.ts';

/** What is needed of a later entry to replay it and to name it. */
interface Survivor {
  readonly action: number;
  readonly changes: readonly Change[];
  /** Whom it attacked. */
  readonly people: readonly string[];
}

interface Rewound {
  /** The first entry of the action to take back. */
  readonly target: Entry;
  readonly draft: State;
  /** Newest first. */
  readonly survivors: readonly Survivor[];
  readonly people: ReadonlySet<string>;
}

const isLive = ({ undone, body }: Entry): boolean => !undone && body.undoes === undefined;

function attacked({ body: { event, blow, changes } }: Entry): string[] {
  if (event.kind === 'attack') return peopleIn(event.attack).map(({ id }) => id);
  return blow ? changes.map(({ path }) => path[1] ?? '') : [];
}

/** What a shooter's next attack defaults to. An attack that left these as they were still chose them. */
function habitsAfter({ body: { event } }: Entry, { combatants }: State): Change[] {
  const sheet = event.kind === 'attack' && event.order ? combatants[event.attack.shooter.id] : undefined;
  if (!sheet) return [];
  const { id, lastWeapon, lastTarget, distances } = sheet;
  return Object.entries({ lastWeapon, lastTarget, distances: { ...distances } }).map(([key, after]) => ({
    path: ['combatants', id, key],
    after,
  }));
}

/** Rewinds a working copy to before the action, and to before any that was undone since: those must not come back. */
async function rewindPast(scene: Scene, shot: number | undefined): Promise<Result<Rewound>> {
  const draft = workingCopy(scene.state);
  const survivors: Survivor[] = [];
  const people = new Set<string>();
  let [action, earliest] = [shot, shot ?? Infinity];
  let target: Entry | undefined;
  for await (const entry of scene.history()) {
    const { changes, permanent, undoes, blow } = entry.body;
    if (action === undefined && isLive(entry) && !permanent) action = entry.action;
    if (entry.number === action) target = entry;
    if (entry.number === shot && entry.action !== shot)
      return refuse(`#${shot} is a step of shot #${entry.action}.`, `/undo shot:${entry.action}`);
    if (entry.number === shot && !blow)
      return refuse(
        `#${shot} is not an attack. Without shot, /undo takes back the latest action of any kind.`,
        '/log',
      );
    if (entry.number === shot && entry.undone) return refuse(`Shot #${shot} has been undone already.`);
    earliest = Math.min(earliest, action ?? Infinity, undoes ?? Infinity);
    const replayed = [...changes, ...habitsAfter(entry, draft)];
    for (const change of changes) rewind(draft, change);
    if (entry.action === action) for (const id of attacked(entry)) people.add(id);
    else if (isLive(entry))
      survivors.push({ action: entry.action, changes: replayed, people: attacked(entry) });
    if (target && entry.number <= earliest) return { target, draft, survivors, people };
  }
  return refuse('There is nothing left to undo. The start, the end and changes of GM are final.');
}

function restorations({ state: before, rules }: Scene, after: State): Sentence[] {
  return everyone(after).flatMap((now) => {
    const old = before.combatants[now.id];
    if (!old || changesBetween(old, now).length === 0) return [];
    const rearmed = Object.entries(now.weapons).flatMap(([key, held]) => {
      const was = ammoText(old.weapons[key] ?? held);
      return was === ammoText(held) ? [] : [[`${was} → ${ammoText(held)}`]];
    });
    const lines = [...woundsChanged(old, now, rules), ...conditionsChanged(old, now), ...rearmed];
    return lines.map((line) => [`${now.name} · `, ...line]);
  });
}

/** Later entries assumed the old wounds and ammunition, so what followed from those is worked out again. */
function coherent({ state, rules, number }: Scene, sheet: Combatant, hurtSince: boolean): Combatant {
  const full = Object.entries(sheet.weapons).map(([key, held]) => [
    key,
    held.spent === 0 ? { ...held, reloading: 0, haste: 0 } : held,
  ]);
  const armed = { ...sheet, weapons: Object.fromEntries(full) };
  if (!isFelled(sheet, rules)) return relieve(armed, ({ fromWounds }) => fromWounds === true);
  const before = state.combatants[sheet.id];
  const wasFelled = Object.values(before?.conditions ?? {}).some(({ fromWounds }) => fromWounds);
  return wasFelled && hurtSince && !has(sheet, OUT.name) ? afflict(armed, number, OUT) : armed;
}

/** Replays the log as if the action had never been: exact however old it is, and whatever came between its steps. */
export async function undo(scene: Scene, shot: number | undefined): Promise<Result<Outcome>> {
  if (!scene.gm) return gmsOnly('undo');
  if ((shot ?? 0) > scene.encounter.length) return refuse(`There is no shot #${shot}.`, '/log');
  const rewound = await rewindPast(scene, shot);
  if (refused(rewound)) return rewound;
  const { target, draft, survivors, people } = rewound;
  const replayed = survivors.toReversed().flatMap(({ changes }) => changes);
  for (const change of replayed) replay(draft, change);
  const hurtSince = new Set(replayed.filter(({ path }) => path[2] === 'wounds').map(({ path }) => path[1]));
  const state = withCombatants(
    draft,
    everyone(draft).map((sheet) => coherent(scene, sheet, hurtSince.has(sheet.id))),
  );

  const { event } = target.body;
  const what =
    event.kind === 'notice'
      ? event.title
      : `${event.attack.shooter.name}’s attack on ${namesOf(targetsOf(event.attack))}`;
  const later = survivors.filter(
    (one) => one.action > target.number && one.people.some((id) => people.has(id)),
  );
  const numbers = [...new Set(later.map(({ action }) => `#${action}`).reverse())];
  const lines = [
    ...(scene.state.attacks[target.number] ? ['It was waiting, and is cancelled'] : []),
    ...restorations(scene, state),
    ...(numbers.length > 0
      ? [`Later attacks on the same people still stand: ${series(numbers, 'and', 20)}`]
      : []),
  ];
  return { state, event: notice(`Undone: #${target.number}, ${what}`, lines), undoes: target.number };
}
