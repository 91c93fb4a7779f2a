import { series } from '../../common/text.ts';
import type { Provenance } from '../../encounter/attack/attack.ts';

const LEADS: Record<Provenance['from'], string> = {
  map: 'From the map',
  melee: 'From the melee',
  remembered: 'As last typed',
  typed: 'Typed',
  assumed: 'Assumed',
  untracked: 'Not on the sheet, so untracked',
  stranger: 'No sheet',
};

export function sourcesLine(sources: readonly Provenance[]): string {
  const groups = [...Map.groupBy(sources, ({ from }) => from)];
  return groups
    .map(
      ([from, same]) =>
        `${LEADS[from]}: ${series(
          same.map(({ fact }) => fact),
          'and',
          5,
        )}`,
    )
    .join(' · ');
}
