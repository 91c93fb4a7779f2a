import { escape } from '../chat/markdown.ts';
import { series } from '../common/text.ts';
import type { Forecast, Prospect } from '../encounter/attack/odds.ts';
import type { Chance, Odds } from '../rules/odds.ts';
import { bold, small, type Card, type Lines, type Section } from './card.ts';
import { modifierLine } from './attack/difficulty.ts';
import { sourcesLine } from './attack/sources.ts';

const BAR = 8;

const percent = (chance: number): string => `${Number((chance * 100).toFixed(chance < 0.001 ? 3 : 1))}%`;

/** Any chance at all shows, so that a small risk does not look like none. */
function barLine(chance: number, label: string): string {
  const filled = chance === 0 ? 0 : Math.max(1, Math.round(chance * BAR));
  return `\`${'█'.repeat(filled)}${'░'.repeat(BAR - filled)} ${percent(chance).padStart(5)}\` ${label}`;
}

const total = (chances: readonly Chance[]): number => chances.reduce((sum, { chance }) => sum + chance, 0);

function bars({ allies }: Prospect, { target, chances, attacked = [] }: Odds): Lines {
  const risk = ({ who, chance }: Chance): string =>
    barLine(
      chance,
      allies.includes(who.id) && chance > 0 ? `🚨 ${bold(who.name)} (ally)` : `⚠️ ${escape(who.name)}`,
    );
  if (chances)
    return [
      barLine(chances.hit, `🎯 ${bold(target.name)}`),
      ...chances.strays.map(risk),
      barLine(chances.miss, '💨 Miss'),
    ];
  return [
    ...attacked.map((one) =>
      one.who.id === target.id ? barLine(one.chance, `🎯 ${bold(target.name)}`) : risk(one),
    ),
    small('An AC is unknown, so this is who is attacked, not who is hit.'),
  ];
}

function summary({ allies }: Prospect, { target, chances, attacked = [] }: Odds): string {
  const others = chances?.strays ?? attacked.filter(({ who }) => who.id !== target.id);
  const own = total(others.filter(({ who }) => allies.includes(who.id)));
  const lead = chances ? `${percent(chances.hit)} hit` : `${percent(1 - total(others))} at the target`;
  return `${lead}, ${total(others) === 0 ? 'no' : percent(total(others))} stray${own > 0 ? ` (🚨 ${percent(own)} ally)` : ''}`;
}

function askedSections(asked: Prospect): Section[] {
  const [only, ...others] = asked.shots;
  if (!only || others.length > 2) {
    const strays = ({ chances }: Odds): string =>
      (chances?.strays ?? [])
        .map(
          ({ who, chance }) =>
            `${asked.allies.includes(who.id) ? '🚨 ' : ''}${escape(who.name)} ${percent(chance)}`,
        )
        .join(', ');
    return [
      {
        name: asked.label,
        lines: asked.shots.flatMap((shot) => [
          barLine(shot.chances?.hit ?? 0, bold(shot.target.name)),
          strays(shot) && small(`Strays: ${strays(shot)}`),
        ]),
      },
    ];
  }
  return asked.shots.map((shot) => ({
    name: `${asked.label}${shot.difficulty ? `: ${shot.difficulty.grade}${shot.difficulty.needed === null ? '' : `, ${shot.difficulty.needed} needed`}` : ''}`,
    lines: [
      ...bars(asked, shot),
      shot.difficulty && small(shot.difficulty.modifiers.map(modifierLine).join(' · ')),
    ],
  }));
}

function oddsData({ target, chances, attacked }: Odds): object {
  const byName = (list: readonly Chance[]): Record<string, number> =>
    Object.fromEntries(
      [...Map.groupBy(list, ({ who }) => who.name)].map(([name, same]) => [name, total(same)]),
    );
  return {
    target: target.name,
    ...(chances && { ...chances, strays: byName(chances.strays) }),
    ...(attacked && { attacked: byName(attacked) }),
  };
}

export function oddsCard({ shooter, asked, alternatives }: Forecast): Card {
  const targets = [...new Set(asked.shots.map(({ target }) => target.name))];
  const instead = alternatives.map(
    (other) =>
      `${bold(other.label)}: ${series([...new Set(other.shots.map((shot) => summary(other, shot)))], 'or', 3)}`,
  );
  return {
    title: `Odds: ${shooter.name} at ${series(targets, 'and', 2)}`,
    lines: [escape(asked.weapons.filter(Boolean).join(' and '))],
    sections: [...askedSections(asked), { name: 'Instead', lines: instead }],
    footer: [sourcesLine(asked.sources), 'Exact, and before any defense'],
    private: true,
    data: {
      shots: asked.shots.map(oddsData),
      alternatives: alternatives.map(({ label, shots }) => ({ label, shots: shots.map(oddsData) })),
    },
  };
}
