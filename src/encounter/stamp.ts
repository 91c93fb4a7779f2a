import type { Held } from '../rules/magazine.ts';
import type { Question } from './attack/attack.ts';
import type { Encounter, Turn } from './state.ts';
// A button's stamp is its encounter's id, a dot, and the moment it was made for. A quick shot's has no id.

interface Stamped {
  readonly stamp?: string;
}

export const stampFor = ({ id }: Encounter, moment: string | number = ''): string => `${id}.${moment}`;

export const momentOf = ({ stamp }: Stamped): string | undefined => stamp?.slice(stamp.indexOf('.') + 1);

export const isStale = ({ stamp }: Stamped, encounter: Encounter): boolean =>
  stamp !== undefined && !stamp.startsWith(stampFor(encounter));

export const isFromQuickShot = ({ stamp }: Stamped): boolean => stamp?.startsWith('.') === true;

/** What a Next turn button is made for, so that pressing it twice does not skip someone. */
export const turnMoment = ({ round, up }: Turn): string => `${round}-${up}`;

/** What a Reload button is made for, so that pressing it twice does not count two turns. */
export const reloadMoment = ({ spent, reloading, jammed }: Held): string =>
  `${spent}-${reloading}-${Number(jammed)}`;

export const questionKey = ({ kind, who, shot }: Question): string =>
  kind === 'defense' ? `${kind}${who.id}` : `${kind}${shot}`;
