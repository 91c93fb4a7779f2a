import { z } from 'zod';
import { tidy } from '../common/text.ts';
import { listOf, whole } from './json.ts';

// A creature as the Mythras Encounter Generator writes it, as far as we have a use for it.

const numeral = (value: unknown): unknown =>
  typeof value === 'string' && /^ *\d+ *$/.test(value) ? Number(value) : value;

const amount = (least: number, most: number): z.ZodType<number> => z.preprocess(numeral, whole(least, most));

const Text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : (value ?? '')),
  z.string().max(500).transform(tidy),
);

const optionalList = <T extends z.ZodType>(item: T, most: number): z.ZodType<z.output<T>[]> =>
  z.preprocess((value) => value ?? [], listOf(item, most));

/** `[{ "SIZ": 15 }, { "CON": 12 }]`, keyed in lower case. */
const figures = <T extends z.ZodType>(wanted: T): z.ZodType<z.output<T>> =>
  optionalList(z.record(z.string(), z.unknown()), 500)
    .transform((list): unknown =>
      Object.fromEntries(
        list.flatMap(Object.entries).map(([name, value]) => [tidy(name).toLowerCase(), value]),
      ),
    )
    .pipe(wanted);

const Characteristic = amount(0, 1000).nullish();
const Skill = amount(0, 300).nullish();

const Armament = z.object({
  name: Text,
  type: Text.transform((type) => type.toLowerCase()),
  damage: Text,
  size: Text,
  range: Text,
  effects: Text,
  add_damage_modifier: z.boolean().nullish(),
  ap: amount(0, 999).nullish(),
});

const HitLocation = z.object({
  name: Text,
  range: Text,
  hp: amount(0, 100_000),
  ap: amount(0, 999).nullish(),
});

export const StatBlock = z.object({
  name: Text.refine(Boolean, 'It is missing'),
  stats: figures(z.object({ str: Characteristic, con: Characteristic, siz: Characteristic })),
  skills: figures(z.looseObject({ evade: Skill, endurance: Skill, willpower: Skill })),
  hit_locations: optionalList(HitLocation, 20),
  combat_styles: optionalList(z.object({ value: Skill, weapons: optionalList(Armament, 100) }), 20),
  attributes: z.object({ damage_modifier: Text, strike_rank: Text }).nullish(),
});

export type StatBlock = z.output<typeof StatBlock>;
export type Armament = z.output<typeof Armament>;
export type HitLocation = z.output<typeof HitLocation>;
