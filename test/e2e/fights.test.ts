import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { place, type Exchange, type Posted, type Values } from '../support/discord/server.ts';
import { buttonsOf, cardOf, isWaiting, menuOf, shotOf, standingOf, titleOf, wordsOf } from './cards.ts';
import { ownStage } from './harness.ts';
import type { Seat, Stage } from './stage.ts';

const SHEETS = {
  d100: {
    Orc: { skill: 65, evade: 30, endurance: 40, armor: 1, weapon: 'Javelin' },
    Bran: { skill: 85, evade: 45, endurance: 60, armor: 3, weapon: 'Rifle' },
    Cora: { skill: 80, evade: 40, endurance: 60, armor: 3, weapon: 'Bow', shield: 'Heater' },
  },
  d20: {
    Orc: { hp: '2d8+4', ac: 12, bonus: 2, weapon: 'Javelin' },
    Bran: { hp: 24, ac: 14, bonus: 5, weapon: 'Bow' },
    Cora: { hp: 24, ac: 16, bonus: 4, weapon: 'Sling' },
  },
  thac0: {
    Orc: { hp: '2d8+4', ac: 7, thac0: 19, weapon: 'Javelin' },
    Bran: { hp: 24, ac: 5, thac0: 15, weapon: 'Bow' },
    Cora: { hp: 24, ac: 3, thac0: 16, weapon: 'Sling' },
  },
};

const [ORCS, HEROES] = [
  ['Orc 1', 'Orc 2'],
  ['Cora', 'Bran'],
];
const MOST_TURNS = 100;
const HERE = place();

/** What a player does: the command they could type, and the control that saves them typing it. */
interface Move {
  readonly command: string;
  readonly values?: Values;
  readonly card?: Posted;
  readonly button?: string;
  readonly item?: string;
}

/** Three people who read the cards and decide alike, whether they press or type. */
class Party {
  readonly cards: Posted[] = [];
  readonly pressed = new Set<string>();
  readonly #seats: ReturnType<Stage['seats']>;
  readonly #presses: boolean;
  readonly #lastShots = new Map<string, { target: string; card: Posted }>();

  constructor(stage: Stage, presses: boolean) {
    this.#seats = stage.seats(HERE);
    this.#presses = presses;
  }

  async muster({ Orc, Bran, Cora }: (typeof SHEETS)[keyof typeof SHEETS]): Promise<void> {
    const { gm, ann, bo } = this.#seats;
    await gm.play('combatant add', { name: 'Orc', count: 2, ...Orc });
    await ann.play('combatant add', { name: 'Bran', ...Bran });
    await bo.play('combatant add', { name: 'Cora', ...Cora });
    await bo.play('melee', { who: 'Cora, Orc 1' });
  }

  /** Until one side is down. */
  async fight(): Promise<void> {
    let call = await this.#make(this.#seats.gm, { command: 'turn start' });
    for (let turns = 0; turns < MOST_TURNS; turns++) {
      const status = await this.#make(this.#seats.gm, { command: 'encounter status' });
      const standing = (names: string[]) => names.filter((name) => !standingOf(status, name).includes('💀'));
      if (standing(ORCS).length === 0 || standing(HEROES).length === 0) return;
      const name = [...ORCS, ...HEROES].find((one) => titleOf(call).includes(one))!;
      const [target] = standing(ORCS.includes(name) ? HEROES : ORCS);
      const seat = this.#called(call);
      const card = await this.#takeTurn(seat, name, target!, standingOf(status, name));
      call = await this.#make(seat, { command: 'turn next', card, button: 'Next turn' });
    }
    throw new Error('The fight does not end');
  }

  async #takeTurn(seat: Seat, name: string, target: string, standing: string): Promise<Posted> {
    const last = this.#lastShots.get(name);
    if (/jammed/.test(standing))
      return this.#make(seat, {
        command: 'reload',
        values: { unjam: true },
        card: last?.card,
        button: 'Clear',
      });
    if (/(Bow|Rifle) 0\//.test(standing)) {
      const card = await this.#make(seat, { command: 'reload', card: last?.card, button: 'Reload' });
      this.#lastShots.set(name, { ...last!, card });
      return card;
    }
    const again = last?.target === target ? { card: last.card, button: 'Again' } : {};
    let card = await this.#make(seat, { command: 'shoot', values: { shooter: name, target }, ...again });
    while (isWaiting(card)) card = await this.#make(this.#called(card), answerTo(card));
    this.#lastShots.set(name, { target, card });
    return card;
  }

  #called(card: Posted): Seat {
    assert.equal(card.pings.length, 1, wordsOf(card));
    return Object.values(this.#seats).find(({ user }) => user.id === card.pings[0])!;
  }

  async #make(seat: Seat, move: Move): Promise<Posted> {
    const card = await cardOf(this.#send(seat, move));
    this.cards.push(card);
    return card;
  }

  #send(seat: Seat, { command, values, card, button, item }: Move): Exchange {
    if (!this.#presses || !card) return seat.type(command, values);
    this.pressed.add(button ?? 'menu');
    return item ? seat.pick(card, item) : seat.press(card, button!);
  }
}

/** Every third shot or so is taken standing. */
function answerTo(card: Posted): Move {
  const item = menuOf(card)?.options[0]!.label;
  if (item) return { command: 'effects', values: { choices: item }, card, item };
  if (buttonsOf(card).some((label) => label.startsWith('Parry')))
    return { command: 'react', values: { choice: 'parry', effects: 'enhance parry' }, card, button: 'Parry' };
  if (shotOf(card) % 3 === 0)
    return { command: 'react', values: { choice: 'none' }, card, button: 'No defense' };
  return { command: 'react', values: { choice: 'evade', effects: 'arise' }, card, button: 'Evade' };
}

test.each([
  ['d100', ['Again', 'Evade', 'Next turn', 'No defense', 'Parry', 'Reload', 'menu']],
  ['d20', ['Again', 'Next turn']],
  ['thac0', ['Again', 'Next turn']],
] as const)('a %s fight ends the same by buttons and by slash commands', async (rules, controls) => {
  const stages = [await ownStage(), await ownStage()] as const;
  await stages[0].begin(rules, 'ford:3', HERE);
  copyFileSync(stages[0].database, stages[1].database);
  const [byButtons, byCommands] = await Promise.all(
    stages.map(async (stage, index) => {
      await stage.start();
      const party = new Party(stage, index === 0);
      await party.muster(SHEETS[rules]);
      await party.fight();
      return { party, story: party.cards.map(wordsOf), state: (await stage.saved(HERE)).state };
    }),
  );
  expect([...byButtons!.party.pressed]).toEqual(expect.arrayContaining([...controls]));
  expect(byCommands!.party.pressed.size).toBe(0);
  expect(byButtons!.story.join()).toMatch(/Stray/);
  expect(byButtons!.story).toEqual(byCommands!.story);
  expect(byButtons!.state).toEqual(byCommands!.state);
});
