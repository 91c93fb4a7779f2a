import { count } from '../../common/text.ts';
import type { Dice } from '../../dice/dice.ts';
import { afflict, conditionName, OUT, type Condition } from '../conditions.ts';
import { poolsOf, severityOf, type Pool } from '../health.ts';
import { telling, type Line } from '../line.ts';
import type { Held } from '../magazine.ts';
import { blankSheet, lose, type Sheet, type Sheets, type Who } from '../sheet.ts';
import { isLeg, isLimb } from './body.ts';
import { contest, levelOf, succeeds, type Check } from './check.ts';
import { land, type Hit, type Round } from './round.ts';

/** Something that a victim may shake off. */
export interface Threat {
  readonly skill: 'endurance' | 'willpower';
  /** The attack roll to beat. Null if unopposed. */
  readonly against: Check | null;
  readonly conditions: readonly Condition[];
}

interface Injury {
  readonly who: Who;
  readonly index: number;
  readonly against: Check | null;
}

/** The working copy of the sheets while one attack lands, and the account of what it did to them. */
export class Aftermath<S extends Sheet = Sheet> {
  readonly notes: Line[] = [];
  readonly changed: Record<string, S> = {};
  readonly dice: Dice;
  readonly #sheets: Sheets<S>;
  readonly #cause: number;
  readonly #injuries = new Map<string, Injury>();

  constructor(sheets: Sheets<S>, cause: number, dice: Dice) {
    this.#sheets = sheets;
    this.#cause = cause;
    this.dice = dice;
  }

  #sheet({ id }: Who): S | undefined {
    return this.changed[id] ?? this.#sheets[id];
  }

  /** Strangers have no sheet to change. */
  #update(who: Who, change: (sheet: S) => S): void {
    const sheet = this.#sheet(who);
    if (sheet) this.changed[who.id] = change(sheet);
  }

  say(...line: Line): void {
    this.notes.push(line);
  }

  afflict(who: Who, ...conditions: readonly Condition[]): void {
    for (const condition of conditions) this.#update(who, (sheet) => afflict(sheet, this.#cause, condition));
  }

  handle(who: Who, key: string | null, change: (held: Held) => Held): void {
    const held = key === null ? undefined : this.#sheet(who)?.weapons[key];
    if (key === null || !held) return;
    this.#update(who, (sheet) => ({ ...sheet, weapons: { ...sheet.weapons, [key]: change(held) } }));
  }

  strike(who: Who, round: Round, against: Check | null): Hit {
    const hit = land(round, this.#sheet(who) ?? blankSheet(who), this.dice);
    this.#update(who, (sheet) => ({
      ...sheet,
      wounds: lose(sheet.wounds, hit.index, hit.damage ?? 0),
      sundered: lose(sheet.sundered, hit.index, hit.sundered),
    }));
    if (hit.damage) this.#injuries.set(`${who.id}/${hit.index}`, { who, index: hit.index, against });
    return hit;
  }

  /** Rolls if the sheet has the skill. Otherwise it tells the table what to roll. */
  resist(who: Who, { skill, against, conditions }: Threat): void {
    const label = skill === 'endurance' ? 'Endurance' : 'Willpower';
    const fate = conditions.map(conditionName).join(' and ');
    const turns = conditions[0]?.turns;
    const lasting = turns === undefined ? '' : telling(who, ` for ${count(turns, 'turn')}`, ' for a while');
    const toBeat = against ? `${levelOf(against) === 'critical' ? 'a critical ' : ''}${against.roll}` : '';
    const needed = this.#sheet(who)?.[skill];
    if (needed === undefined) {
      this.say(`${who.name}: roll ${label}${toBeat && ` to beat ${toBeat}`}, or else: ${fate}`, lasting);
      return;
    }
    const check = { roll: this.dice.roll(100), needed };
    const resisted = against ? contest(against, check).defenderWins : succeeds(levelOf(check));
    const rolled = [
      `${who.name}’s ${label}`,
      telling(who, ` ${needed}`),
      `: rolled ${check.roll}${toBeat && ` against ${toBeat}`}`,
    ];
    if (resisted) this.say(...rolled, `, resists: not ${fate}`);
    else this.say(...rolled, `, fails: ${fate}`, lasting);
    if (!resisted) this.afflict(who, ...conditions);
  }

  /** Once all rounds have landed: each damaged location's wound, resisted once. */
  close(): void {
    for (const injury of this.#injuries.values()) {
      const sheet = this.#sheet(injury.who);
      const pool = sheet && poolsOf(sheet, 'd100')[injury.index];
      if (pool) this.#wound(injury, pool);
    }
  }

  #wound({ who, against }: Injury, pool: Pool): void {
    const location = pool.name;
    const severity = severityOf(pool);
    const state = [
      `${who.name}’s ${location.toLowerCase()}`,
      telling(who, ` at ${pool.left}/${pool.most}`),
      `: ${severity} wound`,
    ];
    const endure = (...conditions: Condition[]): void =>
      this.resist(who, { skill: 'endurance', against, conditions });
    if (severity === 'minor') {
      this.say(...state);
    } else if (severity === 'serious') {
      const turns = this.dice.roll(3);
      this.say(...state, `, no attacks for ${count(turns, 'turn')}`);
      this.afflict(who, { name: 'no attacks', turns });
      if (isLimb(location))
        endure({ name: 'useless', location }, ...(isLeg(location) ? [{ name: 'prone' }] : []));
      else endure({ name: 'unconscious' });
    } else {
      const vital = !isLimb(location);
      this.say(...state, vital ? ', out, prone and unconscious' : ', out and prone');
      this.afflict(who, OUT, { name: 'prone' }, ...(vital ? [{ name: 'unconscious' }] : []));
      endure({ name: vital ? 'dead' : 'unconscious' });
    }
  }
}
