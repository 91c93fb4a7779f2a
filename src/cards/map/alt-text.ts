import { count, series } from '../../common/text.ts';
import { arcOf, squareName } from '../../rules/grid.ts';
import {
  involved,
  type MapScene,
  metersTo,
  playing,
  roleOf,
  targetsOf,
  type Token,
  tokenOf,
} from './scene.ts';

const MOST = 1024;
const ROOM_FOR_THE_REST = 20;
const DIRECTIONS = {
  n: 'north',
  ne: 'northeast',
  e: 'east',
  se: 'southeast',
  s: 'south',
  sw: 'southwest',
  w: 'west',
  nw: 'northwest',
} as const;

/** The picture in words: what happened, then as many tokens as fit, the most notable first. */
export function altText(scene: MapScene): string {
  const singledOut = scene.tokens.filter(({ id }) => id === scene.arcsOf || id === scene.up);
  const tokens = [...new Set([...involved(scene), ...singledOut, ...scene.tokens])];
  let text = opening(scene).join(' ');
  for (const [index, token] of tokens.entries()) {
    const longer = `${text} ${describe(scene, token)}`;
    if (longer.length > MOST - ROOM_FOR_THE_REST) return `${text} And ${tokens.length - index} more.`;
    text = longer;
  }
  return text;
}

function opening(scene: MapScene): string[] {
  const strays = playing(scene, 'stray hit');
  const targets = targetsOf(scene);
  const shooter = tokenOf(scene, scene.fire?.shooter);
  const viewer = tokenOf(scene, scene.arcsOf);
  return [
    `Battle map of ${count(scene.tokens.length, 'combatant')}; a square is ${scene.squareMm / 1000} m.`,
    strays.length > 0 && `A stray shot hit ${names(strays)}.`,
    shooter && targets.length > 0 && `${shooter.name} fires at ${names(targets)}.`,
    viewer && `Arcs are those of ${viewer.name}.`,
  ].filter((sentence) => typeof sentence === 'string');
}

function names(tokens: readonly Token[]): string {
  const all = tokens.map((token) => token.name);
  return series(all, 'and', 4);
}

function describe(scene: MapScene, token: Token): string {
  const { place } = token;
  const meters = metersTo(scene, token);
  const viewer = tokenOf(scene, scene.arcsOf);
  const facts = [
    squareName(place),
    roleOf(scene, token),
    meters !== undefined && `${meters} m away`,
    viewer && viewer !== token && `${arcOf(viewer.place, place)} arc`,
    place.span > 1 && `${place.span} by ${place.span} squares`,
    place.facing && `facing ${DIRECTIONS[place.facing]}`,
    token.health !== 'unknown' && token.health,
    token.id === scene.up && 'up now',
  ];
  return `${token.name} (${token.team}): ${facts.filter(Boolean).join(', ')}.`;
}
