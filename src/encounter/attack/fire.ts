import { all, given, refuse, refused, type Refusal, type Result } from '../../common/refusal.ts';
import { signed } from '../../common/text.ts';
import { lands, shoot, sidesFor } from '../../rules/d20/shot.ts';
import { wound } from '../../rules/d20/wound.ts';
import { bodyOf } from '../../rules/d100/body.ts';
import { judge } from '../../rules/d100/defense.ts';
import { readChoices, unplaced } from '../../rules/d100/picks.ts';
import { fire, type Aim } from '../../rules/d100/shot.ts';
import { spend } from '../../rules/magazine.ts';
import { owns, type Outcome, type Scene } from '../action.ts';
import { LIMITS, withCombatants, type Combatant } from '../state.ts';
import { advance } from './advance.ts';
import type { Attack, D100Attack, D20Attack } from './attack.ts';
import { readCast, type Cast } from './cast.ts';
import { readEntered } from './entered.ts';
import type { Order } from './order.ts';
import { planD20 } from './plan-d20.ts';
import { distanceKey, planD100, type D100Plan } from './plan-d100.ts';
import { sourcesOf } from './sources.ts';
import { unableToShoot } from './weapons.ts';

/** Enough for every combatant and some strangers. */
const MOST_DISTANCES = 250;

function opening(
  scene: Scene,
  order: Order,
  { shooter: { who, sheet } }: Cast,
): Pick<Attack, 'number' | 'by' | 'shooter' | 'byProxy' | 'note'> {
  return {
    number: scene.number,
    by: scene.caller,
    shooter: who,
    byProxy: sheet !== undefined && !owns(scene, sheet),
    note: order.note ?? null,
  };
}

/** The order as Again repeats it: the same combatant and weapon, and new dice. */
function repeatable(order: Order, { shooter: { sheet } }: Cast, weapon: string | undefined): Order {
  return {
    ...order,
    roll: undefined,
    note: undefined,
    shooter: sheet?.name ?? order.shooter,
    weapon: weapon || undefined,
  };
}

function carriesSecrets({ gm }: Scene, order: Order, { shooter, targets, near = [] }: Cast): boolean {
  const own = [order.skill, order.bonus, order.thac0, order.style].some((number) => number !== undefined);
  // A player's AC for someone else's sheet is only a guess.
  const typedAc = [...targets, ...near].some(
    ({ sheet, notes }) => sheet?.secret && (notes.ac ?? order.ac) !== undefined,
  );
  return (own && shooter.sheet?.secret === true) || (gm && typedAc);
}

function hopeless({ target, difficulty: { modifiers, steps } }: Aim, targets: number): Refusal {
  const reasons = modifiers.map(({ label, steps: each }) => `${label} ${signed(each)}`).join('; ');
  return refuse(
    `${targets > 1 ? 'Every shot' : 'That shot'} is Hopeless, and nothing was spent. At ${target.name} it is ${steps} steps: ${reasons}. It can be tried at 3 or fewer${steps === 4 ? ', and aim may take one off' : ''}.`,
  );
}

/** The shooter once the trigger is pulled: rounds spent, and weapon and typed distances remembered. */
function afterFiring({ state }: Scene, sheet: Combatant, cast: Cast, { guns }: D100Plan): Combatant {
  const weapons = { ...sheet.weapons };
  for (const { held, fired } of state.settings.ammo ? guns : []) {
    if (held !== null && weapons[held]) weapons[held] = spend(weapons[held], fired);
  }
  const typed = cast.targets.flatMap(
    (target) =>
      given(target.notes.meters ?? cast.meters, (meters) => [[distanceKey(target), meters] as const]) ?? [],
  );
  const distances =
    typed.length === 0
      ? sheet.distances
      : Object.fromEntries([...Object.entries(sheet.distances), ...typed].slice(-MOST_DISTANCES));
  return {
    ...sheet,
    weapons,
    distances,
    lastWeapon: guns[0].held ?? sheet.lastWeapon,
    lastTarget: cast.targets[0].who.id,
  };
}

