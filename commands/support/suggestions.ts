import type { Option } from '../../src/chat/options.ts';
import type { Request } from '../../src/chat/request.ts';
import { refused } from '../../src/common/refusal.ts';
import { splitList } from '../../src/common/text.ts';
import { controls, owns, type Scene } from '../../src/encounter/action.ts';
import { promptsFor } from '../../src/encounter/attack/prompts.ts';
import { carriedBy, findActor, findCombatant, knownWeapons } from '../../src/encounter/lookup.ts';
import { veilFor } from '../../src/encounter/secrets.ts';
import { BYSTANDERS, everyone, teamsOf, type Combatant } from '../../src/encounter/state.ts';
import { SHIELDS } from '../../src/rules/catalog.ts';
import { COMMON_CONDITIONS, distinct, downedBy } from '../../src/rules/conditions.ts';
import { SIZES } from '../../src/rules/d20/size.ts';
import { bodyOf } from '../../src/rules/d100/body.ts';
import { EFFECTS } from '../../src/rules/d100/effects.ts';
import type { Context } from './context.ts';

// Only names are ever suggested, so there are no secrets to keep here.

type Suggest = NonNullable<Option<Context>['suggest']>;

/** Outside an encounter the scene is an empty one. */
const fromScene =
  (list: (scene: Scene, request: Request, context: Context) => readonly string[]): Suggest =>
  async (request, context) => {
    const scene = await context.encounters.look(request, 'd100');
    return refused(scene) ? [] : list(scene, request, context);
  };

const names = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name);

const first = <T>(items: readonly T[], isFirst: (item: T) => boolean): T[] => [
  ...items.filter(isFirst),
  ...items.filter((item) => !isFirst(item)),
];

/** The combatant that one of the options already names. */
function namedIn({ state }: Scene, { options }: Request, ...keys: string[]): Combatant | undefined {
  const typed = keys.map((key) => options[key]).find((value) => typeof value === 'string');
  const found = typed === undefined ? undefined : findCombatant(state, typed);
  return refused(found) ? undefined : found;
}

function actorIn(scene: Scene, request: Request): Combatant | undefined {
  const actor = namedIn(scene, request, 'shooter', 'who') ?? findActor(scene, undefined);
  return refused(actor) ? undefined : actor;
}

const mine = (scene: Scene): Combatant[] =>
  first(
    everyone(scene.state).filter((one) => controls(scene, one)),
    (one) => owns(scene, one),
  );

export const anyone = fromScene(({ state }) => names(everyone(state)));

export const bystanders = fromScene(({ number, state }, { channelId }, { quickShots }) =>
  number === 0 ? quickShots.namesIn(channelId) : [...names(everyone(state)), 'none'],
);

/** Foes who still stand come first. */
export const targets = fromScene((scene, request, { quickShots }) => {
  if (scene.number === 0)
    return quickShots.namesIn(request.channelId).filter((typed) => splitList(typed).length === 1);
  const team = actorIn(scene, request)?.team;
  return names(
    first(everyone(scene.state), (one) => one.team !== team && one.team !== BYSTANDERS && !downedBy(one)),
  );
});

export const ownCombatants = fromScene((scene) => names(mine(scene)));

export const ownGroups = fromScene((scene) => [
  ...names(mine(scene)),
  ...(scene.gm ? teamsOf(scene.state) : []),
]);

export const groups = fromScene(({ state }) => [...names(everyone(state)), ...teamsOf(state)]);

export const teams = fromScene(({ state }) => [...teamsOf(state), 'players', 'enemies', BYSTANDERS]);

export const debtors = fromScene((scene) => {
  const owing = new Set(
    Object.values(scene.state.attacks).flatMap(({ waiting }) => waiting.map(({ who }) => who.id)),
  );
  return names(mine(scene).filter(({ id }) => owing.has(id)));
});

export const weapons = fromScene((scene, request) =>
  names([...carriedBy(actorIn(scene, request)), ...knownWeapons(scene.state)]),
);

export const carriedWeapons = fromScene((scene, request) => names(carriedBy(actorIn(scene, request))));

export const shields: Suggest = () => [...names(SHIELDS), 'none'];

export const sizes = fromScene(({ rules, number }, { options }) =>
  rules !== 'd100' || (number === 0 && options.skill === undefined) ? SIZES : [],
);

const locationsFor = (scene: Scene, request: Request): string[] =>
  names(bodyOf(namedIn(scene, request, 'target', 'name') ?? {}));

export const locations = fromScene((scene, request) =>
  scene.rules === 'd100' ? locationsFor(scene, request) : [],
);

export const conditions = fromScene((scene, request) => [
  ...names(distinct(namedIn(scene, request, 'name') ?? { conditions: {} })),
  ...COMMON_CONDITIONS,
]);

export const effects = fromScene((scene, request) => {
  const places = locationsFor(scene, request).reverse();
  const spelled = first(EFFECTS, (effect) => effect.names !== 'location').flatMap(({ name, names: detail }) =>
    detail === 'location' ? places.map((place) => `${name} (${place})`) : name,
  );
  return ['none', ...spelled];
});

/** Only what the caller can pick just now. */
export const openEffects = fromScene((scene) => {
  const ids = new Set(mine(scene).map(({ id }) => id));
  const prompts = Object.values(scene.state.attacks).flatMap((attack) =>
    promptsFor(veilFor(scene.encounter, false), attack),
  );
  return [
    ...prompts.filter(({ who }) => ids.has(who.id)).flatMap(({ menu }) => menu.map(({ label }) => label)),
    'none',
  ];
});
