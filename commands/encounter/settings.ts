import { toReply } from '../../src/cards/card.ts';
import { refused } from '../../src/common/refusal.ts';
import { changeSettings, settingsText } from '../../src/encounter/actions/settings.ts';
import { FIREARM_STEPS, STACKINGS } from '../../src/rules/d100/difficulty.ts';
import { GRADINGS } from '../../src/rules/d100/grade.ts';
import { command } from '../support/context.ts';
import { perform } from '../support/perform.ts';

export const settings = command({
  name: 'encounter settings',
  description: 'GMs: change the house rules. With no option, anyone can see them',
  options: {
    deadline: {
      type: 'text',
      description: 'How long until anyone may resolve a waiting attack: 24h, 3d or off',
    },
    'entered-rolls': {
      type: 'text',
      choices: ['gm', 'anyone'],
      description: 'Who may enter dice thrown at the table',
    },
    ammo: { type: 'boolean', description: 'Count ammunition and reloading' },
    square: { type: 'text', description: 'The size of a map square. Default 1.5 m' },
    grades: {
      type: 'text',
      choices: GRADINGS,
      description: 'Herculean is a fifth or a tenth of the skill, or all grades are flat amounts',
    },
    stacking: {
      type: 'text',
      choices: STACKINGS,
      description: 'Penalties add up, or only the hardest counts',
    },
    'firearm-steps': {
      type: 'text',
      choices: FIREARM_STEPS,
      description: 'Class and scope change only a distance penalty, or always count',
    },
  },
  examples: ['/encounter settings deadline:48h entered-rolls:anyone'],
  async run(input, request, context) {
    if (Object.keys(input).length > 0)
      return perform(request, context, (scene) => changeSettings(scene, input));
    const scene = await context.encounters.look(request);
    if (refused(scene)) return scene;
    const shown = settingsText(scene.state.settings, scene.rules);
    return toReply({
      title: 'Settings',
      lines: shown.map(([option, value]) => `${option}: **${value}**`),
      private: true,
      data: Object.fromEntries(shown),
    });
  },
});
