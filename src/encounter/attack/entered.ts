import { each, refuse, type Result } from '../../common/refusal.ts';
import { count } from '../../common/text.ts';
import type { Draw } from '../../dice/dice.ts';
import type { Scene } from '../action.ts';

/** Dice thrown at the table, for the first of the dice that are due. */
export function readEntered(
  { gm, state }: Scene,
  text: string | undefined,
  due: readonly number[],
): Result<Draw[]> {
  if (text === undefined) return [];
  if (!gm && state.settings.enteredRolls === 'gm') {
    return refuse(
      'Only GMs may enter dice here. Leave out roll, or a GM can allow it:',
      '/encounter settings entered-rolls:anyone',
    );
  }
  const typed = text.split(/[ ,;]+/).filter((word) => word !== '');
  if (typed.length > due.length) {
    const dice = due.length > 2 ? `${due.length} d100` : due.map((sides) => `d${sides}`).join(', then ');
    return refuse(
      `That is ${count(typed.length, 'roll')}, but this takes only ${due.length}: ${dice}.${due[0] === 100 && due.length > 1 ? ' A Hopeless target takes none.' : ''}`,
    );
  }
  return each(typed, (word, index) => {
    const sides = due[index] ?? 0;
    const face = word === '00' && sides === 100 ? 100 : /^\d+$/.test(word) ? Number(word) : 0;
    return face >= 1 && face <= sides
      ? ([sides, face] as const)
      : refuse(`“${word}” is not a face of the d${sides}. Enter 1 to ${sides}.`);
  });
}
