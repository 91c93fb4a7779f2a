import { fold } from '../common/text.ts';

const MOST = 25;
const LONGEST = 100;

/** The candidates that fit what has been typed: those it equals, then those it starts, then the rest. */
export function narrow(candidates: readonly string[], typed: string, list: boolean): string[] {
  const items = list ? typed.split(/[,;，；、](?![^(]*\))/).map((item) => item.trim()) : [typed];
  const wanted = fold(items.pop() ?? '');
  const earlier = items.filter((item) => item !== '');
  const taken = new Set(earlier.map(fold));
  const ranks: [string[], string[], string[]] = [[], [], []];
  for (const candidate of new Set(candidates)) {
    const folded = fold(candidate);
    const at = taken.has(folded) ? -1 : folded.indexOf(wanted);
    if (at >= 0) ranks[folded === wanted ? 0 : at === 0 ? 1 : 2].push([...earlier, candidate].join(', '));
  }
  return ranks
    .flat()
    .filter((suggestion) => suggestion.length <= LONGEST)
    .slice(0, MOST);
}
