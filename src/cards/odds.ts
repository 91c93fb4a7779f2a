import { escape } from '../chat/markdown.ts';
import { series } from '../common/text.ts';
import type { Forecast, Prospect } from '../encounter/attack/odds.ts';
import type { Chance, Odds } from '../rules/odds.ts';
import { modifierLine } from './attack/difficulty.ts';
import { sourcesLine } from './attack/sources.ts';
import { bold, small, type Card, type Lines, type Section } from './card.ts';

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
  if (attacked.length === 1)
    return [
      `Only ${bold(target.name)} is at risk. The chance to hit depends on an AC or a bonus that is not known.`,
    ];
  return [
    ...attacked.map((one) =>
      one.who.id === target.id ? barLine(one.chance, `🎯 ${bold(target.name)}`) : risk(one),
    ),
    small('An AC or a bonus is unknown, so this is who is attacked, not who is hit.'),
  ];
}

function summary({ allies }: Prospect, { target, chances, attacked = [] }: Odds): string {
  const others = chances?.strays ?? attacked.filter(({ who }) => who.id !== target.id);
  const own = total(others.filter(({ who }) => allies.includes(who.id)));
  const lead = chances ? `${percent(chances.hit)} hit` : `${percent(1 - total(others))} at the target`;
  return `${lead}, ${total(others) === 0 ? 'no' : percent(total(others))} stray${own > 0 ? ` (🚨 ${percent(own)} ally)` : ''}`;
}

type Chanced = Prospect['shots'][number];

/** Which attack roll this is, where there are several. */
function rollName({ shots, weapons }: Prospect, { target, gun }: Chanced): string {
  const several = shots.some((other) => other.target.id !== target.id);
  return [several && target.name, weapons.length > 1 && (gun === 0 ? 'main gun' : 'second gun')]
    .filter(Boolean)
    .join(', ');
}

function compactLines(asked: Prospect, shot: Chanced): Lines {
  const strays = (shot.chances?.strays ?? []).map(
    ({ who, chance }) =>
      `${asked.allies.includes(who.id) ? '🚨 ' : ''}${escape(who.name)} ${percent(chance)}`,
  );
  return [
    barLine(shot.chances?.hit ?? 0, bold(rollName(asked, shot))),
    strays.length > 0 && small(`Strays: ${strays.join(', ')}`),
  ];
}

function askedSections(asked: Prospect): Section[] {
  if (asked.shots.length > 3)
    return [{ name: asked.label, lines: asked.shots.flatMap((shot) => compactLines(asked, shot)) }];
  return asked.shots.map((shot) => {
    const { difficulty } = shot;
    const grade = difficulty
      ? `: ${difficulty.grade}${difficulty.needed === null ? '' : `, needs ${difficulty.needed}`}`
      : '';
    return {
      name: `${[asked.label, rollName(asked, shot)].filter(Boolean).join(', ')}${grade}`,
      lines: [...bars(asked, shot), difficulty && small(difficulty.modifiers.map(modifierLine).join(' · '))],
    };
  });
}

function gist(prospect: Prospect): string {
  const alike = [...Map.groupBy(prospect.shots, (shot) => summary(prospect, shot))];
  const named = alike.map(([text, shots]) =>
    alike.length === 1
      ? text
      : `${text} (${escape(
          series(
            shots.map((shot) => rollName(prospect, shot)),
            'and',
            2,
          ),
        )})`,
  );
  return named.slice(0, 4).join('; ');
}

/** Without those that cannot hit, and without aiming that changes nothing. */
function alternativeLines({ asked, alternatives }: Forecast): Lines {
  const isIdle = (one: Prospect): boolean =>
    one.shots.every(({ chances }) => chances?.hit === 0 && total(chances.strays) === 0) ||
    [asked, ...alternatives].some(
      (other) => one.label === `${other.label}, aimed` && gist(one) === gist(other),
    );
  return alternatives.filter((one) => !isIdle(one)).map((one) => `${bold(one.label)}: ${gist(one)}`);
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

export function oddsCard(forecast: Forecast): Card {
  const { shooter, asked, alternatives } = forecast;
  const targets = [...new Set(asked.shots.map(({ target }) => target.name))];
  return {
    title: `Odds: ${shooter.name} at ${series(targets, 'and', 2)}`,
    lines: [escape(asked.weapons.filter(Boolean).join(' and '))],
    sections: [...askedSections(asked), { name: 'Instead', lines: alternativeLines(forecast) }],
    footer: [sourcesLine(asked.sources), 'Exact, and before any defense'],
    private: true,
    data: {
      shots: asked.shots.map(oddsData),
      alternatives: alternatives.map(({ label, shots }) => ({ label, shots: shots.map(oddsData) })),
    },
  };
}
