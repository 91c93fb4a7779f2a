// Random things to do at the table, made from the commands' own declarations.

import * as fc from 'fast-check';
import { COMMANDS } from '../../commands/index.ts';
import { runnable } from '../../src/chat/command.ts';

export const RULES = ['d100', 'd20', 'thac0'];

/** To hunt for longer: `PROPERTY_SCALE=50 PROPERTY_SEED=7 npx vitest run test/properties --testTimeout=0`. */
export const runs = (numRuns) => ({
  seed: Number(process.env.PROPERTY_SEED ?? 20),
  numRuns: numRuns * Number(process.env.PROPERTY_SCALE ?? 1),
});

export const person = (name) => ({ id: name.toLowerCase(), name });

const NAMES = ['Bran', 'Cora', 'Orc 1', 'Orc 2', 'Boss'];
const GUNNERS = ['Bran', 'Boss'];
const GROUPS = [...NAMES, ...NAMES, 'enemies', 'players', 'Bran, Orc 1', 'Cora, Boss, Orc 2'];
const WEAPONS = ['SMG', 'Pistol', 'Bow', 'Heavy Crossbow', 'Sling', 'Grenade', 'Bolas', 'Zapper'];
const EFFECTS = 'none|impale|rapid reload|sunder|arise|other|drop foe|pin down|stun location|bypass armor'
  .split('|')
  .concat('choose location (head)', 'overpenetration, impale', 'accidental injury', 'select target (Cora)');

/** By `command option`, else by option. Text options that are not listed get any of these. */
const SENSIBLE = (d100) => ({
  target: [...NAMES, ...NAMES, 'Passer-by', d100 ? 'Boss (30 m, edge)' : 'Boss (large, back)'],
  near: [...NAMES, 'none', 'Cora, Orc 1, Boss', 'Hostage (stranger)'],
  shooter: [...NAMES, 'Bran', 'Boss'],
  'burst shooter': GUNNERS,
  'fullauto shooter': GUNNERS,
  'fullauto targets': ['Cora, Orc 1', 'Orc 1, Orc 2', 'Cora, Orc 1, Orc 2, Rat', 'Bran, Cora'],
  who: GROUPS,
  name: GROUPS,
  'combatant add name': ['Dag', 'Orc', 'D’Arcy', 'Bran'],
  'weapon define name': ['Zapper', 'SMG', 'Bow'],
  rename: ['Dag', 'Bran', 'Chief'],
  weapon: WEAPONS,
  'weapon take weapon': ['SMG', 'Pistol', 'Bow', 'Sling'],
  like: WEAPONS,
  offhand: ['Pistol', 'SMG'],
  effects: EFFECTS,
  choices: EFFECTS,
  damage: ['1d4', '2d6+1', '9', '0', '1d8-d4', '20'],
  dice: ['2d6+1', '6#4d6kh3', 'd100<=65 Perception', '20#50d1000000'],
  roll: d100 ? ['1', '4', '30', '55', '00'] : ['1', '4', '20', '2 19'],
  size: d100 ? ['8', '25'] : ['small', 'huge'],
  cover: d100 ? ['legs, abdomen 6', 'none'] : ['4', 'none'],
  distance: ['5', '30 m', '200ft'],
  location: ['head', 'chest', 'left leg', 'all'],
  guard: ['chest', 'head, abdomen', 'none'],
  armor: ['2', '3, head 6, arms 0'],
  shield: ['Kite', 'M 6 1', 'none'],
  hp: ['9', '2d8+2'],
  team: ['players', 'enemies', 'bystanders'],
  add: ['prone', 'stunned 2', 'out', 'dazed 1, bleeding'],
  remove: ['all', 'prone', 'out'],
  'map place who': NAMES,
  at: ['C4', 'D5', 'H5', 'E5', 'none'],
  deadline: ['1h', '3d', 'off'],
  square: ['1.5 m', '3'],
  range: ['10/20/50'],
  traits: ['impale, sunder', 'area', 'none'],
  'damage-modifier': ['+1d4', '-1d2'],
  topic: ['encounters', 'shoot', 'about'],
  note: ['From the hip'],
  skill: [35, 65, 90, 130],
  evade: [30, 70],
  rounds: [3, 6, 12],
  change: [-9, -2, 3, 20],
  ac: [5, 12],
  page: [1, 2],
  shot: [0, 0, 1, 2, 3].map((back) => ({ back })),
});

const longNames = (length, letter) => Array.from({ length }, (_, n) => `${n + 10}`.padEnd(40, letter)).join();

