import { SHIELDS, WEAPONS } from '../../../src/rules/catalog.ts';
import { conditionName, distinct } from '../../../src/rules/conditions.ts';
import { Aftermath } from '../../../src/rules/d100/aftermath.ts';
import { bodyOf } from '../../../src/rules/d100/body.ts';
import { judge } from '../../../src/rules/d100/defense.ts';
import { pickExactly, readChoices } from '../../../src/rules/d100/picks.ts';
import { settle } from '../../../src/rules/d100/settle.ts';
import { fire } from '../../../src/rules/d100/shot.ts';
import { blankSheet } from '../../../src/rules/sheet.ts';
import { accepted, loaded } from '../../dice/loaded.ts';

export const who = (name: string) => ({ id: name, name });
export const weaponNamed = (wanted: string) => WEAPONS.find(({ name }) => name === wanted)!;
export const shieldNamed = (wanted: string) => SHIELDS.find(({ name }) => name === wanted)!;
export const armor = (points: number) => Array(7).fill(points);

/** With the usual CON and SIZ: legs 5, abdomen 6, chest 7, arms 4, head 5. */
export const sheetOf = (name: string, fields = {}) => ({ ...blankSheet(who(name)), ...fields });

/** Faces of the location d20. */
export const [LEG, ABDOMEN, CHEST, ARM, HEAD] = [1, 7, 10, 13, 20];

export function aimAt(name: string, { needed = 65, strayUpTo = null, ...rest }: any = {}) {
  const difficulty = { grade: '', scaling: '', modifiers: [], steps: 0, needed, strayUpTo };
  const aim = { gun: 0, bystanders: [], rounds: 1, meters: 30, band: 'effective', cover: null };
  return { ...aim, target: who(name), difficulty, ...rest };
}

/** Ann's one attack roll at the Orc, up to the choice of effects. A defense is its choice, roll and skill. */
export function opening({ weapon = 'Bow', damage, modifier = null, roll = 30, defense, aim }: any = {}) {
  const armed = { ...weaponNamed(weapon), ...(damage && { damage }) };
  const gun = { name: weapon, weapon: armed, held: 'gun', skill: 65, scope: 0, modifier };
  const shots = fire([aimAt('Orc', aim)], [roll], loaded());
  const [choice, answer, needed] = defense ?? [];
  const defenses = defense ? [{ who: shots[0].victim!, choice, check: { roll: answer, needed } }] : [];
  return { shooter: who('Ann'), gun, defenses, shot: judge(shots, defenses)[0], body: bodyOf({}) };
}

/** The whole attack. It has to draw exactly the dice given. */
export function attack({ picks = {}, sheets = {}, dice: faces = [], ...situation }: any) {
  const { gun, shot, defenses, ...open } = opening(situation);
  const picked = Object.entries<string>(picks).map(([side, text]: any) => [
    side,
    accepted(pickExactly(accepted(readChoices(text)), { ...open, gun, shot, side })),
  ]);
  const cast = Object.fromEntries(
    ['Ann', 'Orc', 'Bran', 'Cora'].map((name) => [name, sheetOf(name, sheets[name])]),
  );
  const dice = loaded(...faces);
  const aftermath = new Aftermath(cast, 1, dice);
  const shots = [{ ...shot, picks: Object.fromEntries(picked), hits: [], collateral: [] }];
  const [settled] = settle({ shooter: open.shooter, guns: [gun], shots, defenses }, aftermath);
  if (dice.sides.length < faces.length) throw new Error(`Only ${dice.sides.length} dice were drawn`);
  const after = { ...cast, ...aftermath.changed };
  return {
    after,
    sides: dice.sides,
    hits: [...settled.hits, ...settled.collateral].map(
      ({ victim, location, damage }) => `${victim.name} ${location} ${damage}`,
    ),
    conditions: (name = 'Orc') => distinct(after[name]).map(conditionName).sort(),
    notes: aftermath.notes.flatMap((line) => line.map((phrase: any) => phrase.text ?? phrase)).join(''),
  };
}
