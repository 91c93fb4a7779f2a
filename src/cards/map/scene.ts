import type { Place } from '../../rules/grid.ts';

export interface Token {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  readonly place: Place;
  readonly health: 'unhurt' | 'wounded' | 'badly wounded' | 'out' | 'unknown';
}

/** Tokens are named by id. One that is not on the map is passed over. */
export interface MapScene {
  readonly tokens: readonly Token[];
  /** Every team, in a stable order, so that each keeps its color. `bystanders` is neutral. */
  readonly teams: readonly string[];
  readonly squareMm: number;
  /** Whose front, side and back arcs to shade. */
  readonly arcsOf?: string;
  /** Whose turn it is. */
  readonly up?: string;
  readonly fire?: {
    readonly shooter: string;
    readonly lines: readonly { readonly target: string; readonly meters: number }[];
    readonly atRisk: readonly string[];
    /** Anyone here who is no line's target was hit by a stray. */
    readonly struck: readonly string[];
  };
}

/** The parts that a token can play in an attack, the most notable first. */
const ROLES = ['stray hit', 'hit', 'shooter', 'target', 'at risk'] as const;
export type Role = (typeof ROLES)[number];

export const tokenOf = (scene: MapScene, id: string | undefined): Token | undefined =>
  scene.tokens.find((token) => token.id === id);

/** The distance of the shot, if this token is a target. */
export const metersTo = ({ fire }: MapScene, { id }: Token): number | undefined =>
  fire?.lines.find((line) => line.target === id)?.meters;

export const targetsOf = (scene: MapScene): Token[] =>
  scene.tokens.filter((token) => metersTo(scene, token) !== undefined);

export function roleOf(scene: MapScene, token: Token): Role | undefined {
  const aimedAt = metersTo(scene, token) !== undefined;
  if (scene.fire?.struck.includes(token.id)) return aimedAt ? 'hit' : 'stray hit';
  if (scene.fire?.shooter === token.id) return 'shooter';
  if (aimedAt) return 'target';
  return scene.fire?.atRisk.includes(token.id) ? 'at risk' : undefined;
}

export const playing = (scene: MapScene, role: Role): Token[] =>
  scene.tokens.filter((token) => roleOf(scene, token) === role);

/** Those who take part in the attack, the most notable first. */
export const involved = (scene: MapScene): Token[] => ROLES.flatMap((role) => playing(scene, role));
