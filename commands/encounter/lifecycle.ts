import { COLORS, small, toReply } from '../../src/cards/card.ts';
import { button, row } from '../../src/cards/controls.ts';
import { eventReply } from '../../src/cards/event.ts';
import { commitmentSection, secretSection } from '../../src/cards/fairness.ts';
import { refused } from '../../src/common/refusal.ts';
import { fold } from '../../src/common/text.ts';
import { gmsOnly, isGm } from '../../src/encounter/action.ts';
import { changeGms, endEncounter, startEncounter } from '../../src/encounter/actions/lifecycle.ts';
import { commitmentTo } from '../../src/encounter/fair-dice.ts';
import { stampFor } from '../../src/encounter/stamp.ts';
import { LIMITS, type Encounter } from '../../src/encounter/state.ts';
import { RULE_SETS } from '../../src/rules/sheet.ts';
import { command } from '../support/context.ts';
import { latestEncounter, perform } from '../support/perform.ts';

const revealed = ({ charter }: Encounter): object => ({
  secret: charter.diceSecret,
  commitment: commitmentTo(charter.diceSecret),
});

export const start = command({
  name: 'encounter start',
  description: 'Start a fight in this channel, with you as its GM',
  options: {
    rules: {
      type: 'text',
      choices: RULE_SETS,
      description: 'Default: d100. thac0 is d20 with AC counting down',
    },
    name: { type: 'text', maxLength: LIMITS.name, description: 'What to call it' },
    from: {
      type: 'channel',
      description: 'Bring the players’ characters from another channel that you are GM of',
    },
  },
  examples: ['/encounter start name:Ambush at the ford', '/encounter start rules:thac0'],
  async run({ rules = 'd100', name, from: channel }, request, { encounters }) {
    const from = channel === undefined ? undefined : await encounters.latest(channel);
    if (refused(from)) return from;
    const done = await encounters.start(
      request,
      rules,
      (previous) => (scene) => startEncounter(scene, { name, caller: request.user, previous, from }),
    );
    if (refused(done)) return done;
    return eventReply(done, (card) => ({
      ...card,
      lines: [
        ...(card.lines ?? []),
        small('Join with `/combatant add`. The GM can also `/encounter import` a roster.'),
      ],
      sections: [commitmentSection(done.encounter)],
      data: { commitment: commitmentTo(done.encounter.charter.diceSecret) },
    }));
  },
});

export const gm = command({
  name: 'encounter gm',
  description: 'Appoint or remove a GM. Anyone with Manage Server may appoint one',
  options: {
    user: { type: 'user', required: true, description: 'Who' },
    remove: { type: 'boolean', description: 'Remove them instead' },
  },
  examples: ['/encounter gm user:Alice'],
  run: (input, request, context) => perform(request, context, (scene) => changeGms(scene, input)),
});

export const end = command({
  name: 'encounter end',
  description: 'GMs: end the fight, keep its log, and reveal the dice secret',
  options: {},
  examples: ['/encounter end'],
  run: (_, request, context) =>
    perform(request, context, endEncounter, (card, { encounter }) => ({
      ...card,
      lines: [
        ...(card.lines ?? []),
        small(
          '`/log`, `/verify` and `/encounter export` still work. Players’ characters carry over to the next `/encounter start`.',
        ),
      ],
      sections: [secretSection(encounter)],
      data: revealed(encounter),
    })),
});

export const erase = command({
  name: 'encounter delete',
  description: 'GMs: erase the running or last encounter and its log for good',
  options: {
    confirm: {
      type: 'text',
      description: 'The code that the question shows. For a running encounter, true will do',
    },
  },
  examples: ['/encounter delete confirm:true'],
  async run({ confirm = '' }, request, context) {
    const encounter = await latestEncounter(request, context);
    if (refused(encounter)) return encounter;
    if (!isGm(encounter, request.user)) return gmsOnly('delete an encounter');
    const { name, ended } = encounter.charter;
    // Behind an erased encounter stands the one before it, which a repeated "true" must not reach.
    const code = encounter.id.slice(0, 6);
    if (fold(confirm) === code || (!ended && /^(true|yes)$/i.test(confirm))) {
      const erased = await context.encounters.erase(request, encounter.id);
      return (
        erased ??
        toReply({
          title: `${name} is deleted`,
          sections: [secretSection(encounter)],
          data: revealed(encounter),
        })
      );
    }
    const question = toReply({
      title: `Delete ${name} for good?`,
      color: COLORS.friendlyFire,
      lines: [
        'Its sheets and its log will be erased, and this cannot be undone. `/encounter export` saves a copy first.',
        small(`Without the button: \`/encounter delete confirm:${code}\``),
      ],
      rows: row([
        button(
          'Delete',
          { command: 'encounter delete', options: { confirm: code }, stamp: stampFor(encounter) },
          'danger',
        ),
      ]),
      private: true,
    });
    return { ...question, ok: false };
  },
});
