import { mapScene } from '../src/cards/battlefield.ts';
import { toReply } from '../src/cards/card.ts';
import { mapPicture } from '../src/cards/map/picture.ts';
import { given, refuse, refused } from '../src/common/refusal.ts';
import { series } from '../src/common/text.ts';
import { place as placeOnMap } from '../src/encounter/actions/positions.ts';
import { findCombatant } from '../src/encounter/lookup.ts';
import { everyone } from '../src/encounter/state.ts';
import { COMPASS } from '../src/rules/grid.ts';
import { command } from './support/context.ts';
import { perform } from './support/perform.ts';
import * as suggest from './support/suggestions.ts';

const place = command({
  name: 'map place',
  description: 'Put combatants on the grid, move them or turn them',
  options: {
    who: {
      type: 'text',
      required: true,
      list: true,
      description: 'One or several',
      suggest: suggest.ownGroups,
    },
    at: { type: 'text', description: 'A square for each: C4, D5. Or none, to leave the map' },
    facing: { type: 'text', choices: [...COMPASS, 'none'], description: 'Where they look. North is up' },
    span: { type: 'integer', min: 1, max: 20, description: 'Squares across, for a large creature' },
  },
  examples: ['/map place who:Bran, Cora at:C4, D5 facing:e'],
  run: (input, request, context) => perform(request, context, (scene) => placeOnMap(scene, input)),
});

const show = command({
  name: 'map show',
  description: 'Draw the map',
  options: {
    who: { type: 'text', description: 'Shade their front, side and back arcs', suggest: suggest.anyone },
  },
  examples: ['/map show', '/map show who:Bran'],
  async run({ who }, request, { encounters }) {
    const scene = await encounters.look(request);
    if (refused(scene)) return scene;
    const viewer = given(who, (typed) => findCombatant(scene.state, typed));
    if (refused(viewer)) return viewer;
    const map = mapScene(scene.encounter);
    if (viewer ? !viewer.place : map.tokens.length === 0) {
      return refuse(
        `${viewer ? `${viewer.name} is not` : 'Nobody is'} on the map yet.`,
        `/map place who:${viewer?.name ?? 'Bran'} at:C4`,
      );
    }
    const absent = everyone(scene.state)
      .filter((one) => !one.place)
      .map(({ name }) => name);
    return toReply({
      title: viewer ? `${viewer.name}’s arcs` : scene.encounter.charter.name,
      picture: mapPicture({ ...map, arcsOf: viewer?.id }, false),
      footer: [
        viewer && !viewer.place?.facing && `${viewer.name} has no facing, so everything is in front`,
        absent.length > 0 && `Not on the map: ${series(absent)}`,
      ],
    });
  },
});

export const map = { name: 'map', description: 'The battle map', subcommands: [place, show] };