function fireD100(scene: Scene, order: Order, cast: Cast): Result<Outcome> {
  const plan = planD100(scene, order, cast, true);
  if (refused(plan)) return plan;
  const { guns, aims, allies } = plan;
  const rolled = aims.filter(({ difficulty }) => difficulty.needed !== null);
  const futile = aims.find(({ gun }) => !rolled.some((aim) => aim.gun === gun));
  if (futile) return hopeless(futile, cast.targets.length);
  const read = all({
    entered: readEntered(
      scene,
      order.roll,
      rolled.map(() => 100),
    ),
    wishes: given(order.effects, readChoices),
  });
  if (refused(read)) return read;
  const { entered, wishes } = read;
  const nowhere = unplaced(
    wishes ?? [],
    cast.targets.map(({ sheet }) => bodyOf(sheet ?? {})),
  );
  if (nowhere) return nowhere;
  if (Object.keys(scene.state.attacks).length >= LIMITS.waiting) {
    return refuse(
      `${LIMITS.waiting} attacks are waiting already, which is the limit. Settle one first.`,
      '/encounter status',
    );
  }

  const shots = judge(
    fire(
      aims,
      entered.map(([, face]) => face),
      scene.dice,
    ),
    [],
  );
  const fired = guns.reduce((total, gun) => total + gun.fired, 0);
  const untracked = guns
    .filter(({ held, name }) => held === null && name !== '')
    .map(({ name }) => (name === guns[0].name && guns[0].held !== null ? `a second ${name}` : name));
  const attack: D100Attack = {
    ...opening(scene, order, cast),
    rules: 'd100',
    mode: order.mode,
    sources: sourcesOf(scene, order, cast, plan.sources, untracked),
    allies,
    guns,
    shots: shots.map((shot) => ({ ...shot, picks: {}, hits: [], collateral: [] })),
    fired,
    lost: aims.reduce((left, { rounds }) => left - rounds, fired),
    wishes: wishes ? { [cast.shooter.who.id]: wishes } : {},
    defenses: [],
    manners: {},
    notes: [],
    waiting: [],
    since: scene.now,
    deadline: null,
  };
  const { sheet } = cast.shooter;
  const state = withCombatants(scene.state, sheet ? [afterFiring(scene, sheet, cast, plan)] : []);
  const next = advance({ ...scene, state }, attack);
  return {
    state: next.state,
    event: { ...next.event, order: repeatable(order, cast, guns[0].name) },
    entered,
  };
}

function fireD20(scene: Scene, order: Order, cast: Cast): Result<Outcome> {
  const plan = planD20(scene, order, cast);
  if (refused(plan)) return plan;
  const { aim, bystanders, weapon, meters, allies } = plan;
  const entered = readEntered(scene, order.roll, sidesFor(aim));
  if (refused(entered)) return entered;

  const shot = shoot(
    aim,
    entered.map(([, face]) => face),
    scene.dice,
  );
  const victim = lands(shot) ? scene.state.combatants[shot.victim.id] : undefined;
  const hurt = victim && wound(victim, shot.damage?.total ?? 0, scene.number);
  const attack: D20Attack = {
    ...opening(scene, order, cast),
    rules: 'd20',
    sources: sourcesOf(scene, order, cast, plan.sources, weapon?.key === null ? [weapon.name] : []),
    allies,
    weapon: weapon?.name ?? '',
    meters,
    aim,
    bystanders,
    shot,
    entered: entered.length,
    notes: hurt?.notes ?? [],
  };
  const { sheet } = cast.shooter;
  const shooter = sheet && {
    ...sheet,
    lastWeapon: weapon?.key ?? sheet.lastWeapon,
    lastTarget: aim.target.id,
  };
  return {
    state: withCombatants(
      scene.state,
      [shooter, hurt?.sheet].filter((changed) => changed !== undefined),
    ),
    event: { kind: 'attack', attack, answers: [], asks: false, order: repeatable(order, cast, weapon?.name) },
    entered,
  };
}

/** Every attack: a quick shot is this with strangers and no journal. */
export function attack(scene: Scene, order: Order): Result<Outcome> {
  const cast = readCast(scene, order);
  if (refused(cast)) return cast;
  const outcome =
    unableToShoot(cast.shooter.sheet) ?? (scene.rules === 'd100' ? fireD100 : fireD20)(scene, order, cast);
  return refused(outcome)
    ? outcome
    : { ...outcome, blow: true, confidential: carriesSecrets(scene, order, cast) };
}
