import { all, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { readSeconds } from '../../common/text.ts';
import { readMillimeters } from '../../rules/distance.ts';
import type { RuleSet } from '../../rules/sheet.ts';
import { gmsOnly, notice, type Outcome, type Scene } from '../action.ts';
import { changesBetween } from '../changes.ts';
import { foreignOptions } from '../foreign.ts';
import type { Settings } from '../state.ts';

export interface SettingsInput {
  readonly grades?: Settings['grades'];
  readonly stacking?: Settings['stacking'];
  readonly 'firearm-steps'?: Settings['firearmSteps'];
  readonly square?: string;
  readonly deadline?: string;
  readonly ammo?: boolean;
  readonly 'entered-rolls'?: Settings['enteredRolls'];
}

const D100_ONLY: readonly (keyof SettingsInput)[] = [
  'grades',
  'stacking',
  'firearm-steps',
  'deadline',
  'ammo',
];
const YEAR = 365 * 86_400;

function spanText(seconds: number): string {
  const units = [
    ['d', 86_400],
    ['h', 3600],
    ['m', 60],
  ] as const;
  const [unit, size] = units.find(([, length]) => seconds % length === 0) ?? ['s', 1];
  return `${seconds / size}${unit}`;
}

/** Each setting that these rules have, under its option's name. */
export function settingsText(settings: Settings, rules: RuleSet): [option: string, value: string][] {
  const shown: [keyof SettingsInput, string][] = [
    ['grades', settings.grades],
    ['stacking', settings.stacking],
    ['firearm-steps', settings.firearmSteps],
    ['square', `${settings.squareMm / 1000} m`],
    ['deadline', settings.deadline === null ? 'off' : spanText(settings.deadline)],
    ['ammo', String(settings.ammo)],
    ['entered-rolls', settings.enteredRolls],
  ];
  return shown.filter(([option]) => rules === 'd100' || !D100_ONLY.includes(option));
}

function readDeadline(text: string): Result<number | null> {
  if (/^(off|none|never|0)$/i.test(text)) return null;
  const seconds = readSeconds(text) ?? 0;
  return seconds > 0 && seconds <= YEAR
    ? seconds
    : refuse(`“${text}” is not a deadline. Give up to a year, like 24h or 3d, or off.`);
}

function readSquareSize(text: string): Result<number> {
  const size = readMillimeters(text);
  return refused(size) || (size >= 100 && size <= 100_000)
    ? size
    : refuse('A square must be from 0.1 m to 100 m across.');
}

export function changeSettings({ state, rules, gm }: Scene, input: SettingsInput): Result<Outcome> {
  if (!gm) return gmsOnly('change the settings');
  const read =
    foreignOptions(rules, input, { d100: D100_ONLY, d20: [] }) ??
    all({ square: given(input.square, readSquareSize), deadline: given(input.deadline, readDeadline) });
  if (refused(read)) return read;
  const old = state.settings;
  const settings: Settings = {
    grades: input.grades ?? old.grades,
    stacking: input.stacking ?? old.stacking,
    firearmSteps: input['firearm-steps'] ?? old.firearmSteps,
    squareMm: read.square ?? old.squareMm,
    deadline: read.deadline === undefined ? old.deadline : read.deadline,
    ammo: input.ammo ?? old.ammo,
    enteredRolls: input['entered-rolls'] ?? old.enteredRolls,
  };
  const idle = changesBetween(old, settings).length === 0;
  const before = new Map(settingsText(old, rules));
  const lines = settingsText(settings, rules)
    .filter(([option]) => option in input)
    .map(([option, value]) =>
      before.get(option) === value
        ? `${option}: still ${value}`
        : `${option}: ${before.get(option)} → ${value}`,
    );
  return {
    state: { ...state, settings },
    event: notice(idle ? 'No change' : 'Settings changed', lines),
    idle,
  };
}
