import { nextTurn, setTurn, startTurns } from '../src/encounter/actions/turns.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

const start = command({
  name: 'turn start',
  description: 'GMs: roll initiative, and call whoever is first',
  options: {},
  examples: ['/turn start'],
  run: (_, request, context) => perform(request, context, startTurns),
});

const next = command({
  name: 'turn next',
  description: 'End this turn, and call whoever is next',
  options: {},
  examples: ['/turn next'],
  run: (_, request, context) => perform(request, context, nextTurn),
});

const set = command({
  name: 'turn set',
  description: 'GMs: give someone the turn, or change their place in the order',
  options: {
    who: { type: 'text', required: true, description: 'The combatant', suggest: suggest.anyone },
    initiative: {
      type: 'integer',
      min: -1000,
      max: 1000,
      description: 'Their new initiative. Without it, they are up now',
    },
  },
  examples: ['/turn set who:Cora', '/turn set who:Cora initiative:18'],
  run: (input, request, context) => perform(request, context, (scene) => setTurn(scene, input)),
});

export const turn = { name: 'turn', description: 'The turn order', subcommands: [start, next, set] };
