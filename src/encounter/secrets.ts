import type { Targeting, Member } from '../rules/d20/melee.ts';
import type { D20Shot } from '../rules/d20/shot.ts';
import type { Contest } from '../rules/d100/check.ts';
import type { DefenseChoice, Verdict } from '../rules/d100/defense.ts';
import type { Hit } from '../rules/d100/round.ts';
import type { RuledShot } from '../rules/d100/settle.ts';
import { healthOf, poolsOf, type Health, type Pool } from '../rules/health.ts';
import { blankSheet, type Who } from '../rules/sheet.ts';
import { isFirearm } from '../rules/weapon.ts';
import type { Sentence } from './action.ts';
import { THE_CALLER, type Attack, type D100Attack, type D20Attack } from './attack/attack.ts';
import { participantWith, type Combatant, type Encounter, type State } from './state.ts';

// The one place where secrets are removed: cards and exports take every number through a veil.

export interface HitView extends Pick<Hit, 'victim' | 'location' | 'placed' | 'damage' | 'stoppedBy'> {
  readonly working: string;
  readonly hidden: boolean;
}

export interface ShotView extends Omit<RuledShot, 'hits' | 'collateral' | 'verdict'> {
  readonly verdict: Omit<Verdict, 'contest'> & {
    readonly contest: (Omit<Contest, 'excess'> & { readonly excess: number | null }) | null;
  };
  readonly hits: readonly HitView[];
  readonly collateral: readonly HitView[];
}

export interface GunView {
  readonly name: string;
  readonly held: string | null;
  readonly firearm: boolean;
  readonly skill: number | null;
}

export interface DefenseView {
  readonly who: Who;
  readonly choice: DefenseChoice;
  readonly roll: number | null;
  readonly skill: number | null;
  readonly manner: string;
}

export interface D100View extends Omit<
  D100Attack,
  'guns' | 'shots' | 'defenses' | 'manners' | 'notes' | 'wishes'
> {
  readonly guns: readonly GunView[];
  readonly shots: readonly ShotView[];
  readonly defenses: readonly DefenseView[];
  readonly notes: readonly string[];
}

export interface D20View extends Omit<D20Attack, 'aim' | 'shot' | 'notes'> {
  readonly target: Member;
  readonly draw: Targeting;
  readonly area: boolean;
  readonly downward: boolean;
  /** The shooter's numbers and those that follow from them. */
  readonly sums: {
    readonly bonus: number;
    readonly thac0: number | null;
    readonly total: number;
    readonly reaches: number;
  } | null;
  readonly shot: Omit<D20Shot, 'total' | 'reaches'>;
  readonly hiddenAc: boolean;
  readonly notes: readonly string[];
}

export type AttackView = D100View | D20View;

/** How a combatant is doing, as an audience may see it. */
export interface Standing {
  readonly sheet: Combatant;
  readonly health: Health;
  /** Null if secret. */
  readonly pools: readonly Pool[] | null;
}

