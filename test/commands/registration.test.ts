import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { commandsJson } from '../../src/discord/registration.ts';
import { commandProblems } from '../support/discord/limits.ts';

const ATTACK = 'shooter weapon near size cover skill distance crowd facing situation aim offhand';
const FIRING = `${ATTACK} damage roll note effects`;
const D20 = 'bonus thac0 ac precision overbear style';
const SHEET =
  'name player team weapon secret size skill evade endurance willpower con str damage-modifier armor shield body hp ac bonus thac0 style initiative';

const PUBLIC_NAMES = {
  shoot: `target ${FIRING} ${D20}`,
  burst: `target rounds ${FIRING}`,
  fullauto: `targets rounds ${FIRING}`,
  odds: `target mode rounds ${ATTACK} ${D20}`,
  react: 'choice who skill roll shot',
  effects: 'choices who shot',
  resolve: 'shot',
  hit: 'target damage location note',
  melee: 'who leave',
  reload: 'who weapon turns unjam',
  roll: 'dice private',
  'encounter start': 'rules name from',
  'encounter status': 'page private',
  'encounter settings': 'grades stacking firearm-steps square deadline ammo entered-rolls',
  'encounter gm': 'user remove',
  'encounter import': 'file team secret count',
  'encounter export': 'format',
  'combatant add': `count ${SHEET}`,
  'combatant edit': SHEET,
  'combatant show': 'name',
  'combatant remove': 'name',
  'combatant hp': 'name change location',
  'combatant condition': 'name add remove cover',
  'combatant orders': 'name defense effects guard',
  'weapon give': 'who weapon skill scope',
  'weapon take': 'who weapon',
  'weapon define': 'name like damage class force range load capacity burst cyclic damage-modifier traits',
  'map place': 'who at facing span',
  'map show': 'who',
  'turn set': 'who initiative',
  undo: 'shot',
  log: 'page',
  help: 'topic',
};

test('Discord would accept the commands, in one server or globally', () => {
  expect(commandProblems(commandsJson(COMMANDS))).toEqual([]);
  expect(commandProblems(commandsJson(COMMANDS, [0, 1]))).toEqual([]);
});

test.each(Object.entries(PUBLIC_NAMES))('/%s keeps its options’ names', (command, options) => {
  const found = command
    .split(' ')
    .reduce((level: any, word) => level?.find(({ name }) => name === word)?.options, commandsJson(COMMANDS));
  expect(found?.map(({ name }) => name)).toEqual(expect.arrayContaining(options.split(' ')));
});
