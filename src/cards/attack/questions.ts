import { escape, timestamp } from '../../chat/markdown.ts';
import type { Button, Row } from '../../chat/message.ts';
import type { Press } from '../../chat/press.ts';
import { namesOf } from '../../common/names.ts';
import { clip, count, series } from '../../common/text.ts';
import type { D100Attack } from '../../encounter/attack/attack.ts';
import type { Prompt } from '../../encounter/attack/prompts.ts';
import { byId } from '../../encounter/lookup.ts';
import { stampFor } from '../../encounter/stamp.ts';
import type { Encounter } from '../../encounter/state.ts';
import { DEFENSES, type DefenseChoice } from '../../rules/d100/defense.ts';
import { bold, small, type Card, type Section } from '../card.ts';
import { button, menu, MOST_ROWS, row } from '../controls.ts';

type Waiting = Pick<D100Attack, 'number' | 'deadline'>;

/** `effects` is the only one that a critical can win, so the press takes it and the defender is not asked twice. */
const DEFENSE_TEXTS: Record<
  DefenseChoice,
  { label: string; plural: string; does: string; effects?: string }
> = {
  evade: {
    label: 'Evade',
    plural: 'Who evades?',
    does: 'beat the attack roll to avoid it all; ends prone',
    effects: 'arise',
  },
  parry: {
    label: 'Parry',
    plural: 'Who parries?',
    does: 'on a success the shield stops all, half or none, by the weapon’s Force',
    effects: 'enhance parry',
  },
  none: { label: 'No defense', plural: 'Who takes it with no defense?', does: 'take it, and spend nothing' },
};

/** More defenders than this, or several that one person runs, share one menu for each answer. */
const MOST_DEFENSE_ROWS = 3;

const skillText = (skill: Prompt['defenses'][number]['skill']): string =>
  skill === 'hidden' ? '' : skill === 'missing' ? ' (skill?)' : ` ${skill}%`;

const styleOf = (choice: DefenseChoice): 'primary' | 'secondary' =>
  choice === 'none' ? 'secondary' : 'primary';

function defenseRows(encounter: Encounter, shot: number, prompts: readonly Prompt[], tag: string): Row[] {
  function press(choice: DefenseChoice, who?: string): Press {
    const { effects } = DEFENSE_TEXTS[choice];
    return {
      command: 'react',
      options: { choice, shot, ...(who && { who }), ...(effects && { effects }) },
      stamp: stampFor(encounter),
    };
  }
  const isOneHand = prompts.length > 1 && new Set(prompts.map(({ users }) => users.join())).size === 1;
  if (prompts.length <= MOST_DEFENSE_ROWS && !isOneHand) {
    return prompts.flatMap(({ who, defenses }) => {
      const whose = prompts.length > 1 || tag !== '' ? `${tag}${clip(who.name, 20)}: ` : '';
      const label = ({ choice, skill }: Prompt['defenses'][number]): string =>
        `${whose}${DEFENSE_TEXTS[choice].label}${choice === 'none' ? '' : skillText(skill)}`;
      return row(
        defenses.map((one) => button(label(one), press(one.choice, byId(who)), styleOf(one.choice))),
      );
    });
  }
  const suitsAll = (choice: DefenseChoice): boolean =>
    prompts.every(({ defenses }) =>
      defenses.some((one) => one.choice === choice && (choice === 'none' || one.skill !== 'missing')),
    );
  const forAll = (isOneHand ? DEFENSES.filter(suitsAll) : []).map((choice) =>
    button(`${tag}All: ${DEFENSE_TEXTS[choice].label}`, press(choice, 'all'), styleOf(choice)),
  );
  const menus = DEFENSES.flatMap((choice) => {
    const items = prompts.flatMap(({ who, defenses }) =>
      defenses
        .filter((one) => one.choice === choice)
        .map(({ skill }) => ({
          label: `${who.name}${choice === 'none' ? '' : skillText(skill)}`,
          value: byId(who),
        })),
    );
    return items.length === 0
      ? []
      : [
          menu(
            `${tag}${DEFENSE_TEXTS[choice].plural}`,
            { ...press(choice), fills: 'who' },
            items,
            items.length,
          ),
        ];
  });
  return [...row(forAll), ...menus];
}

