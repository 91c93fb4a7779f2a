import { isDeepStrictEqual } from 'node:util';
import { exactly } from '../common/names.ts';
import { each, refuse, refused, type Result } from '../common/refusal.ts';
import { fold } from '../common/text.ts';
import { BODY_PLANS, bodyOf, type Body, type Location } from '../rules/d100/body.ts';
import type { Sheet } from '../rules/sheet.ts';
import { shortName } from './names.ts';
import type { HitLocation } from './stat-block.ts';

const CATALOG = BODY_PLANS.flatMap((body) => bodyOf({ body }));

/** The plan that gives exactly these locations, if one does: its hit points then follow CON and SIZ. */
const plainest = (body: Body, build: Pick<Sheet, 'con' | 'siz'>): Sheet['body'] =>
  BODY_PLANS.find((plan) => isDeepStrictEqual(bodyOf({ ...build, body: plan }), body)) ?? body;

function readPart({
  name: given,
  range,
  hp,
  ap,
}: HitLocation): Result<Location & { from: number; ap: number }> {
  const name = shortName(given);
  if (refused(name)) return name;
  const [, from, upTo = from] = /^(\d\d?)(?: ?[-–] ?(\d\d?))?$/.exec(range) ?? [];
  if (from === undefined) return refuse(`${name} has the range “${range}”. It should be like 01-03 or 17.`);
  const known = exactly(CATALOG, name)?.name;
  return { name: known ?? name, from: Number(from), upTo: Number(upTo), hp: Math.max(1, hp), ap: ap ?? 0 };
}

/** Locations are told apart by name, so four called Tentacle are numbered. */
function distinctNames(parts: readonly Location[]): string[] {
  const taken = new Set<string>();
  return parts.map(({ name }) => {
    let number = parts.filter((other) => fold(other.name) === fold(name)).length > 1 ? 1 : 0;
    const numbered = (): string => (number === 0 ? name : `${name} ${number}`);
    while (taken.has(fold(numbered()))) number++;
    taken.add(fold(numbered()));
    return numbered();
  });
}

export function readAnatomy(
  locations: readonly HitLocation[],
  build: Pick<Sheet, 'con' | 'siz'>,
): Result<Pick<Sheet, 'body' | 'armor'>> {
  if (locations.length === 0) return {};
  const read = each(locations, readPart);
  if (refused(read)) return read;
  const parts = read.toSorted((a, b) => a.from - b.from);
  const stray = parts.find(
    ({ from, upTo }, index) => from !== (parts[index - 1]?.upTo ?? 0) + 1 || upTo < from,
  );
  const last = parts.at(-1);
  if (stray || last?.upTo !== 20)
    return refuse(`The ranges must cover 1 to 20, each face once. See ${(stray ?? last)?.name}.`);
  const names = distinctNames(parts);
  const body = parts.map(({ name, upTo, hp }, index) => ({ name: names[index] ?? name, upTo, hp }));
  return { body: plainest(body, build), armor: parts.map(({ ap }) => ap) };
}
