import type { Declaration } from '../chat/command.ts';
import { code, escape } from '../chat/markdown.ts';
import { EFFECTS } from '../rules/d100/effects.ts';
import { small, type Card, type Section } from './card.ts';

/** A page of help. Its examples are those of the commands it lists, so there is one place to keep them true. */
export interface Topic {
  readonly name: string;
  readonly title: string;
  readonly text: readonly string[];
  readonly commands?: readonly string[];
}

export const NOTICES = [
  'This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067 and available online at various locations. All warranties are disclaimed as set forth therein.',
  'Based on Mythras Imperative, Written by Pete Nash and Lawrence Whitaker, and published by The Design Mechanism, Copyright 2023',
  'Based on Classic Fantasy Imperative, Written by Rodney Leary, Pete Nash and Lawrence Whitaker, and published by The Design Mechanism, Copyright 2023',
];

export const TOPICS: readonly [Topic, ...Topic[]] = [
  {
    name: 'start',
    title: 'Strayshot: who really gets hit?',
    text: [
      'One command rules on a shot, with no set-up. Name the target, and under `near` whoever stands too close.',
      'Give a `skill` for the **d100** rules. Leave it out for **d20**, or give a `thac0` if your AC counts down.',
    ],
    commands: ['shoot'],
  },
  {
    name: 'attacks',
    title: 'Attacks',
    text: [
      'Name the target, and the bystanders under `near`. The options that you give choose between the d100 and the d20 rules.',
      'A name can carry notes in brackets: a size, `SIZ 8`, `AC 6`, `back`, `30 m`, `clear`, `edge`, `through` or `stranger`.',
    ],
    commands: ['shoot', 'burst', 'fullauto', 'odds', 'again', 'weapon list'],
  },
  {
    name: 'd100',
    title: 'The d100 rules',
    text: [
      'Each circumstance is a step of difficulty: distance, size, a crowd, automatic fire. Their sum scales your `skill` into the number you need.',
      'A roll that fails only because of the crowd strays into a bystander, chosen by a die. `aim` takes a step off the crowd.',
    ],
    commands: ['burst', 'fullauto'],
  },
  {
    name: 'd20',
    title: 'The d20 rules',
    text: [
      'Before the roll to hit, a die picks who in the melee is really attacked. Each size up doubles the chance, and a creature three sizes above the rest draws every shot.',
      '`precision` skips that die, at −4 to hit. Give a `thac0` if your AC counts down.',
    ],
    commands: ['shoot'],
  },
  {
    name: 'encounters',
    title: 'Encounters',
    text: [
      'With an encounter in the channel, naming the target is enough. The bot knows skills, weapons, ammunition and who is in the melee, and applies the wounds.',
    ],
    commands: [
      'encounter start',
      'combatant add',
      'melee',
      'turn start',
      'encounter status',
      'reload',
      'hit',
      'combatant hp',
      'combatant condition',
      'undo',
      'encounter end',
    ],
  },
  {
    name: 'defense',
    title: 'Defending',
    text: [
      'Under d100, whoever is about to be struck is asked: press a button, or use `/react`. The better roll may then pick special effects.',
      'Standing orders answer for you, so that an attack is settled in one command.',
    ],
    commands: ['react', 'effects', 'combatant orders', 'resolve'],
  },
  {
    name: 'special effects',
    title: 'Special effects',
    text: EFFECTS.flatMap(({ name, sides, needs, does }) => [
      `**${name}**: ${does}`,
      small([`${sides.join('’s or ')}’s`, ...needs.map(({ text }) => text)].join(' · ')),
    ]),
  },
  {
    name: 'maps',
    title: 'The map',
    text: [
      'Once shooter and target are placed, distance, bystanders, crowd and facing all come from the map, and each attack shows its line of fire. A typed option still wins.',
    ],
    commands: ['map place', 'map show'],
  },
  {
    name: 'play by post',
    title: 'Playing by post',
    text: [
      'Nothing expires: buttons work after weeks and restarts. With a deadline, anyone may resolve an attack whose defender is away.',
    ],
    commands: [
      'encounter import',
      'encounter settings',
      'combatant orders',
      'encounter status',
      'log',
      'encounter gm',
      'encounter export',
      'verify',
    ],
  },
  {
    name: 'dice',
    title: 'Dice',
    text: [
      '`d20`, `d%`, `dF`, and `+ - * /` with brackets.',
      'Keep or drop: `4d6kh3`, `2d20kl1`, `4d6dl1`. Explode: `3d6!`. Reroll once: `2d6r2`.',
      'Compare: `d100<=65`. Repeat: `6#4d6kh3`. Several at once: `d20; 2d6`. Words at the end are a label.',
    ],
    commands: ['roll'],
  },
  {
    name: 'about',
    title: 'About Strayshot',
    text: [
      'The code is under the MIT license. The d20 rules follow the FullPlate wiki, and the d100 rules the Emala campaign wiki.',
      ...NOTICES,
      'We reserve no material.',
      '**Your data**: an encounter keeps its sheets, its log, and the ids and names of those who took part. Quick shots are not stored. `/encounter delete` erases an encounter, and whoever hosts this bot can erase you from all of them.',
    ],
  },
];

const usage = ({ name, description, examples }: Declaration): Section => ({
  name: `/${name}`,
  lines: [escape(description), ...examples.map((example) => `▸ ${code(example)}`)],
});

export function topicCard({ title, text, commands = [] }: Topic, declared: readonly Declaration[]): Card {
  const sections = commands.flatMap((wanted) => declared.filter(({ name }) => name === wanted)).map(usage);
  return { title, lines: text, sections };
}

export function commandCard(command: Declaration): Card {
  const options = Object.entries(command.options).map(
    ([name, { description, required, choices }]) =>
      `${code(name)}${required ? ' (required)' : ''} ${escape(description)}${choices ? ` (${choices.join(', ')})` : ''}`,
  );
  return {
    title: `/${command.name}`,
    lines: usage(command).lines,
    sections: [{ name: 'Options', lines: options }],
  };
}
