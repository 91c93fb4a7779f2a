import { namesOf } from '../../common/names.ts';
import type { AttackView, D100View, D20View, ShotView } from '../../encounter/secrets.ts';
import type { Who } from '../../rules/sheet.ts';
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

const victimsOf = (shots: readonly ShotView[]): Who[] => shots.flatMap(({ victim }) => victim ?? []);

const targetsIn = (shots: readonly ShotView[]): number => new Set(shots.map(({ target }) => target.id)).size;

const isStray = ({ outcome }: ShotView): boolean => outcome === 'stray';

function unanswered(view: D100View, incoming: readonly ShotView[], defenders: readonly Who[]): Headline {
  if (incoming.some(isStray)) return strayed(view, victimsOf(incoming.filter(isStray)), 'flies at');
  const kind = incoming.some(({ critical }) => critical) ? 'Critical shot' : 'Shot';
  return { title: `⏳ ${kind} on target: ${namesOf(defenders)} to defend`, color: COLORS.waiting };
}

function landed(view: D100View, shots: readonly ShotView[]): Headline {
  const stops = shots.flatMap(({ hits }) => hits.map(({ stoppedBy }) => stoppedBy));
  const victims = namesOf(victimsOf(shots));
  const [strays, onTarget] = [shots.filter(isStray), shots.filter((shot) => !isStray(shot))];
  if (stops.length > 0 && stops.every(Boolean)) {
    const stopped = strays.length > 0 ? 'Stray shot stopped' : 'Stopped';
    return {
      title: `🛡️ ${stopped} by ${victims}’s ${stops.includes('shield') ? 'shield' : 'cover'}`,
      color: COLORS.miss,
    };
  }
  const isSpray = targetsIn(view.shots) > 1;
  const tally = isSpray
    ? `${targetsIn(onTarget)} of ${targetsIn(view.shots)} targets`
    : namesOf(victimsOf(onTarget));
  if (strays.length > 0)
    return strayed(
      view,
      victimsOf(strays),
      'hits',
      onTarget.length > 0 ? ` · also hits ${tally}` : damageSuffix(strays),
    );
  return isSpray
    ? struck(tally, false, '')
    : struck(
        victims,
        shots.some(({ verdict }) => verdict.critical),
        damageSuffix(shots),
      );
}

function nothingLanded(view: D100View): Headline {
  const { shots } = view;
  if (shots.some(({ outcome }) => outcome === 'fumble')) return fumbled(view);
  const evaded = shots.filter(({ verdict }) => verdict.result === 'evaded');
  if (evaded.length > 0)
    return missed(
      `${evaded.some(isStray) ? 'Stray shot evaded' : 'Evaded'} by ${namesOf(victimsOf(evaded))}`,
    );
  return missed(
    `Miss on ${targetsIn(shots) === 1 ? shots[0]?.target.name : `all ${targetsIn(shots)} targets`}`,
  );
}

function d100Headline(view: D100View): Headline {
  const striking = view.shots.filter(({ verdict }) => verdict.result === 'struck');
  const defenders = view.waiting.filter(({ kind }) => kind === 'defense').map(({ who }) => who);
  if (defenders.length > 0) return unanswered(view, striking, defenders);
  return striking.length > 0 ? landed(view, striking) : nothingLanded(view);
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