const effectsPress = (encounter: Encounter, shot: number, { key }: Prompt): Press => ({
  command: 'effects',
  options: { shot },
  stamp: stampFor(encounter, key),
});

const pickText = ({ kind, picks }: Prompt): string =>
  kind === 'fumble'
    ? 'the shooter’s fumble'
    : picks === 1
      ? 'a special effect'
      : `up to ${count(picks, 'special effect')}`;

function effectsMenu(encounter: Encounter, shot: number, prompt: Prompt, tag: string): Row {
  const items = prompt.menu.map(({ label, does }) => ({ label, value: label, description: does }));
  return menu(
    `${tag}${prompt.who.name}: pick ${pickText(prompt)}`,
    { ...effectsPress(encounter, shot, prompt), fills: 'choices' },
    items,
    prompt.picks,
  );
}

/** The legal answers to a waiting attack. `tagged` names the shot on each, and leaves a row free, for a card that shows several. */
export function answerRows(
  encounter: Encounter,
  { number }: Waiting,
  prompts: readonly Prompt[],
  tagged = false,
): Row[] {
  const tag = tagged ? `#${number} ` : '';
  const choosers = prompts.filter(({ kind }) => kind !== 'defense');
  const defenses = defenseRows(
    encounter,
    number,
    prompts.filter(({ kind }) => kind === 'defense'),
    tag,
  );
  const declines = choosers
    .filter(({ kind }) => kind !== 'fumble')
    .slice(0, 3)
    .map((prompt, _, all): Button => {
      const press = effectsPress(encounter, number, prompt);
      return button(`${tag}${all.length > 1 ? `${clip(prompt.who.name, 20)}: ` : ''}No effect`, {
        ...press,
        options: { ...press.options, choices: 'none' },
      });
    });
  const last = [
    ...declines,
    button(`${tag}Resolve`, { command: 'resolve', options: { shot: number }, stamp: stampFor(encounter) }),
  ];
  const [only] = defenses;
  if (only && prompts.length === 1) return [{ ...only, components: [...only.components, ...last] }];
  return [
    ...[...defenses, ...choosers.map((prompt) => effectsMenu(encounter, number, prompt, tag))].slice(
      0,
      MOST_ROWS - (tagged ? 2 : 1),
    ),
    ...row(last),
  ];
}

export const deadlineText = (deadline: number): string =>
  `Anyone may resolve it from ${timestamp(deadline, 'f')} (${timestamp(deadline, 'R')})`;

export function waitingSection({ deadline }: Waiting, prompts: readonly Prompt[]): Section {
  const defenders = prompts.filter(({ kind }) => kind === 'defense');
  const offered = DEFENSES.filter(
    (choice) =>
      choice !== 'none' && defenders.some(({ defenses }) => defenses.some((one) => one.choice === choice)),
  );
  return {
    name: '⏳ Waiting for',
    lines: [
      defenders.length > 0 &&
        `${series(
          defenders.map(({ who }) => bold(who.name)),
          'and',
          20,
        )} to defend`,
      ...offered.map((choice) =>
        small(`${DEFENSE_TEXTS[choice].label}: ${escape(DEFENSE_TEXTS[choice].does)}`),
      ),
      ...prompts
        .filter(({ kind }) => kind !== 'defense')
        .map((prompt) => `${bold(prompt.who.name)} to pick ${pickText(prompt)}`),
      deadline !== null && small(deadlineText(deadline)),
    ],
  };
}

export function pingFor(prompts: readonly Prompt[]): Card['ping'] {
  const names = namesOf(
    prompts.map(({ who }) => who),
    4,
  );
  return {
    users: [...new Set(prompts.flatMap(({ users }) => users))],
    text: `Your answer is needed for ${names}.`,
  };
}
