import { find } from '../../common/names.ts';
import { each, refuse, refused, type Result } from '../../common/refusal.ts';
import { isNone, splitList } from '../../common/text.ts';
import { SHIELDS } from '../catalog.ts';
import { readForce, type Shield } from '../weapon.ts';
import { readLocations, type Body, type Cover } from './body.ts';

// Armor, cover and shields as people type them.

interface Rated {
  /** Empty if only a number was typed. */
  readonly locations: readonly string[];
  readonly ap: number | null;
}

const AP_LAST = /^(.*?)[ :=(]*(?:ap ?)?(\d{1,3})(?: ?ap)?\)?$/i;

function readRated(body: Body, text: string): Result<Rated[]> {
  return each(splitList(text), (item) => {
    const [, where = item, ap] = AP_LAST.exec(item.replace(/^(\d+) (?!ap$)(\D+)$/i, '$2 $1')) ?? [];
    if (/[-−.]$/.test(where)) return refuse(`“${item}”: AP must be a whole number from 0 to 999.`);
    const locations = readLocations(body, where);
    return refused(locations) ? locations : { locations, ap: ap === undefined ? null : Number(ap) };
  });
}

/** A location without a number takes the next one typed: `legs, abdomen 6`. */
const spread = (items: readonly Rated[]): Cover =>
  items.flatMap(({ locations }, index) => {
    const ap = items.slice(index).find((later) => later.ap !== null)?.ap ?? null;
    return locations.map((location) => ({ location, ap }));
  });

/** A number that stands alone counts for every location that has none. */
const overallOf = (items: readonly Rated[]): number | null =>
  items.findLast(({ locations }) => locations.length === 0)?.ap ?? null;

export function readCover(body: Body, text: string): Result<Cover> {
  const items = isNone(text) ? [] : readRated(body, text);
  if (refused(items)) return items;
  const cover = spread(items).map(({ location, ap }) => ({ location, ap: ap ?? overallOf(items) }));
  if (items.length > 0 && cover.length === 0) {
    return refuse(
      'Under d100, cover names the hidden locations, and then its AP if any.',
      'cover:legs, abdomen 6',
    );
  }
  return [...new Map(cover.map((part) => [part.location, part])).values()];
}

/** `3, head 6, arms 0`. Without a number for the whole body, the other locations keep what they have. */
export function readArmor(body: Body, text: string, worn: readonly number[] = []): Result<number[]> {
  const items = readRated(body, isNone(text) ? '0' : text);
  if (refused(items)) return items;
  const parts = spread(items);
  if (parts.some(({ ap }) => ap === null))
    return refuse('Armor needs its points.', 'armor:3, head 6, arms 0');
  const overall = overallOf(items);
  return body.map(
    ({ name }, index) => parts.findLast((part) => part.location === name)?.ap ?? overall ?? worn[index] ?? 0,
  );
}

/** A catalog name, or the size, AP and locations of any held item: `M 6 1`. */
export function readShield(text: string): Result<Shield> {
  if (!/\d/.test(text)) return find(SHIELDS, text.replace(/ ?shield$/i, '') || text, 'shield');
  const [, typedSize = '', ap, covers] = /^([a-z]+)[ ,;/]*(\d{1,3})[ ,;/]+(\d{1,2})$/i.exec(text) ?? [];
  const size = readForce(typedSize);
  if (!size)
    return refuse('Give a shield’s name, or its size (S, M, L, H or E), AP and locations.', 'shield:M 6 1');
  return { name: 'Shield', size, ap: Number(ap), covers: Number(covers) };
}
