import { all, each, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { bodyOf, damageModifierOf, USUAL_SIZ } from '../../rules/d100/body.ts';
import { difficultyOf, USUAL_METERS, type Circumstances } from '../../rules/d100/difficulty.ts';
import { readCover } from '../../rules/d100/protection.ts';
import type { Aim, Gun } from '../../rules/d100/shot.ts';
import { roundsFired, unnamedWeapon } from '../../rules/d100/trigger.ts';
import { loaded, takeUp } from '../../rules/magazine.ts';
import { bandAt, isOneHanded } from '../../rules/weapon.ts';
import type { Scene } from '../action.ts';
import type { Wielded } from '../lookup.ts';
import type { Provenance } from './attack.ts';
import { alliesAmong, type Cast } from './cast.ts';
import type { Mention } from './mention.ts';
import { type Order } from './order.ts';
import { firstKnown } from './sources.ts';
import { surroundingsOf } from './surroundings.ts';
import { findWeapon, unready, usualWeapon } from './weapons.ts';

export interface LoadedGun extends Gun {
  readonly fired: number;
}

/** A d100 attack with everything looked up and nothing rolled. */
export interface D100Plan {
  readonly guns: readonly [LoadedGun, ...LoadedGun[]];
  readonly aims: readonly Aim[];
  readonly sources: readonly Provenance[];
  readonly allies: readonly string[];
}

/** One target and what is known of it, whichever gun fires. */
interface Sight extends Pick<Circumstances, 'meters' | 'siz' | 'crowd' | 'sideArc'>, Pick<Aim, 'cover'> {
  readonly target: Mention;
  readonly bystanders: readonly Mention[];
  readonly sources: readonly Provenance[];
}

export const distanceKey = ({ who }: Mention): string => `to ${who.id}`;

function sight(scene: Scene, order: Order, cast: Cast, target: Mention): Result<Sight> {
  const { notes, sheet, who } = target;
  const read = all({
    around: surroundingsOf(scene, cast, target),
    cover: given(order.cover, (text) => readCover(bodyOf(sheet ?? {}), text)),
  });
  if (refused(read)) return read;
  const { around, cover = null } = read;
  const remembered = cast.shooter.sheet?.distances[distanceKey(target)];
  const meters = firstKnown(
    'distance',
    { typed: notes.meters ?? cast.meters, map: around.meters, remembered },
    USUAL_METERS,
    `${USUAL_METERS} m`,
  );
  const siz = firstKnown(
    'SIZ',
    { typed: notes.siz ?? cast.size?.siz, sheet: sheet?.siz },
    USUAL_SIZ,
    `SIZ ${USUAL_SIZ}`,
  );
  const arc = firstKnown('facing', { typed: order.facing, map: around.arc }, 'front');
  const crowd = firstKnown(
    'crowd',
    { typed: notes.crowd ?? order.crowd, map: around.from === 'map' ? around.crowd : undefined },
    around.crowd,
  );
  if (arc.value === 'back') {
    const wayOut = order.facing ? 'Turn first.' : 'Turn with /map place, or add facing:front.';
    return refuse(`${who.name} is behind ${cast.shooter.who.name}, who cannot shoot that way. ${wayOut}`);
  }
  const bystanders = crowd.value === 'none' ? [] : around.bystanders;
  const told =
    around.from && (bystanders.length > 0 || around.from === 'typed')
      ? [{ from: around.from, fact: 'bystanders' }]
      : [];
  return {
    target,
    bystanders,
    cover,
    meters: meters.value,
    siz: siz.value,
    crowd: crowd.value,
    sideArc: arc.value === 'side',
    sources: [...meters.sources, ...siz.sources, ...crowd.sources, ...arc.sources, ...told],
  };
}

function wield(
  { state }: Scene,
  order: Order,
  { shooter: { sheet } }: Cast,
): Result<readonly [Wielded, ...Wielded[]]> {
  const named = given(order.weapon, (typed) => findWeapon(state, sheet, typed));
  const main = named ??
    usualWeapon(sheet, order.mode) ?? { ...takeUp(unnamedWeapon(order.mode, order.rounds)), key: null };
  if (refused(main)) return main;
  if (order.offhand === undefined) return [main];
  const offhand = findWeapon(state, sheet, order.offhand, main);
  if (refused(offhand)) return offhand;
  if (isOneHanded(main.weapon) && isOneHanded(offhand.weapon)) return [main, offhand];
  return refuse('Two guns must both be pistols, carbines or SMGs. Name them with weapon and offhand.');
}

function load(scene: Scene, order: Order, cast: Cast, held: Wielded, asItIs: boolean): Result<LoadedGun> {
  const { sheet, who } = cast.shooter;
  const { name, weapon, key, scope = 0 } = held;
  const countsAmmo = asItIs && key !== null && scene.state.settings.ammo;
  const trigger = { mode: order.mode, rounds: order.rounds, targets: cast.targets.length };
  const fired =
    (asItIs && unready(held, who.name, countsAmmo)) ||
    roundsFired(weapon, (countsAmmo ? loaded(held) : null) ?? Infinity, trigger);
  if (refused(fired)) return fired;
  const skill = order.skill ?? held.skill ?? sheet?.skill;
  if (skill === undefined) {
    const question = `What is ${sheet ? `${sheet.name}’s` : 'the shooter’s'} skill? Add the option skill`;
    if (!sheet || sheet.secret) return refuse(`${question}.`, 'skill:65');
    return refuse(`${question}, or put it on their sheet:`, `/combatant edit name:${sheet.name} skill:65`);
  }
  const modifier = weapon.addsModifier && sheet ? damageModifierOf(sheet) : '0';
  if (modifier === undefined) {
    return refuse(
      `${who.name} is too big for the damage modifier table. State it:`,
      `/combatant edit name:${who.name} damage-modifier:+2d10+1d4`,
    );
  }
  const armed = cast.damage === undefined ? weapon : { ...weapon, damage: cast.damage };
  return {
    name,
    weapon: armed,
    held: key,
    skill,
    scope,
    modifier: modifier === '0' ? null : modifier,
    fired,
  };
}

/** `asItIs` is false for odds, which do not care whether the gun is ready. */
export function planD100(scene: Scene, order: Order, cast: Cast, asItIs: boolean): Result<D100Plan> {
  const wielded = wield(scene, order, cast);
  if (refused(wielded)) return wielded;
  const read = all({
    guns: each(wielded, (held) => load(scene, order, cast, held, asItIs)),
    sights: each(cast.targets, (target) => sight(scene, order, cast, target)),
  });
  if (refused(read)) return read;
  const { guns, sights } = read;
  const pair =
    guns.length < 2 ? undefined : guns.every(({ weapon }) => weapon.class === 'pistol') ? 'pistols' : 'guns';
  const { mode, situation, aim } = order;

  function point({ name, weapon, skill, scope, fired }: LoadedGun, gun: number, seen: Sight): Result<Aim> {
    const { target, meters, cover } = seen;
    const band = bandAt(weapon, meters);
    if (!band)
      return refuse(
        `${target.who.name} is ${meters} m away, and the ${name} reaches ${weapon.range?.[2]} m.`,
      );
    const circumstances = { ...seen, mode, situation, aim, pair, scope, firearm: weapon.class } as const;
    const difficulty = difficultyOf(skill, circumstances, scene.state.settings);
    const bystanders = seen.bystanders.map(({ who }) => who);
    return {
      gun,
      target: target.who,
      bystanders,
      rounds: Math.floor(fired / sights.length),
      meters,
      band,
      cover,
      difficulty,
    };
  }

  const aims = each(guns, (gun, index) => each(sights, (seen) => point(gun, index, seen)));
  if (refused(aims)) return aims;
  return {
    guns: guns as [LoadedGun, ...LoadedGun[]],
    aims: aims.flat(),
    sources: sights.flatMap(({ sources }) => sources),
    allies: alliesAmong(cast.shooter, [...cast.targets, ...sights.flatMap(({ bystanders }) => bystanders)]),
  };
}
