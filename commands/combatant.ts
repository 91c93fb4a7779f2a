import { toReply } from '../src/cards/card.ts';
import { eventReply } from '../src/cards/event.ts';
import { sheetCard } from '../src/cards/sheet.ts';
import { chain } from '../src/chat/reply.ts';
import { refused } from '../src/common/refusal.ts';
import { changeConditions } from '../src/encounter/actions/conditions.ts';
import { changeHitPoints } from '../src/encounter/actions/health.ts';
import { addCombatants, editCombatants, removeCombatants } from '../src/encounter/actions/muster.ts';
import { giveOrders } from '../src/encounter/actions/orders.ts';
import { resolve } from '../src/encounter/attack/answer.ts';
import { findCombatant } from '../src/encounter/lookup.ts';
import { veilFor } from '../src/encounter/secrets.ts';
import { DEFENSES } from '../src/rules/d100/defense.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import { RECRUIT_OPTIONS, SHEET_OPTIONS } from './support/sheet-options.ts';
import * as suggest from './support/suggestions.ts';

const GROUP = {
  type: 'text',
  required: true,
  list: true,
  description: 'A name, a list or a team',
  suggest: suggest.ownGroups,
} as const;

const add = command({
  name: 'combatant add',
  description: 'Bring someone into the encounter. Only the name is needed',
  options: RECRUIT_OPTIONS,
  examples: [
    '/combatant add name:Dag skill:65 evade:50 weapon:Bow armor:2',
    '/combatant add name:Goblin count:3 size:9 skill:50 weapon:Sling secret:true',
    '/combatant add name:Kobold count:4 size:small hp:1d6 ac:13 weapon:Dagger',
  ],
  run: (input, request, context) => perform(request, context, (scene) => addCombatants(scene, input)),
});

const edit = command({
  name: 'combatant edit',
  description: 'Change a sheet',
  options: { name: GROUP, rename: { type: 'text', description: 'A new name' }, ...SHEET_OPTIONS },
  examples: ['/combatant edit name:Bran armor:3, head 6 shield:Heater'],
  run: (input, request, context) => perform(request, context, (scene) => editCombatants(scene, input)),
});

const show = command({
  name: 'combatant show',
  description: 'Show a sheet. A secret one is shown to GMs, privately',
  options: { name: { type: 'text', required: true, description: 'Whose', suggest: suggest.anyone } },
  examples: ['/combatant show name:Bran'],
  async run({ name }, request, { encounters }) {
    const scene = await encounters.look(request);
    if (refused(scene)) return scene;
    const sheet = findCombatant(scene.state, name);
    if (refused(sheet)) return sheet;
    const forGm = scene.gm && sheet.secret;
    return toReply({ ...sheetCard(veilFor(scene.encounter, forGm), sheet), private: forGm });
  },
});

const remove = command({
  name: 'combatant remove',
  description: 'Take someone out of the encounter, and cancel what waits on them',
  options: { name: GROUP },
  examples: ['/combatant remove name:Orc 2'],
  async run({ name }, request, { encounters }) {
    const done = await encounters.act(request, (scene) => removeCombatants(scene, name));
    if (refused(done)) return done;
    // A spray that waited only for them can now land on the others.
    const replies = [eventReply(done)];
    for (const { number } of Object.values(done.encounter.state.attacks).filter(
      ({ waiting }) => waiting.length === 0,
    )) {
      const landed = await encounters.act({ ...request, id: `${request.id}-${number}` }, (scene) =>
        resolve(scene, number),
      );
      if (!refused(landed)) replies.push(eventReply(landed));
    }
    return chain(replies);
  },
});

const hp = command({
  name: 'combatant hp',
  description: 'Heal, or correct hit points. It ignores armor',
  options: {
    name: GROUP,
    change: {
      type: 'integer',
      required: true,
      min: -100_000,
      max: 100_000,
      description: 'Positive heals, negative wounds',
    },
    location: {
      type: 'text',
      list: true,
      description: 'd100: one, several or all. Default: the only one wounded',
      suggest: suggest.locations,
    },
  },
  examples: ['/combatant hp name:Bran change:-2 location:left arm'],
  run: (input, request, context) => perform(request, context, (scene) => changeHitPoints(scene, input)),
});

const condition = command({
  name: 'combatant condition',
  description: 'Set or clear conditions and cover',
  options: {
    name: GROUP,
    add: {
      type: 'text',
      list: true,
      description: 'Any labels. A number is the turns it lasts: prone, stunned 2',
      suggest: suggest.conditions,
    },
    remove: { type: 'text', list: true, description: 'Labels to clear, or all', suggest: suggest.conditions },
    cover: {
      type: 'text',
      description: 'd100: locations and AP, like legs, abdomen 6. d20: the penalty. Or none',
    },
  },
  examples: [
    '/combatant condition name:Bran add:prone, stunned 2',
    '/combatant condition name:enemies cover:legs, abdomen 6',
  ],
  run: (input, request, context) => perform(request, context, (scene) => changeConditions(scene, input)),
});

const orders = command({
  name: 'combatant orders',
  description: 'Standing orders, so that no attack has to wait for you',
  options: {
    name: GROUP,
    defense: { type: 'text', choices: ['ask', ...DEFENSES], description: 'How they answer every attack' },
    effects: {
      type: 'text',
      list: true,
      description: 'Special effects wanted, best first. Or ask, or none',
      suggest: suggest.effects,
    },
    guard: {
      type: 'text',
      list: true,
      description: 'Locations that the shield blocks instead of parrying. Or none',
      suggest: suggest.locations,
    },
  },
  examples: ['/combatant orders name:Bran defense:evade effects:maximize damage, impale, arise'],
  run: (input, request, context) => perform(request, context, (scene) => giveOrders(scene, input)),
});

export const combatant = {
  name: 'combatant',
  description: 'Sheets',
  subcommands: [add, edit, show, remove, hp, condition, orders],
};
