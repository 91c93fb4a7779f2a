import { refuse, type Result } from '../../common/refusal.ts';
import { downedBy } from '../../rules/conditions.ts';
import type { Crowd } from '../../rules/d100/difficulty.ts';
import { arcOf, isNear, isOnLine, metersBetween, type Arc } from '../../rules/grid.ts';
import type { Scene } from '../action.ts';
import { everyone, LIMITS, type Combatant } from '../state.ts';
import type { Provenance } from './attack.ts';
import type { Cast } from './cast.ts';
import { mentionOf, type Mention } from './mention.ts';

/** What the map, or else a recorded melee, says of one shot. Typed bystanders replace theirs. */
export interface Surroundings {
  readonly bystanders: readonly Mention[];
  readonly crowd: Crowd;
  /** Null if there is nothing to say of where the bystanders came from. */
  readonly from: Provenance['from'] | null;
  /** These two only the map knows. */
  readonly meters?: number;
  readonly arc?: Arc;
}

function known({ state, rules }: Scene, { shooter, targets }: Cast, target: Mention): Surroundings {
  const involved = new Set([shooter, ...targets].map(({ who }) => who.id));
  const among = (isThere: (other: Combatant) => boolean): Combatant[] =>
    everyone(state).filter((other) => isThere(other) && !involved.has(other.id) && !downedBy(other));
  const [from, to, melee] = [shooter.sheet?.place, target.sheet?.place, target.sheet?.melee];
  if (!from || !to) {
    const near = melee === undefined ? [] : among((other) => other.melee === melee);
    return near.length > 0
      ? { bystanders: near.map(mentionOf), crowd: 'edge', from: 'melee' }
      : { bystanders: [], crowd: 'none', from: null };
  }
  const { squareMm } = state.settings;
  const blocks = ({ place }: Combatant): boolean =>
    rules === 'd100' && place !== undefined && isOnLine(from, to, place);
  const atRisk = among(
    (other) => other.place !== undefined && (isNear(to, other.place, squareMm) || blocks(other)),
  );
  return {
    bystanders: atRisk.map(mentionOf),
    crowd: atRisk.some(blocks) ? 'through' : atRisk.length > 0 ? 'edge' : 'none',
    from: 'map',
    meters: metersBetween(from, to, squareMm),
    arc: from.facing === null ? undefined : arcOf(from, to),
  };
}

export function surroundingsOf(scene: Scene, cast: Cast, target: Mention): Result<Surroundings> {
  const found = known(scene, cast, target);
  if (cast.near)
    return { ...found, bystanders: cast.near, crowd: cast.near.length > 0 ? 'edge' : 'none', from: 'typed' };
  if (found.bystanders.length <= LIMITS.bystanders) return found;
  return refuse(
    `${found.bystanders.length} are at risk around ${target.who.name}, and the limit is ${LIMITS.bystanders}. List the closest under near.`,
  );
}
