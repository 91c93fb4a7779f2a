import { downedBy, has } from '../../rules/conditions.ts';
import { barTo, judge, skillFor, type DefenseChoice } from '../../rules/d100/defense.ts';
import { whoIs } from '../../rules/sheet.ts';
import { isFirearm } from '../../rules/weapon.ts';
import type { Scene } from '../action.ts';
import { BYSTANDERS, type Combatant } from '../state.ts';
import type { D100Attack, Gathered, Question } from './attack.ts';

export const barFor = (attack: D100Attack, choice: DefenseChoice, sheet: Combatant): string | null =>
  barTo(
    choice,
    sheet,
    attack.guns.some(({ weapon }) => isFirearm(weapon)),
  );

interface Answer {
  readonly choice: DefenseChoice;
  readonly manner: D100Attack['manners'][string];
  readonly skill?: number;
  readonly roll?: number;
}

export function withDefense(
  { dice }: Scene,
  attack: D100Attack,
  sheet: Combatant,
  answer: Answer,
): D100Attack {
  const { choice, manner, skill = skillFor(choice, sheet) ?? 0 } = answer;
  const check = choice === 'none' ? null : { roll: answer.roll ?? dice.roll(100), needed: skill };
  const defenses = [...attack.defenses, { who: whoIs(sheet), choice, check }];
  return {
    ...attack,
    defenses,
    manners: { ...attack.manners, [sheet.id]: manner },
    shots: judge(attack.shots, defenses),
  };
}

export const isHelpless = (sheet: Combatant): boolean =>
  sheet.team === BYSTANDERS || downedBy(sheet) !== undefined;

/** The defense that needs no question, if there is one. `forced` answers for those who would be asked. */
function unasked(attack: D100Attack, sheet: Combatant, forced: boolean): Answer | undefined {
  const usable = (choice: DefenseChoice): boolean =>
    choice === 'none' || (barFor(attack, choice, sheet) === null && skillFor(choice, sheet) !== undefined);
  if (isHelpless(sheet)) return { choice: 'none', manner: { text: downedBy(sheet) ?? 'a bystander' } };
  const order = sheet.standingDefense;
  if (order && usable(order) && !(order === 'evade' && has(sheet, 'prone')))
    return { choice: order, manner: { text: 'standing orders' } };
  const choice = (['parry', 'evade'] as const).find(usable) ?? 'none';
  return forced ? { choice, manner: { text: 'resolved' } } : undefined;
}

export function gatherDefenses(scene: Scene, start: D100Attack, forced: boolean): Gathered {
  const questions: Question[] = [];
  let attack = start;
  for (const [shot, { victim }] of start.shots.entries()) {
    const sheet = scene.state.combatants[victim?.id ?? ''];
    if (!sheet || attack.manners[sheet.id] || questions.some(({ who }) => who.id === sheet.id)) continue;
    const answer = unasked(attack, sheet, forced);
    if (answer) attack = withDefense(scene, attack, sheet, answer);
    else questions.push({ kind: 'defense', who: whoIs(sheet), shot });
  }
  return { attack, questions };
}
