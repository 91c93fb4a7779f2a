import { refused, type Result } from '../../common/refusal.ts';
import { signed } from '../../common/text.ts';
import { precisionPenalty } from '../../rules/d20/shot.ts';
import { MODES, type Difficulty } from '../../rules/d100/difficulty.ts';
import { d100Odds, d20Odds, type Odds } from '../../rules/odds.ts';
import type { Who } from '../../rules/sheet.ts';
import type { Scene } from '../action.ts';
import { veilFor } from '../secrets.ts';
import type { Provenance } from './attack.ts';
import { readCast, type Cast } from './cast.ts';
import type { Order } from './order.ts';
import { planD20 } from './plan-d20.ts';
import { planD100 } from './plan-d100.ts';
import { sourcesOf } from './sources.ts';

/** The chances of one way to attack, with an item for each attack roll. */
export interface Prospect {
  readonly label: string;
  readonly shots: readonly (Odds & { readonly difficulty?: Difficulty; readonly gun?: number })[];
  readonly weapons: readonly string[];
  readonly allies: readonly string[];
  readonly sources: readonly Provenance[];
}

export interface Forecast {
  readonly shooter: Who;
  readonly asked: Prospect;
  readonly alternatives: readonly Prospect[];
}

/** A scene without its secrets, and whose they were. */
interface Outlook extends Scene {
  readonly unknown: readonly string[];
}

const MODE_NAMES = { single: 'Single shot', burst: 'Burst', fullauto: 'Full auto' };

function d100Prospect(scene: Scene, order: Order, cast: Cast): Result<Prospect> {
  const plan = planD100(scene, order, cast, false);
  if (refused(plan)) return plan;
  return {
    ...plan,
    label: `${MODE_NAMES[order.mode]}${order.aim ? ', aimed' : ''}`,
    shots: plan.aims.map((aim) => ({ ...d100Odds(aim), difficulty: aim.difficulty, gun: aim.gun })),
    weapons: plan.guns.map(({ name }) => name),
  };
}

function d20Prospect(scene: Outlook, order: Order, cast: Cast): Result<Prospect> {
  const plan = planD20(scene, order, cast);
  if (refused(plan)) return plan;
  const odds = d20Odds(plan.aim, plan.bystanders);
  const isUnknown = scene.unknown.includes(cast.shooter.who.id) && order.bonus === undefined;
  const label = {
    alone: 'Clear shot',
    precision: `Precision attack at ${signed(precisionPenalty(plan.aim.style))}`,
    die: 'Into the melee',
    enormous: 'Into the melee',
  }[plan.aim.draw.kind];
  return {
    ...plan,
    label,
    shots: [isUnknown ? { ...odds, chances: null } : odds],
    weapons: [plan.weapon?.name ?? ''],
  };
}

function variations({ rules }: Scene, order: Order, { targets }: Cast): Order[] {
  if (rules !== 'd100') return [true, false].map((precision) => ({ ...order, precision }));
  const modes = targets.length > 1 ? [order.mode] : MODES;
  return modes.flatMap((mode) =>
    [false, true].map((aim) => ({
      ...order,
      mode,
      aim,
      rounds: mode === order.mode ? order.rounds : undefined,
    })),
  );
}

/** Plans the attack as the attack itself does, but from what the caller may know. */
export function forecast(truth: Scene, order: Order): Result<Forecast> {
  // Anyone may ask for anyone's odds: nothing happens, and secrets are gone from the state.
  const state = veilFor(truth.encounter, truth.gm).state();
  const scene = {
    ...truth,
    state,
    unknown: truth.gm ? [] : truth.encounter.charter.secrets,
    gm: truth.gm || order.shooter !== undefined,
  };
  const cast = readCast(scene, order);
  if (refused(cast)) return cast;
  const prospect = scene.rules === 'd100' ? d100Prospect : d20Prospect;
  const asked = prospect(scene, order, cast);
  if (refused(asked)) return asked;
  const others = variations(scene, order, cast).map((variation) => prospect(scene, variation, cast));
  return {
    shooter: cast.shooter.who,
    asked: { ...asked, sources: sourcesOf(scene, order, cast, asked.sources, []) },
    alternatives: others.filter((other): other is Prospect => !refused(other) && other.label !== asked.label),
  };
}
