// The fights that are measured.

import { place, user, type Place, type Values } from '../../test/support/discord/server.ts';

export type Step = readonly [command: string, values?: Values];

export const GM = user('GM');

export const channels = (count: number): Place[] => Array.from({ length: count }, () => place());

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const numbered = (name: string, count: number): string =>
  times(count, (index) => `${name} ${index + 1}`).join(', ');

export const QUICK_SHOT: Step = ['shoot', { target: 'Goblin', skill: 65, near: 'Bran, Cora', weapon: 'bow' }];

const SHEET = {
  skill: 65,
  evade: 35,
  endurance: 50,
  willpower: 50,
  armor: '2, head 4',
  weapon: 'Repeater',
  shield: 'Buckler',
};

/** Fresh targets, three of them in a melee, whose standing orders settle a shot in one command. */
export const orcs = (count: number): Step[] => [
  ['combatant add', { name: 'Orc', count, team: 'orcs', ...SHEET }],
  ['combatant orders', { name: 'orcs', defense: 'parry', effects: 'none' }],
  ['melee', { who: numbered('Orc', 3) }],
];

/** Archers against as many orcs. The weapon counts its rounds, but neither jams nor runs out. */
export const opening = (combatants: number): Step[] => [
  ['encounter start'],
  ['weapon define', { name: 'Repeater', like: 'Bow', capacity: 10_000, burst: 3, cyclic: 100 }],
  ['combatant add', { name: 'Archer', count: combatants / 2, team: 'archers', ...SHEET }],
  ['combatant orders', { name: 'archers', effects: 'maximize damage, impale' }],
  ...orcs(combatants / 2),
];

export const shot = (index: number): Step => [
  'shoot',
  { shooter: `Archer ${(index % 6) + 1}`, target: `Orc ${(index % 6) + 1}`, distance: '30' },
];

/** So many entries, of shots at orcs who are replaced now and then. It leaves them unhurt. */
export function fight(combatants: number, entries: number): Step[] {
  const relief: Step[] = [['combatant remove', { name: numbered('Orc', 6) }], ...orcs(6)];
  const steps = opening(combatants);
  while (entries - steps.length > relief.length) {
    const shots = Math.min(40, entries - steps.length - relief.length);
    steps.push(...times(shots, shot), ...relief);
  }
  return [...steps, ...times(entries - steps.length, shot)];
}