const HOSTILE = [
  ...'constructor __proto__ toString @everyone <@123456789012345678> **Vex_ ||a|| ``` \\ ( ) , [1] [99] - 0'.split(
    ' ',
  ),
  ...'-1 1e9 NaN none all 2d 3d1! 1/0 d6/(d2-1) 88888888d88888888 50d1000000 a|b=c 🏹 \ud83c \u200d \u0000'.split(
    ' ',
  ),
  '[a](https://example.com)',
  'Bran (constructor)',
  'choose location (__proto__)',
  'a\nb',
  ' ',
  '*'.repeat(40),
  '🏹'.repeat(40),
  '_'.repeat(300),
  '🏹'.repeat(300),
  'x'.repeat(6000),
  '*, '.repeat(2000),
  '1+'.repeat(249) + '1',
  longNames(20, '*'),
  longNames(25, '_'),
];

const upload = (name, text) => ({ name, size: Buffer.byteLength(text), read: async () => Buffer.from(text) });

function sensible(command, name, option, rules) {
  const pools = SENSIBLE(rules === 'd100');
  const pool = option.choices ?? pools[`${command} ${name}`] ?? pools[name];
  if (name === 'rules') return fc.constant(rules);
  if (option.type === 'boolean') return fc.boolean();
  if (option.type === 'user') return fc.constantFrom('Ann', 'Ben', 'GM').map(person);
  if (option.type === 'channel') return fc.constantFrom('table', 'elsewhere');
  if (option.type === 'file') return fc.constant(upload('roster.csv', 'name,weapon\nImp,Sling\n'));
  if (pool) return fc.constantFrom(...pool);
  if (option.type === 'text') return fc.constantFrom(...Object.values(pools).flat().map(String));
  return fc.integer({ min: Math.max(option.min ?? 1, -3), max: Math.min(option.max ?? 4, 4) });
}

function hostile(option) {
  const text = fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...HOSTILE) }, fc.string({ unit: 'binary' }));
  const { type, min = 1, max = 1e6 } = option;
  if (type === 'user')
    return text.map((name) => ({ id: 'odd', name: name.toWellFormed().slice(0, 32).toWellFormed() }));
  if (type === 'file')
    return fc.tuple(fc.constantFrom('a.csv', 'a.json', 'a.xlsx'), text).map((pair) => upload(...pair));
  return type === 'integer' ? fc.constantFrom(min, max, min - 1, max + 1) : text;
}

/** Descriptions begin with the rule set that an option belongs to. */
function isForeign({ description }, rules) {
  const own = /^(d100|d20|thac0)\b/.exec(description)?.[1];
  if (/d20:/.test(description) && own === 'd100') return false;
  if (/THAC0/.test(description)) return rules !== 'thac0';
  return own !== undefined && (own === 'd100') !== (rules === 'd100');
}

const weighted = (...pairs) =>
  fc.oneof(...pairs.filter(([weight]) => weight > 0).map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** Without these, most commands that have them are refused. */
const USUAL = ['shooter', 'at', 'add', 'location', 'defense', 'like', 'who'];

function optionsOf({ name: command, options }, rules, spite) {
  const many = Object.keys(options).length;
  const values = Object.entries(options).map(([name, option]) => {
    const value = weighted([10 - spite, sensible(command, name, option, rules)], [spite, hostile(option)]);
    const absent = isForeign(option, rules) ? 600 : USUAL.includes(name) ? 1 : 3 * many;
    return [name, option.required ? value : weighted([absent, fc.constant(undefined)], [4, value])];
  });
  const isGiven = ([, value]) => value !== undefined;
  return fc
    .record(Object.fromEntries(values))
    .map((all) => Object.fromEntries(Object.entries(all).filter(isGiven)));
}

export const DECLARED = runnable<any>(COMMANDS);

const WEIGHTS = { shoot: 60, burst: 15, fullauto: 15, undo: 20, hit: 15 };
const SELDOM = /^(?:encounter (?:start|end|delete)|help|roll|verify)$/;
const D100_ONLY = /^(?:burst|fullauto|react|effects|resolve|reload|combatant orders)$/;

const weightOf = ({ name }, rules) =>
  SELDOM.test(name) || (rules !== 'd100' && D100_ONLY.test(name)) ? 1 : (WEIGHTS[name] ?? 5);

const users = weighted([5, fc.constant('GM')], [2, fc.constantFrom('Ann', 'Ann', 'Ben', 'Eve')]);

export const typed = (declared, rules, spite) =>
  fc.record({ user: users, command: fc.constant(declared.name), options: optionsOf(declared, rules, spite) });

/** `spite` is how many values in ten are hostile. `press` and `shot` count back from the newest. */
export function steps(rules, { spite = 0, except = [] as string[] } = {}) {
  const commands = DECLARED.filter(({ name }) => !except.includes(name));
  const press = fc.record({
    user: users,
    press: weighted([5, fc.nat(3)], [1, fc.nat(30)]),
    items: fc.array(fc.nat(24), { minLength: 1, maxLength: 2 }),
  });
  const step = weighted(
    [rules === 'd100' ? 130 : 40, press],
    ...commands.map((one) => [weightOf(one, rules), typed(one, rules, spite)]),
  );
  return fc.array<any>(step, { maxLength: 45, size: 'max' });
}
