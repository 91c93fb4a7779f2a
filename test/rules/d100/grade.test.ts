import { expect, it } from 'vitest';
import { gradeSkill } from '../../../src/rules/d100/grade.ts';

it.each([
  [-5, 'Very Easy', 130, 130, 105],
  [-2, 'Very Easy', 130, 130, 105],
  [-1, 'Easy', 98, 98, 85],
  [0, 'Standard', 65, 65, 65],
  [1, 'Hard', 44, 44, 45],
  [2, 'Formidable', 33, 33, 25],
  [3, 'Herculean', 13, 7, 0],
  [4, 'Hopeless', null, null, null],
  [9, 'Hopeless', null, null, null],
])(
  '%i steps are %s: 65 becomes %s by fifths, %s by tenths and %s flat',
  (steps, grade, fifth, tenth, flat) => {
    expect(gradeSkill(65, steps, 'fifth')).toMatchObject({ grade, needed: fifth });
    expect(gradeSkill(65, steps, 'tenth')).toMatchObject({ grade, needed: tenth });
    expect(gradeSkill(65, steps, 'flat')).toMatchObject({ grade, needed: flat });
  },
);

it.each([
  [1, 3, 'fifth', 1],
  [66, 1, 'fifth', 44],
  [67, 1, 'fifth', 45],
  [70, 3, 'fifth', 14],
  [71, 3, 'fifth', 15],
  [70, 3, 'tenth', 7],
  [71, 3, 'tenth', 8],
  [300, -2, 'fifth', 600],
  [95, 3, 'flat', 15],
  [30, 2, 'flat', 0],
] as const)('skill %i at %i steps (%s) needs %i', (skill, steps, grading, needed) => {
  expect(gradeSkill(skill, steps, grading).needed).toBe(needed);
});
