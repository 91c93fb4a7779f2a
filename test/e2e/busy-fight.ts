// A fight in one channel where everyone acts at once, at random, and nobody ever falls or runs dry.

import type { Exchange, Place, Posted } from '../support/discord/server.ts';
import { buttonsOf, isWaiting, menuOf, outcomeOf } from './cards.ts';
import type { Seat, Stage } from './stage.ts';

const FIGHTERS = ['Orc', 'Bran', 'Cora'];
const STURDY = {
  d100: { skill: 80, evade: 40, con: 1000, armor: 1, weapon: 'Chatterbox' },
  d20: { hp: 100_000, ac: 10, bonus: 3, weapon: 'Bow' },
};

export class BusyFight {
  readonly place: Place;
  readonly rules: keyof typeof STURDY;
  /** Everything sent, answered or not. */
  readonly exchanges: Exchange[] = [];
  readonly #seats: ReturnType<Stage['seats']>;
  readonly #random: () => number;
  /** Cards with buttons that nobody has tried yet. They outlast a kill, as they do in a channel. */
  readonly #cards: Posted[] = [];

  constructor(stage: Stage, place: Place, rules: keyof typeof STURDY, random: () => number) {
    this.place = place;
    this.rules = rules;
    this.#seats = stage.seats(place);
    this.#random = random;
  }

  get seats(): Seat[] {
    return Object.values(this.#seats);
  }

  async muster(): Promise<void> {
    const { gm } = this.#seats;
    const sheet = STURDY[this.rules];
    if (this.rules === 'd100')
      await gm.play('weapon define', { name: 'Chatterbox', like: 'SMG', capacity: 10_000, load: 100 });
    for (const [index, seat] of this.seats.entries())
      await seat.play('combatant add', { name: FIGHTERS[index]!, ...sheet });
    await gm.play('melee', { who: FIGHTERS.join(', ') });
    await gm.play('combatant add', { name: 'Lookout', count: 2, ...sheet });
    if (this.rules === 'd100')
      await gm.play('combatant orders', { name: 'Lookout 1, Lookout 2', effects: 'none' });
  }

  /** A sure hit apart from the fray, so that nobody else touches its card. */
  keepsake(): Exchange {
    const shot = { shooter: 'Lookout 1', target: 'Lookout 2', roll: 15, damage: 1 };
    return this.#sent(this.#seats.gm.type('shoot', shot));
  }

  pressKeepsake(card: Posted): Exchange {
    return this.#sent(this.#seats.gm.press(card, this.rules === 'd100' ? 'Evade' : 'Again'));
  }

  async move(seat: Seat): Promise<void> {
    const card = this.#random() < 0.65 ? this.#cards.shift() : undefined;
    const message = await outcomeOf(this.#sent(card ? this.#answer(card) : this.#attack(seat)));
    if (isWaiting(message)) this.#cards.push(message);
  }

  #attack(seat: Seat): Exchange {
    const shooter = FIGHTERS[this.seats.indexOf(seat)]!;
    const foes = FIGHTERS.filter((name) => name !== shooter);
    const target = this.#any(foes);
    if (this.rules === 'd20') return seat.type('shoot', { shooter, target });
    const shoot = () => seat.type('shoot', { shooter, target });
    return this.#any([
      shoot,
      shoot,
      () => seat.type('burst', { shooter, target, near: 'none' }),
      () => seat.type('fullauto', { shooter, targets: foes.join(', '), rounds: 6, near: 'none' }),
      () => seat.type('reload', { who: shooter, unjam: true }),
      () => this.#seats.gm.type('combatant hp', { name: target, change: 1000, location: 'all' }),
    ])();
  }

  #answer(card: Posted): Exchange {
    const seat = this.seats.find(({ user }) => card.pings.includes(user.id)) ?? this.#seats.gm;
    const effects = menuOf(card)?.options.filter(({ label }) => /Impale|Maximize|Choose|Arise/.test(label));
    if (effects?.length) return seat.pick(card, this.#any(effects).label);
    const label = this.#any(buttonsOf(card));
    // With several defenders the seat may be the wrong one, so the GM steps in.
    return (label === 'Resolve' || card.pings.length > 1 ? this.#seats.gm : seat).press(card, label);
  }

  #any<T>(items: readonly T[]): T {
    return items[Math.floor(this.#random() * items.length)]!;
  }

  #sent(exchange: Exchange): Exchange {
    this.exchanges.push(exchange);
    return exchange;
  }
}
