import type { Dice } from '../../dice/dice.ts';
import { rollChecked, type Damage } from '../damage.ts';
import { telling, type Line, type Phrase } from '../line.ts';
import { whoIs, type Sheet, type Who } from '../sheet.ts';
import { FORCES, isFirearm, type Shield, type Weapon } from '../weapon.ts';
import { armorAt, bodyOf, locationAt, stepToward, type Cover } from './body.ts';

/** One round on its way to a victim. Special effects change it before it lands. */
export interface Round {
  readonly weapon: Weapon;
  readonly modifier?: string | null;
  readonly long?: boolean;
  /** Replaces the victim's own. */
  readonly cover?: Cover | null;
  readonly parry?: 'by size' | 'all';
  /** It meets neither cover nor shield: a blow, or a round that has passed through someone. */
  readonly direct?: boolean;
  readonly at?: string;
  readonly toward?: string;
  readonly maximized?: number;
  readonly impale?: boolean;
  readonly bypassArmor?: boolean;
  readonly sunder?: boolean;
}

export interface Hit {
  readonly victim: Who;
  readonly location: string;
  readonly index: number;
  /** How the location came about: `d20: 11`, `chosen`. */
  readonly placed: string;
  /** From the dice to what got through. */
  readonly working: Line;
  /** Before shield and armor. */
  readonly beforeArmor: number;
  /** What got through. Null with no dice to roll. */
  readonly damage: number | null;
  readonly sundered: number;
  /** What everyone can see stopped all of it. */
  readonly stoppedBy?: 'cover' | 'shield';
}

/** What is left of the damage after something in its way, and how to say so. */
type Layer = (damage: number) => readonly [left: number, Phrase] | null;

export const halve = (amount: number): number => Math.ceil(amount / 2);

function place({ at, toward }: Round, victim: Sheet, dice: Dice): { index: number; placed: string } {
  const body = bodyOf(victim);
  const indexOf = (wanted: string | undefined): number => body.findIndex(({ name }) => name === wanted);
  if (indexOf(at) >= 0) return { index: indexOf(at), placed: 'chosen' };
  const roll = dice.roll(20);
  const rolled = locationAt(body, roll);
  const index = indexOf(toward) < 0 ? rolled : stepToward(body, rolled, indexOf(toward));
  return {
    index,
    placed: index === rolled ? `d20: ${roll}` : `d20: ${roll}, moved from ${body[rolled]?.name}`,
  };
}

function rollDamage(formula: string, { maximized, impale, modifier }: Round, dice: Dice): Damage {
  let { total, text } = rollChecked(formula, dice, maximized);
  if (impale) {
    const second = rollChecked(formula, dice, maximized);
    [total, text] = [Math.max(total, second.total), `best of ${text} and ${second.text}`];
  }
  if (modifier) {
    const added = rollChecked(modifier, dice);
    [total, text] = [
      total + added.total,
      `${text} ${added.text.replace(/^([-−])? ?\+? ?/, (_, minus) => (minus ? '− ' : '+ '))}`,
    ];
  }
  return { total: Math.max(0, total), text };
}

function coverLayer({ cover, direct }: Round, victim: Sheet, location: string): Layer {
  const part = direct ? undefined : (cover ?? victim.cover)?.find((hidden) => hidden.location === location);
  return (damage) => {
    if (!part) return null;
    return part.ap === null ? [0, ', stopped by cover'] : [damage - part.ap, `, cover −${part.ap}`];
  };
}

function bySize(shield: Shield, { weapon, long }: Round, damage: number, verb: string): ReturnType<Layer> {
  const force = Math.max(0, FORCES.indexOf(weapon.force) - (long ? 1 : 0));
  const shortfall = force - FORCES.indexOf(shield.size);
  if (shortfall <= 0) return [0, `, all ${verb}`];
  return shortfall === 1 ? [halve(damage), `, half ${verb}`] : [damage, ', too forceful for the shield'];
}

function shieldLayer(round: Round, victim: Sheet, location: string): Layer {
  const { shield, guard } = victim;
  return (damage) => {
    if (round.parry === 'all') return [0, ', all parried'];
    if (!shield || round.direct) return null;
    if (round.parry) return bySize(shield, round, damage, 'parried');
    if (!guard?.includes(location)) return null;
    if (!isFirearm(round.weapon)) return bySize(shield, round, damage, 'blocked');
    return [damage - shield.ap, telling(victim, `, shield −${shield.ap}`, ', through the shield')];
  };
}

/** Rolls one round's location and damage, and takes off whatever is in its way. It changes no sheet. */
export function land(round: Round, victim: Sheet, dice: Dice): Hit {
  const { index, placed } = place(round, victim, dice);
  const location = bodyOf(victim)[index]?.name ?? '';
  const where = { victim: whoIs(victim), location, index, placed };
  const cover = coverLayer(round, victim, location);
  if (round.weapon.damage === undefined) {
    const hidden = cover(0)?.[1];
    return {
      ...where,
      working: hidden ? ['no damage dice', hidden] : [],
      beforeArmor: 0,
      damage: null,
      sundered: 0,
      stoppedBy: cover(Infinity)?.[0] === 0 ? 'cover' : undefined,
    };
  }

  const rolled = rollDamage(round.weapon.damage, round, dice);
  const working: Phrase[] = [
    rolled.text === String(rolled.total) ? rolled.text : `${rolled.text} = ${rolled.total}`,
  ];
  function through(damage: number, layer: Layer): number {
    const [left, phrase] = (damage > 0 && layer(damage)) || [damage];
    if (phrase) working.push(phrase);
    return Math.max(0, left);
  }

  const arriving = through(rolled.total, (damage) =>
    round.long ? [halve(damage), ', halved at long range'] : null,
  );
  const beforeArmor = through(arriving, cover);
  const unblocked = through(beforeArmor, shieldLayer(round, victim, location));
  const armor = round.bypassArmor ? 0 : armorAt(victim, index);
  const beyond = through(unblocked, (damage) =>
    armor > 0 ? [damage - armor, telling(victim, `, armor −${armor}`)] : null,
  );
  const sundered = round.sunder ? Math.min(armor, beyond) : 0;
  if (sundered > 0) working.push(telling(victim, `, ${sundered} spent on sundering it`));
  const stoppedBy =
    arriving > beforeArmor && beforeArmor === 0
      ? 'cover'
      : beforeArmor > unblocked && unblocked === 0 && !isFirearm(round.weapon)
        ? 'shield'
        : undefined;
  return { ...where, working, beforeArmor, damage: beyond - sundered, sundered, stoppedBy };
}
