import { z } from 'zod';
import { fold, tidy } from '../common/text.ts';
import { parseFormula } from '../dice/formula.ts';
import { readName } from '../encounter/actions/fields.ts';
import { cleanName } from '../encounter/lookup.ts';
import { LIMITS } from '../encounter/state.ts';
import { SIZES } from '../rules/d20/size.ts';
import { BODY_PLANS, bodyOf } from '../rules/d100/body.ts';
import { DEFENSES } from '../rules/d100/defense.ts';
import { choiceName, readChoices } from '../rules/d100/picks.ts';
import { MOST_ROUNDS } from '../rules/d100/trigger.ts';
import { COMPASS, GRID_SIZE } from '../rules/grid.ts';
import { FIREARM_CLASSES, FORCES, TRAITS } from '../rules/weapon.ts';
import { listOf, readBy, whole } from './json.ts';

// Sheets and weapons as format 1 holds them. The bounds are those of the commands that set each value.

const Text = z.string().max(500).transform(tidy);
const Name = Text.transform(readBy(readName));
/** A name that may have been numbered, as in `Pistol 2`. */
const Label = Text.transform(cleanName)
  .refine((label) => fold(label) !== '', 'It cannot be empty')
  .refine((label) => Array.from(label).length <= LIMITS.name + 4, 'It is too long');
const Formula = Text.transform(readBy(parseFormula)).transform(({ text }) => text);

const Skill = whole(0, 300);
const Bonus = whole(-100, 100);
const Points = whole(0, 999);
const Amount = whole(0, 1e12);
const Meters = z.number().min(0).max(1e9);
const Losses = z.record(z.string().regex(/^1?\d$/), Amount.min(1));

const areDistinct = (items: readonly { name: string }[]): boolean =>
  new Set(items.map(({ name }) => fold(name))).size === items.length;

export const WeaponRecord = z.object({
  name: Name,
  class: z.enum(FIREARM_CLASSES).optional(),
  damage: Formula.optional(),
  addsModifier: z.boolean().optional(),
  force: z.enum(FORCES),
  range: z
    .tuple([Meters, Meters, Meters])
    .refine(([close, effective, long]) => close <= effective && effective <= long, 'The bounds must rise')
    .optional(),
  load: whole(1, 100).optional(),
  capacity: whole(1, 10_000).optional(),
  burst: whole(1, MOST_ROUNDS).optional(),
  cyclic: whole(1, MOST_ROUNDS).optional(),
  traits: listOf(z.enum(TRAITS), TRAITS.length),
});

const Held = z.object({
  name: Label,
  weapon: WeaponRecord,
  skill: Skill.min(1).optional(),
  scope: whole(0, 3).optional(),
  spent: Amount,
  reloading: Amount,
  haste: Amount,
  jammed: z.boolean(),
});

/** Hit points are null in a player's copy of a secret sheet. */
const Locations = listOf(z.object({ name: Label, upTo: whole(1, 20), hp: Amount.min(1).nullable() }), 20)
  .refine(areDistinct, 'Two locations have one name')
  .refine(
    (body) =>
      body.at(-1)?.upTo === 20 && body.every(({ upTo }, index) => upTo > (body[index - 1]?.upTo ?? 0)),
    'The locations must cover 1 to 20, in order',
  );

const Condition = z.object({
  name: Label.transform((name) => name.toLowerCase()),
  location: Label.optional(),
  turns: whole(1, 999).optional(),
  fromWounds: z.literal(true).optional(),
});

const Choices = listOf(z.object({ effect: Text, detail: Text }), 20).transform(
  readBy((choices) => readChoices(choices.map(choiceName).join(', '))),
);

const Place = z
  .object({
    column: whole(0, GRID_SIZE),
    row: whole(0, GRID_SIZE),
    span: whole(1, 20),
    facing: z.enum(COMPASS).nullable(),
  })
  .refine(({ column, row, span }) => Math.max(column, row) + span <= GRID_SIZE, 'It is off the map');

const Stated = z.object({
  siz: whole(1, 9999),
  con: whole(1, 1000),
  str: whole(1, 1000),
  skill: Skill.min(1),
  evade: Skill,
  endurance: Skill,
  willpower: Skill,
  damageModifier: Text,
  body: z.union([z.enum(BODY_PLANS), Locations]),
  armor: listOf(Points, 20),
  shield: z.object({ name: Name, size: z.enum(FORCES), ap: Points, covers: whole(0, 99) }),
  guard: listOf(Text, 20),
  cover: listOf(z.object({ location: Text, ap: Points.nullable() }), 20),

  size: z.enum(SIZES),
  hp: Amount.min(1),
  ac: Bonus,
  bonus: Bonus,
  thac0: Bonus,
  style: whole(0, 2),
  coverPenalty: whole(0, 99),

  initiativeBonus: Bonus,
  initiative: whole(-1e6, 1e6),
  standingDefense: z.enum(DEFENSES),
  standingEffects: Choices,
  /** The name of one of `weapons`. */
  lastWeapon: Text,
  place: Place,
  melee: z.int(),
  /** Its secret numbers were left out. */
  redacted: z.boolean(),
});

const Sheet = Stated.partial().extend({
  name: Name,
  player: z.object({ id: z.string().max(100), name: Text }).nullable(),
  team: Name,
  secret: z.boolean(),
  weapons: listOf(Held, LIMITS.carried).refine(areDistinct, 'Two weapons have one name'),
  wounds: Losses,
  sundered: Losses,
  // Wounds add conditions beyond those that can be set by hand.
  conditions: listOf(Condition, LIMITS.conditions + 75),
});

function fitsItsBody({ body, armor, wounds, sundered, guard = [], cover = [] }: SheetRecord): boolean {
  const names = (typeof body === 'object' ? body : bodyOf({ body })).map(({ name }) => name);
  return (
    (armor ?? names).length === names.length &&
    Object.keys({ ...wounds, ...sundered }).every((index) => Number(index) < names.length) &&
    [...guard, ...cover.map(({ location }) => location)].every((name) => names.includes(name))
  );
}

export const SheetRecord = Sheet.refine(fitsItsBody, 'Its armor, wounds, guard or cover do not fit its body');

export type SheetRecord = z.output<typeof Sheet>;
