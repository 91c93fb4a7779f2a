import { expect, vi } from 'vitest';
import { createGame } from '../../commands/index.ts';
import { decodePress } from '../../src/chat/press.ts';
import { streamFrom } from '../../src/cli/table.ts';
import { Encounters } from '../../src/encounter/service.ts';
import { openStore } from '../../src/store/store.ts';
import { DECLARED, person } from './steps.ts';

const HOUR = 3_600_000;

const SHEETS = {
  d100: { skill: 75, evade: 50, endurance: 50, willpower: 50, armor: '1', shield: 'Heater' },
  d20: { hp: '14', ac: 9, bonus: 3 },
};

/** The set-up's last entry. */
export const OPENING = 9;

export const withFollowUps = (reply) => (reply ? [reply, ...withFollowUps(reply.followUp)] : []);

/** A game driven by raw requests, which can carry what no terminal line can. */
export async function openWorld(seed) {
  const errors: unknown[] = [];
  const logger = { debug() {}, info() {}, warn() {}, error: ({ err }: any) => errors.push(err) };
  const store: any = await openStore(':memory:', logger);
  const entropy = streamFrom(String(seed));
  const dispatcher = createGame(store, logger, entropy);
  const controls: any[] = [];
  const shots = [1];
  let asked: any[] = [];
  let sent = 0;

  const requestFor = ({ user = 'GM', ...action }): any => ({
    id: `${1_000_000 + ++sent}`,
    user: person(user),
    managesServer: false,
    channelId: 'table',
    guildId: '1',
    now: Date.UTC(2030, 0, 1) + sent * HOUR,
    options: {},
    ...action,
  });

  function pressed({ user, press, items }) {
    const offered = press < 4 && asked.length > 0 ? asked.toReversed() : controls;
    const control = offered.at(-1 - (press % offered.length));
    if (!control) return { user, command: 'log' };
    const values = items.flatMap((item) => control.options?.[item % control.options.length].value ?? []);
    return {
      user,
      ...decodePress(control.custom_id, [...new Set<string>(values)].slice(0, control.max_values)),
    };
  }

  /** The request that a step stands for. */
  function resolve(step) {
    if ('press' in step) return pressed(step);
    const back = step.options?.shot?.back;
    return back === undefined
      ? step
      : { ...step, options: { ...step.options, shot: shots.at(-1 - (back % shots.length)) } };
  }

  function remember({ message, data }) {
    const offered = (message.components ?? []).flatMap((row) => row.components);
    controls.push(...offered);
    if (!data?.shot) return;
    asked = data.waiting.length > 0 ? offered : [];
    if (!shots.includes(data.shot)) shots.push(data.shot);
  }

  async function run(step): Promise<any> {
    const reply = await dispatcher.run(requestFor(resolve(step)));
    if (errors.length > 0) throw errors.pop();
    withFollowUps(reply).forEach(remember);
    return reply;
  }

  /** The completions of each of the step's options. */
  async function suggest(step) {
    const request = requestFor(resolve(step));
    const { options } = DECLARED.find(({ name }) => name === request.command);
    const lists = await Promise.all(Object.keys(options).map((name) => dispatcher.suggest(request, name)));
    if (errors.length > 0) throw errors.pop();
    return lists;
  }

  /** Two players against three of the GM's, whose sheets take `enemy` too. */
  async function muster(rules, enemy = {}) {
    const sheet = SHEETS[rules === 'd100' ? 'd100' : 'd20'];
    const add = (user, name, more) => ({
      user,
      command: 'combatant add',
      options: { name, ...sheet, ...more },
    });
    const opening = [
      { command: 'encounter start', options: { rules } },
      { command: 'encounter settings', options: { 'entered-rolls': 'anyone' } },
      add('Ann', 'Bran', { weapon: 'SMG, Pistol' }),
      add('Ben', 'Cora', { weapon: 'Heavy Crossbow, Sling' }),
      add('GM', 'Orc', { weapon: 'Bow', count: 2, ...enemy }),
      add('GM', 'Boss', { weapon: 'SMG, Pistol', ...enemy }),
      { command: 'melee', options: { who: 'Cora, Orc 1, Boss' } },
      { command: 'map place', options: { who: 'Bran, Orc 2', at: 'A5, F5' } },
      { command: 'turn start' },
    ];
    const replies: any[] = [];
    for (const step of opening) replies.push(await run(step));
    expect(replies.filter(({ ok }) => !ok)).toEqual([]);
    return replies;
  }

  const spy = vi.spyOn(Encounters.prototype, 'latest');
  await run({ command: 'log' });
  const [service]: any[] = spy.mock.contexts;
  spy.mockRestore();

  return {
    run,
    suggest,
    muster,
    resolve,
    store,
    inMemory: (): Promise<any> => service.latest('table'),
    onDisk: (): Promise<any> => new Encounters(store, logger, entropy).latest('table'),
    [Symbol.asyncDispose]: () => store.close(),
  };
}
