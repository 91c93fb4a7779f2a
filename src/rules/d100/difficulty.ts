import { capitalize } from '../../common/text.ts';
import type { FirearmClass } from '../weapon.ts';
import { gradeSkill, stepsOf, type Graded, type Grading, type Situation } from './grade.ts';

export const STACKINGS = ['add', 'hardest'] as const;
export const FIREARM_STEPS = ['penalty', 'always'] as const;

/** The three points on which tables differ. */
export interface HouseRules {
  readonly grades: Grading;
  readonly stacking: (typeof STACKINGS)[number];
  readonly firearmSteps: (typeof FIREARM_STEPS)[number];
}

export const USUAL_RULES: HouseRules = { grades: 'fifth', stacking: 'add', firearmSteps: 'penalty' };
export const USUAL_METERS = 10;

export const CROWDS = ['none', 'edge', 'through'] as const;
export type Crowd = (typeof CROWDS)[number];

export const MODES = ['single', 'burst', 'fullauto'] as const;
export type Mode = (typeof MODES)[number];

export interface Circumstances {
  readonly meters: number;
  readonly siz: number;
  readonly crowd: Crowd;
  readonly mode: Mode;
  readonly firearm?: FirearmClass;
  readonly scope?: number;
  readonly sideArc?: boolean;
  readonly pair?: 'pistols' | 'guns';
  readonly situation?: Situation;
  readonly aim?: boolean;
}

/** Steps of difficulty, positive for harder, with their reason. */
export interface Modifier {
  readonly label: string;
  readonly steps: number;
}

export interface Difficulty extends Graded {
  /** They add up to `steps`. */
  readonly modifiers: readonly Modifier[];
  readonly steps: number;
  /** The number needed without the crowd, if that is higher: a failed roll within it strays. */
  readonly strayUpTo: number | null;
}

/** Modifiers that count as one under `hardest`, and when aim is spent. */
type Term = readonly Modifier[];
type Terms = Readonly<Record<'distance' | 'crowd' | 'arc' | 'mode' | 'pair' | 'situation', Term>>;

const SIZ_COLUMNS = [10, 20, 40, 80, 150];

const CLASSES: Partial<Record<FirearmClass, Modifier>> = {
  pistol: { label: 'pistol', steps: 1 },
  rifle: { label: 'rifle', steps: -1 },
  sniper: { label: 'sniper rifle', steps: -2 },
};

const FIXED = {
  none: [],
  edge: [{ label: 'Edge of a crowd', steps: 1 }],
  through: [{ label: 'Through a crowd', steps: 2 }],
  side: [{ label: 'Target to the side', steps: 1 }],
  single: [],
  burst: [{ label: 'Burst', steps: 1 }],
  fullauto: [{ label: 'Full auto', steps: 2 }],
  pistols: [{ label: 'Two pistols', steps: 1 }],
  guns: [{ label: 'Two guns', steps: 2 }],
} satisfies Record<string, Term>;

const sum = (term: Term): number => term.reduce((total, { steps }) => total + steps, 0);

export function distanceSteps(meters: number, siz: number): number {
  const gap = Math.max(1, Math.ceil(meters / 20)) - SIZ_COLUMNS.filter((most) => siz > most).length;
  return Math.sign(gap) * Math.ceil(Math.abs(gap) / 2);
}

function distanceTerm({ meters, siz, firearm, scope = 0 }: Circumstances, house: HouseRules): Term {
  const table = { label: `Distance ${meters} m, SIZ ${siz}`, steps: distanceSteps(meters, siz) };
  const gear = [firearm && CLASSES[firearm], scope > 0 && { label: `scope ${scope}`, steps: -scope }].filter(
    (modifier) => typeof modifier === 'object',
  );
  const always = house.firearmSteps === 'always';
  if (gear.length === 0 || (!always && table.steps <= 0)) return [table];
  const label = `${capitalize(gear.map((modifier) => modifier.label).join(', '))} at range`;
  return [table, { label, steps: always ? sum(gear) : Math.max(-table.steps, sum(gear)) }];
}

function termsOf(circumstances: Circumstances, house: HouseRules): Terms {
  const { crowd, sideArc, mode, pair, situation = 'standard' } = circumstances;
  const label = `${capitalize(situation.replace('-', ' '))} situation`;
  return {
    distance: distanceTerm(circumstances, house),
    crowd: FIXED[crowd],
    arc: FIXED[sideArc ? 'side' : 'none'],
    mode: FIXED[mode],
    pair: FIXED[pair ?? 'none'],
    situation: situation === 'standard' ? [] : [{ label, steps: stepsOf(situation) }],
  };
}

function withAim(terms: Terms, { stacking }: HouseRules): Terms {
  const penalties = (['crowd', 'distance', 'situation'] as const).filter((name) => sum(terms[name]) > 0);
  const [eased] =
    stacking === 'add' ? penalties : penalties.toSorted((a, b) => sum(terms[b]) - sum(terms[a]));
  if (!eased)
    return { ...terms, situation: [...terms.situation, { label: 'Aim, with no penalty to ease', steps: 0 }] };
  return { ...terms, [eased]: [...terms[eased], { label: `Aim, against the ${eased}`, steps: -1 }] };
}

function stack(terms: Terms, { stacking }: HouseRules): Modifier[] {
  const all = Object.values(terms);
  if (stacking === 'add') return all.flat();
  const hardest = all.reduce((a, b) => (sum(b) > sum(a) ? b : a));
  const outweighed = (term: Term): Modifier => ({
    label: `${term.map(({ label }) => label).join('; ')} (+${sum(term)}, but not the hardest)`,
    steps: 0,
  });
  return all.flatMap((term) => (term === hardest || sum(term) <= 0 ? term : outweighed(term)));
}

export function difficultyOf(skill: number, circumstances: Circumstances, house: HouseRules): Difficulty {
  const unaimed = termsOf(circumstances, house);
  const terms = circumstances.aim ? withAim(unaimed, house) : unaimed;
  const modifiers = stack(terms, house);
  const steps = sum(modifiers);
  const graded = gradeSkill(skill, steps, house.grades);
  const clear = gradeSkill(skill, sum(stack({ ...terms, crowd: [] }, house)), house.grades).needed;
  const canStray = graded.needed !== null && clear !== null && clear > graded.needed;
  return { ...graded, modifiers, steps, strayUpTo: canStray ? clear : null };
}
