import { namesOf } from '../../common/names.ts';
import type { Who } from '../../rules/sheet.ts';
import { count } from '../../common/text.ts';
import type { AttackView, D100View, D20View, ShotView } from '../../encounter/secrets.ts';
import { COLORS } from '../card.ts';

/** The outcome at a glance. */
export interface Headline {
  readonly title: string;
  readonly color: number;
}

function strayed({ allies }: AttackView, victims: readonly Who[], verb: string, suffix = ''): Headline {
  const own = victims.filter(({ id }) => allies.includes(id));
  if (own.length > 0)
    return {
      title: `🚨 Friendly fire! Stray shot ${verb} ${namesOf(own)}${suffix}`,
      color: COLORS.friendlyFire,
    };
  return { title: `⚠️ Stray shot ${verb} ${namesOf(victims)}${suffix}`, color: COLORS.stray };
}

function struck(victim: string, critical: boolean, suffix: string): Headline {
  return critical
    ? { title: `✨ Critical hit on ${victim}${suffix}`, color: COLORS.critical }
    : { title: `🎯 Hit on ${victim}${suffix}`, color: COLORS.hit };
}

const missed = (title: string): Headline => ({ title: `💨 ${title}`, color: COLORS.miss });

const fumbled = ({ shooter }: AttackView): Headline => ({
  title: `💥 Fumble by ${shooter.name}`,
  color: COLORS.fumble,
});

function damageSuffix(shots: readonly ShotView[]): string {
  const amounts = shots.flatMap(({ hits }) => hits.map(({ damage }) => damage));
  if (amounts.length === 0 || amounts.includes(null)) return '';
  return `: ${amounts.reduce<number>((sum, amount) => sum + (amount ?? 0), 0) || 'no'} damage`;
}

function d100Headline(view: D100View): Headline {
  const { shots, waiting } = view;
  const victims = (some: readonly ShotView[]): Who[] => some.flatMap(({ victim }) => victim ?? []);
  const landed = shots.filter(({ verdict }) => verdict.result === 'struck');
  const strays = landed.filter(({ outcome }) => outcome === 'stray');
  const undecided = waiting.some(({ kind }) => kind === 'defense');
  const hits = landed.flatMap((shot) => shot.hits);
  if (hits.length > 0 && hits.every(({ stoppedBy }) => stoppedBy)) {
    const what = hits.every(({ stoppedBy }) => stoppedBy === 'cover') ? 'cover' : 'shield';
    return {
      title: `🛡️ ${strays.length > 0 ? 'Stray shot stopped' : 'Stopped'} by ${namesOf(victims(landed))}’s ${what}`,
      color: COLORS.miss,
    };
  }
  const targets = new Set(shots.map(({ target }) => target.id)).size;
  const onTarget = `${new Set(landed.filter((shot) => !strays.includes(shot)).map(({ target }) => target.id)).size} of ${targets} targets`;
  if (strays.length > 0) {
    return strayed(
      view,
      victims(strays),
      undecided ? 'flies at' : 'hits',
      strays.length === landed.length ? damageSuffix(strays) : undecided ? '' : ` · also hits ${onTarget}`,
    );
  }
  if (undecided) {
    const kind = landed.some(({ critical }) => critical) ? 'Critical shot' : 'Shot';
    return {
      title: `⏳ ${kind} on target: ${namesOf(waiting.filter(({ kind }) => kind === 'defense').map(({ who }) => who))} to defend`,
      color: COLORS.waiting,
    };
  }
  const critical = landed.some(({ verdict }) => verdict.critical);
  if (landed.length > 0 && targets === 1)
    return struck(namesOf(victims(landed)), critical, damageSuffix(landed));
  if (landed.length > 0) return struck(onTarget, false, '');
  if (shots.some(({ outcome }) => outcome === 'fumble')) return fumbled(view);
  const evaded = shots.filter(({ verdict }) => verdict.result === 'evaded');
  if (evaded.length === 0)
    return missed(
      targets === 1 ? `Miss on ${shots[0]?.target.name}` : `Miss on all ${count(targets, 'target')}`,
    );
  return missed(
    `${evaded.some(({ outcome }) => outcome === 'stray') ? 'Stray shot evaded' : 'Evaded'} by ${namesOf(victims(evaded))}`,
  );
}

function d20Headline(view: D20View): Headline {
  const { victim, outcome, critical, damage } = view.shot;
  const suffix = damage ? `: ${damage.total || 'no'} damage` : '';
  const astray = victim.id !== view.target.id;
  if (outcome === 'hit') return struck(victim.name, critical, suffix);
  if (outcome === 'stray') return strayed(view, [victim], critical ? 'critically hits' : 'hits', suffix);
  if (outcome === 'fumble') return fumbled(view);
  if (outcome === 'miss')
    return missed(astray ? `Stray shot misses ${victim.name}` : `Miss on ${victim.name}`);
  const reach = view.sums ? `: hits AC ${view.sums.reaches} or worse` : '';
  return astray
    ? strayed(view, [victim], 'flies at', reach)
    : { title: `🎲 Shot at ${victim.name}${reach}`, color: COLORS.waiting };
}

export const headlineOf = (view: AttackView): Headline =>
  view.rules === 'd100' ? d100Headline(view) : d20Headline(view);
