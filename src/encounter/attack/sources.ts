import type { Scene } from '../action.ts';
import type { Provenance } from './attack.ts';
import type { Cast } from './cast.ts';
import type { Order } from './order.ts';

type Candidates<T> = Partial<Record<Provenance['from'] | 'sheet', T>>;

/** The first candidate that has a value, and where it came from. A sheet needs no mention. */
export function firstKnown<T>(
  fact: string,
  candidates: Candidates<T>,
  usual: T,
  assumption?: string,
): { value: T; sources: Provenance[] } {
  for (const [from, value] of Object.entries(candidates) as [keyof Candidates<T>, T | undefined][]) {
    if (value !== undefined) return { value, sources: from === 'sheet' ? [] : [{ from, fact }] };
  }
  return { value: usual, sources: assumption === undefined ? [] : [{ from: 'assumed', fact: assumption }] };
}

const OVERRIDES = ['skill', 'damage', 'cover', 'bonus', 'thac0', 'style'] as const;

/** What the card says of its facts, each once. In a quick shot all is typed, so only assumptions are news. */
export function sourcesOf(
  { number }: Scene,
  order: Order,
  cast: Cast,
  found: readonly Provenance[],
  untracked: readonly string[],
): Provenance[] {
  const strangers = [...cast.targets, ...(cast.near ?? [])].filter(({ sheet }) => !sheet);
  const sources: Provenance[] =
    number === 0
      ? found.filter(({ from }) => from === 'assumed')
      : [
          ...found,
          ...OVERRIDES.filter((fact) => order[fact] !== undefined).map((fact) => ({
            from: 'typed' as const,
            fact,
          })),
          ...untracked.map((fact) => ({ from: 'untracked' as const, fact })),
          ...strangers.map(({ who }) => ({ from: 'stranger' as const, fact: who.name })),
        ];
  return [...new Map(sources.map((source) => [`${source.from}:${source.fact}`, source])).values()];
}
