import { all, given, refused, type Result } from '../../common/refusal.ts';
import { readCoverPenalty } from '../../rules/d20/cover.ts';
import { drawFor, type Member } from '../../rules/d20/melee.ts';
import { USUAL_THAC0, type D20Aim } from '../../rules/d20/shot.ts';
import { USUAL_SIZE } from '../../rules/d20/size.ts';
import { arcOf } from '../../rules/grid.ts';
import type { Scene } from '../action.ts';
import type { Wielded } from '../lookup.ts';
import type { Provenance } from './attack.ts';
import { alliesAmong, type Cast } from './cast.ts';
import type { Mention } from './mention.ts';
import type { Order } from './order.ts';
import { firstKnown } from './sources.ts';
import { surroundingsOf } from './surroundings.ts';
import { findWeapon, usualWeapon } from './weapons.ts';

/** A d20 attack with everything looked up and nothing rolled. */
export interface D20Plan {
  readonly aim: D20Aim;
  readonly bystanders: readonly Member[];
  readonly weapon: Wielded | undefined;
  readonly meters: number | null;
  readonly sources: readonly Provenance[];
  readonly allies: readonly string[];
}

function memberFor(
  { who, sheet, notes }: Mention,
  shooter: Mention,
  cover?: number,
): { member: Member; sources: Provenance[] } {
  const from = shooter.sheet?.place;
  const turned = from && sheet?.place && arcOf(sheet.place, from) === 'back' ? true : undefined;
  const size = firstKnown('size', { typed: notes.size, sheet: sheet?.size }, USUAL_SIZE);
  const ac = firstKnown<number | null>('AC', { typed: notes.ac, sheet: sheet?.ac }, null);
  const back = firstKnown('turned backs', { typed: notes.back, map: turned }, false);
  return {
    member: {
      ...who,
      size: size.value,
      ac: ac.value,
      back: back.value,
      cover: cover ?? sheet?.coverPenalty ?? 0,
    },
    sources: [...size.sources, ...ac.sources, ...back.sources],
  };
}

export function planD20(scene: Scene, order: Order, cast: Cast): Result<D20Plan> {
  const {
    shooter,
    targets: [aimedAt],
  } = cast;
  const { sheet } = shooter;
  const read = all({
    around: surroundingsOf(scene, cast, aimedAt),
    cover: given(order.cover, readCoverPenalty),
    weapon:
      given(order.weapon, (typed) => findWeapon(scene.state, sheet, typed)) ?? usualWeapon(sheet, 'single'),
  });
  if (refused(read)) return read;
  const { around, weapon } = read;
  const notes = { size: cast.size?.size, ac: order.ac, ...aimedAt.notes };
  const { member: target, sources } = memberFor({ ...aimedAt, notes }, shooter, read.cover);
  const others = around.bystanders.map((bystander) => memberFor(bystander, shooter));
  const bystanders = others.map(({ member }) => member);
  const style = order.style ?? sheet?.style ?? 0;
  const thac0 = firstKnown(
    'thac0',
    { typed: order.thac0, sheet: sheet?.thac0 },
    USUAL_THAC0,
    `THAC0 ${USUAL_THAC0}`,
  );
  const downward = scene.rules === 'thac0';
  return {
    aim: {
      target,
      draw: drawFor({
        target,
        bystanders,
        precision: order.precision ?? style === 2,
        overbear: order.overbear ?? false,
      }),
      bonus: order.bonus ?? sheet?.bonus ?? 0,
      thac0: downward ? thac0.value : null,
      style,
      damage: cast.damage ?? weapon?.weapon.damage ?? null,
      area: weapon?.weapon.traits.includes('area') ?? false,
    },
    bystanders,
    weapon,
    meters: aimedAt.notes.meters ?? cast.meters ?? around.meters ?? null,
    sources: [
      ...(around.from ? [{ from: around.from, fact: 'bystanders' }] : []),
      ...sources,
      ...others.flatMap((other) => other.sources),
      ...(downward ? thac0.sources : []),
    ],
    allies: alliesAmong(shooter, [aimedAt, ...around.bystanders]),
  };
}
