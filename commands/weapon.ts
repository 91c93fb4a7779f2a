import { bold, small, toReply } from '../src/cards/card.ts';
import { escape } from '../src/chat/markdown.ts';
import { refused } from '../src/common/refusal.ts';
import { defineWeapon } from '../src/encounter/actions/arsenal.ts';
import { giveWeapon, takeWeapon } from '../src/encounter/actions/weapons.ts';
import { knownWeapons } from '../src/encounter/lookup.ts';
import { shieldText, weaponText } from '../src/encounter/wording.ts';
import { SHIELDS, WEAPONS } from '../src/rules/catalog.ts';
import { FIREARM_CLASSES, FORCES, isFirearm, TRAITS, type Weapon } from '../src/rules/weapon.ts';
import { ROUNDS, SKILL } from './support/attack-options.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

const WHO = {
  type: 'text',
  list: true,
  description: 'Names or a team. Default: your own combatant',
  suggest: suggest.ownGroups,
} as const;

const give = command({
  name: 'weapon give',
  description: 'Hand over a weapon, or set the skill or scope of one already held',
  options: {
    weapon: {
      type: 'text',
      required: true,
      description: 'Which. A second of a kind is Pistol 2',
      suggest: suggest.weapons,
    },
    who: WHO,
    skill: { ...SKILL, description: 'd100: their skill with it, if not the sheet’s' },
    scope: { type: 'integer', min: 0, max: 3, description: 'd100: the rating of its scope' },
  },
  examples: ['/weapon give who:Bran weapon:Sniper Rifle skill:55 scope:2'],
  run: (input, request, context) => perform(request, context, (scene) => giveWeapon(scene, input)),
});

const take = command({
  name: 'weapon take',
  description: 'Take a weapon away',
  options: {
    weapon: { type: 'text', required: true, description: 'Which', suggest: suggest.carriedWeapons },
    who: WHO,
  },
  examples: ['/weapon take who:Bran weapon:Bow'],
  run: (input, request, context) => perform(request, context, (scene) => takeWeapon(scene, input)),
});

const define = command({
  name: 'weapon define',
  description: 'GMs: make a weapon for this encounter, or change one',
  options: {
    name: { type: 'text', required: true, description: 'What it is called' },
    like: { type: 'text', description: 'A weapon to take the other figures from', suggest: suggest.weapons },
    damage: { type: 'text', description: 'Dice, such as 2d6+1' },
    class: { type: 'text', choices: [...FIREARM_CLASSES, 'none'], description: 'Makes it a firearm' },
    force: { type: 'text', choices: FORCES, description: 'How hard it is to parry' },
    range: { type: 'text', description: 'Close, effective and long: 15/100/200' },
    load: { type: 'integer', min: 0, max: 100, description: 'Turns to reload. 0: always ready' },
    capacity: { type: 'integer', min: 1, max: 10_000, description: 'Rounds that it holds' },
    burst: { ...ROUNDS, min: 0, description: 'Rounds in a burst. 0: it has none' },
    cyclic: { ...ROUNDS, min: 0, description: 'Most rounds on full auto. 0: it has none' },
    'damage-modifier': { type: 'boolean', description: 'The shooter’s damage modifier is added' },
    traits: { type: 'text', list: true, description: 'A list, or none', suggest: () => [...TRAITS, 'none'] },
  },
  examples: ['/weapon define name:Elven Bow like:Long Bow damage:1d10 load:1'],
  run: (input, request, context) => perform(request, context, (scene) => defineWeapon(scene, input)),
});

const weaponLines = (weapons: readonly Weapon[]): string[] =>
  weapons.flatMap((one) => [bold(one.name), small(escape(weaponText(one)))]);

const list = command({
  name: 'weapon list',
  description: 'The catalog, and this encounter’s own weapons',
  options: {},
  examples: ['/weapon list'],
  async run(_, request, { encounters }) {
    const scene = await encounters.look(request, 'd100');
    if (refused(scene)) return scene;
    const known = knownWeapons(scene.state);
    const catalog = known.filter((one) => WEAPONS.includes(one));
    return toReply({
      title: 'Weapons',
      sections: [
        { name: 'This encounter’s', lines: weaponLines(known.filter((one) => !catalog.includes(one))) },
        { name: 'Bows, slings and thrown', lines: weaponLines(catalog.filter((one) => !isFirearm(one))) },
        { name: 'Firearms', lines: weaponLines(catalog.filter(isFirearm)) },
        { name: 'Shields', lines: SHIELDS.map(shieldText) },
      ],
      footer: [
        'Ranges are close/effective/long. +dm adds the damage modifier. Under d20 only damage and area matter.',
      ],
      private: true,
      data: { weapons: known },
    });
  },
});

export const weapon = { name: 'weapon', description: 'Weapons', subcommands: [give, take, define, list] };
