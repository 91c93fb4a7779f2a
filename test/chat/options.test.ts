import { expect, test } from 'vitest';
import { readOptions } from '../../src/chat/options.ts';

const declared = {
  target: { type: 'text', description: 'Who is aimed at', required: true, maxLength: 3 },
  skill: { type: 'integer', description: 'Skill', min: -5, max: 300 },
  aim: { type: 'boolean', description: 'Aim' },
  situation: { type: 'text', description: 'Situation', choices: ['very-easy', 'hard'] },
} as const;

const read = (values) => readOptions(declared, { target: 'Orc', ...values });

test.each([
  [{ skill: '65%' }, { skill: 65 }],
  [{ skill: '− 4' }, { skill: -4 }],
  [
    { skill: 0, aim: false },
    { skill: 0, aim: false },
  ],
  [{ skill: ' ', aim: 'YES' }, { aim: true }],
  [{ situation: 'Very Easy' }, { situation: 'very-easy' }],
  [{ target: '🏹🏹🏹' }, { target: '🏹🏹🏹' }],
])('%j is read', (values, input) => expect(read(values)).toEqual({ target: 'Orc', ...input }));

test.each([
  [{ skill: '6.5' }, 'whole number from -5 to 300'],
  [{ skill: 301 }, 'whole number from -5 to 300'],
  [{ aim: 'maybe' }, 'true or false'],
  [{ situation: 'odd' }, 'very-easy or hard'],
  [{ target: 'Ogre' }, 'at most 3 characters'],
  [{ target: ' ' }, 'Add the option target'],
  [{ constructor: 'x' }, 'no option “constructor”'],
])('%j is refused', (values, reason) =>
  expect(read(values)).toHaveProperty('reason', expect.stringContaining(reason)),
);
