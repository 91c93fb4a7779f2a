// Every command once, in an order that uses up one prepared fight.

import { COMMANDS } from '../../commands/index.ts';
import { runnable } from '../../src/chat/command.ts';
import { upload, user } from '../../test/support/discord/server.ts';
import { numbered, opening, shot, times, type Step } from './fight.ts';

export interface Size {
  readonly combatants: number;
  readonly entries: number;
}

export const SIZES: Record<string, Size> = {
  '12': { combatants: 12, entries: 300 },
  '200': { combatants: 200, entries: 300 },
  'Long log': { combatants: 12, entries: 3000 },
};

const square = (index: number): string =>
  `${String.fromCharCode(65 + (index % 20))}${2 * Math.floor(index / 20) + 1}`;

function roster(combatants: number): string {
  const rows = times(
    combatants,
    (index) => `Raider ${index + 1},enemies,"Short Bow, Dagger",50,35,"2, head 4"`,
  );
  return ['name,team,weapon,skill,evade,armor', ...rows].join('\n');
}

/** An entered roll makes this hit, and win an effect unless it is defended. */
const sureHit = (target: string): Step => ['shoot', { shooter: 'Archer 2', target, roll: '20' }];

/** A step with a label is measured. The others prepare for it. `code` confirms the fight's deletion. */
export function script({ combatants }: Size, code: string): (readonly [label: string | null, step: Step])[] {
  const half = combatants / 2;
  const everybody = `${numbered('Archer', half)}, ${numbered('Orc', half)}`;
  const spray = {
    shooter: 'Archer 1',
    rounds: 100,
    targets: half < 20 ? `${numbered('Orc', half)}, ${numbered('Wolf', 20 - half)}` : numbered('Orc', 20),
  };
  const plain = (...step: Step) => [`/${step[0]}`, step] as const;
  const as = (label: string, ...step: Step) => [`/${step[0]}, ${label}`, step] as const;
  return [
    plain('help'),
    plain('roll', { dice: '4d6kh3' }),
    as('1,000 dice', 'roll', { dice: '20#50d6' }),
    plain(...shot(0)),
    plain('again'),
    plain('undo'),
    as('the oldest shot', 'undo', { shot: opening(combatants).length + 1 }),
    plain('burst', { shooter: 'Archer 1', target: 'Orc 2' }),
    plain('odds', { shooter: 'Archer 1', target: 'Orc 2' }),
    as('20 targets', 'odds', {
      shooter: spray.shooter,
      target: spray.targets,
      mode: 'fullauto',
      rounds: 100,
    }),
    as('20 targets', 'fullauto', spray),
    [null, ['undo']],
    plain('reload', { who: 'Archer 1' }),
    plain('combatant orders', { name: 'archers, orcs', defense: 'ask', effects: 'ask' }),
    [null, sureHit('Archer 4')],
    plain('react', { choice: 'none' }),
    plain('effects', { choices: 'none' }),
    [null, sureHit('Archer 5')],
    plain('resolve'),
    plain('hit', { target: 'Archer 6', damage: '1d8' }),
    plain('melee', { who: numbered('Archer', 4) }),
    plain('combatant show', { name: 'Orc 1' }),
    plain('combatant edit', { name: 'orcs', evade: 40 }),
    plain('combatant hp', { name: 'Orc 6', change: -1, location: 'chest' }),
    plain('combatant condition', { name: 'orcs', add: 'dazzled 2' }),
    plain('combatant remove', { name: 'Archer 6' }),
    plain('combatant add', { name: 'Archer 6', team: 'archers', skill: 60, weapon: 'Bow' }),
    plain('weapon define', { name: 'Dart', like: 'Dagger' }),
    plain('weapon give', { who: 'archers', weapon: 'Dart' }),
    plain('weapon take', { who: 'archers', weapon: 'Dart' }),
    plain('weapon list'),
    plain('turn start'),
    plain('turn next'),
    plain('turn set', { who: 'Archer 3', initiative: 99 }),
    plain('map place', { who: everybody, at: times(combatants, square).join(', ') }),
    plain('map show'),
    as('with its map', 'shoot', { shooter: 'Archer 1', target: `Orc ${half}` }),
    plain('encounter status'),
    plain('encounter settings', { deadline: '24h' }),
    plain('encounter gm', { user: user('Ann') }),
    plain('log'),
    plain('encounter export'),
    as('Markdown', 'encounter export', { format: 'markdown' }),
    plain('encounter end'),
    plain('verify'),
    plain('encounter start'),
    plain('encounter import', { file: upload('roster.csv', roster(combatants)) }),
    [null, ['encounter delete', { confirm: 'true' }]],
    // With that one gone, the prepared fight is the channel's last again.
    plain('encounter delete', { confirm: code }),
  ];
}

/** Every option that has autocomplete, with a letter typed. */
export const COMPLETIONS: Step[] = runnable(COMMANDS).flatMap(({ name, options }) =>
  Object.keys(options)
    .filter((key) => options[key]!.suggest && !options[key]!.choices)
    .map((key): Step => [name, { [key]: 'r' }]),
);