const mapValues = <T, U>(record: Readonly<Record<string, T>>, change: (value: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** Lists what may be seen, so that a field added to sheets is hidden until someone decides otherwise. */
// prettier-ignore
const VISIBLE = [
  'player', 'team', 'secret', 'siz', 'size', 'style', 'cover', 'coverPenalty',
  'initiative', 'lastWeapon', 'distances', 'place', 'melee',
] as const;

function outwardly(sheet: Combatant): Combatant {
  const visible = Object.fromEntries(VISIBLE.map((key) => [key, sheet[key]])) as Pick<
    Combatant,
    (typeof VISIBLE)[number]
  >;
  return {
    ...blankSheet(sheet),
    ...visible,
    body:
      typeof sheet.body === 'object' ? sheet.body.map((location) => ({ ...location, hp: 1 })) : sheet.body,
    weapons: mapValues(sheet.weapons, (held) => ({ ...held, skill: undefined })),
    conditions: mapValues(sheet.conditions, (condition) => ({ ...condition, turns: undefined })),
  };
}

/** An encounter as one audience may see it. */
export class Veil {
  readonly encounter: Encounter;
  readonly #hidden: readonly string[];

  constructor(encounter: Encounter, hidden: readonly string[]) {
    this.encounter = encounter;
    this.#hidden = hidden;
  }

  hides({ id }: Pick<Who, 'id'>): boolean {
    return this.#hidden.includes(id);
  }

  participant(id: number): string {
    return participantWith(this.encounter, id)?.name || 'someone';
  }

  say(sentence: Sentence): string {
    const words = sentence.map((phrase) => {
      if (typeof phrase === 'string') return phrase;
      if ('participant' in phrase) return this.participant(phrase.participant);
      return phrase.of.some((id) => this.hides({ id })) ? phrase.otherwise : phrase.text;
    });
    return words.join('');
  }

  /** Without the sentences that were all secret. */
  sayAll(sentences: readonly Sentence[]): string[] {
    return sentences.map((sentence) => this.say(sentence)).filter((text) => text !== '');
  }

  sheet(combatant: Combatant): Combatant {
    return this.hides(combatant) ? outwardly(combatant) : combatant;
  }

  standing(combatant: Combatant): Standing {
    const { rules } = this.encounter.charter;
    const pools = this.hides(combatant) ? null : poolsOf(combatant, rules);
    return { sheet: this.sheet(combatant), health: healthOf(combatant, rules), pools };
  }

  /** Without the attacks that wait, which are seen through `attack`. */
  state(): State {
    const { state } = this.encounter;
    const combatants =
      this.#hidden.length === 0 ? state.combatants : mapValues(state.combatants, (one) => this.sheet(one));
    return { ...state, combatants, attacks: {} };
  }

  attack(attack: D100Attack): D100View;
  attack(attack: Attack): AttackView;
  attack(attack: Attack): AttackView {
    const view = attack.rules === 'd100' ? this.#d100(attack) : this.#d20(attack);
    return view.shooter.id === THE_CALLER
      ? { ...view, shooter: { id: THE_CALLER, name: this.participant(view.by) } }
      : view;
  }

  #hit({ victim, location, placed, damage, working, stoppedBy }: Hit): HitView {
    const hidden = this.hides(victim);
    return {
      victim,
      location,
      placed,
      stoppedBy,
      hidden,
      damage: hidden ? null : damage,
      working: this.say(working),
    };
  }

  #d100({ guns, shots, defenses, manners, notes, wishes: _, ...attack }: D100Attack): D100View {
    const hidden = this.hides(attack.shooter);
    return {
      ...attack,
      guns: guns.map(({ name, held, weapon, skill }) => ({
        name,
        held,
        firearm: isFirearm(weapon),
        skill: hidden ? null : skill,
      })),
      shots: shots.map((shot) => {
        const { contest } = shot.verdict;
        const telltale = contest && contest.excess > 0 && (hidden || this.hides(shot.victim ?? shot.target));
        return {
          ...shot,
          difficulty: hidden ? { ...shot.difficulty, needed: null, strayUpTo: null } : shot.difficulty,
          verdict: telltale ? { ...shot.verdict, contest: { ...contest, excess: null } } : shot.verdict,
          hits: shot.hits.map((hit) => this.#hit(hit)),
          collateral: shot.collateral.map((hit) => this.#hit(hit)),
        };
      }),
      defenses: defenses.map(({ who, choice, check }) => {
        const { text = '', enteredBy } = manners[who.id] ?? {};
        const manner = [text, enteredBy && `roll entered by ${this.participant(enteredBy)}`]
          .filter(Boolean)
          .join(', ');
        return {
          who,
          choice,
          manner,
          roll: check?.roll ?? null,
          skill: this.hides(who) ? null : (check?.needed ?? null),
        };
      }),
      notes: this.sayAll(notes),
    };
  }

  #d20({ aim, shot: { total, reaches, ...shot }, notes, ...attack }: D20Attack): D20View {
    const member = (one: Member): Member => (this.hides(one) ? { ...one, ac: null } : one);
    const { draw, bonus, thac0 } = aim;
    const [hidden, hiddenAc] = [this.hides(attack.shooter), this.hides(shot.victim)];
    return {
      ...attack,
      target: member(aim.target),
      bystanders: attack.bystanders.map(member),
      draw:
        draw.kind === 'die'
          ? { ...draw, shares: draw.shares.map((share) => ({ ...share, member: member(share.member) })) }
          : { ...draw, member: member(draw.member) },
      area: aim.area,
      downward: thac0 !== null,
      sums: hidden ? null : { bonus, thac0, total, reaches },
      shot: { ...shot, victim: member(shot.victim), needed: hidden || hiddenAc ? null : shot.needed },
      // Under d20 only THAC0 is ever assumed.
      sources: hidden ? attack.sources.filter(({ from }) => from !== 'assumed') : attack.sources,
      hiddenAc,
      notes: this.sayAll(notes),
    };
  }
}

/** Redacts for the audience, not the caller: only a private reply to a GM is for `gmsAlone`. */
export const veilFor = (encounter: Encounter, gmsAlone: boolean): Veil =>
  new Veil(encounter, gmsAlone ? [] : encounter.charter.secrets);
