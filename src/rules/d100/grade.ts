export const GRADINGS = ['fifth', 'tenth', 'flat'] as const;
export type Grading = (typeof GRADINGS)[number];

export const SITUATIONS = ['very-easy', 'easy', 'standard', 'hard', 'formidable', 'herculean'] as const;
export type Situation = (typeof SITUATIONS)[number];

const EASIEST = -2;

export const stepsOf = (situation: Situation): number => SITUATIONS.indexOf(situation) + EASIEST;

const GRADES = [
  { name: 'Very Easy', times: 2, over: 1, flat: 40 },
  { name: 'Easy', times: 3, over: 2, flat: 20 },
  { name: 'Standard', times: 1, over: 1, flat: 0 },
  { name: 'Hard', times: 2, over: 3, flat: -20 },
  { name: 'Formidable', times: 1, over: 2, flat: -40 },
  { name: 'Herculean', times: 1, over: 5, flat: -80 },
];

export interface Graded {
  readonly grade: string;
  /** What was done to the skill, such as `× 2/3`. Empty if nothing. */
  readonly scaling: string;
  /** Null if Hopeless. */
  readonly needed: number | null;
}

export function gradeSkill(skill: number, steps: number, grading: Grading): Graded {
  const row = GRADES[Math.max(steps, EASIEST) - EASIEST];
  if (!row) return { grade: 'Hopeless', scaling: '', needed: null };
  const { name: grade, times, flat } = row;
  if (flat === 0) return { grade, scaling: '', needed: skill };
  if (grading === 'flat') {
    return { grade, scaling: flat > 0 ? `+ ${flat}` : `− ${-flat}`, needed: Math.max(0, skill + flat) };
  }
  const over = grading === 'tenth' && grade === 'Herculean' ? 10 : row.over;
  return {
    grade,
    scaling: over === 1 ? `× ${times}` : `× ${times}/${over}`,
    needed: Math.ceil((skill * times) / over),
  };
}
