import { all, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { fold, splitList } from '../../common/text.ts';
import { parseFormula } from '../../dice/formula.ts';
import { readMeters } from '../../rules/distance.ts';
import { controlled, type Scene } from '../action.ts';
import { presumed } from '../lookup.ts';
import { LIMITS } from '../state.ts';
import { THE_CALLER } from './attack.ts';
import { mentionOf, readMention, readMentions, readSizeFor, type Mention, type Notes } from './mention.ts';
import { misfit, type Order } from './order.ts';

/** Who is in an attack, and the typed options that both rule sets share. */
export interface Cast {
  readonly shooter: Mention;
  readonly targets: readonly [Mention, ...Mention[]];
  /** Undefined if none were typed. Never the shooter or a target. */
  readonly near: readonly Mention[] | undefined;
  readonly size: Pick<Notes, 'size' | 'siz'> | undefined;
  readonly meters: number | undefined;
  readonly damage: string | undefined;
}

/** The caller in person. The log must not hold a user's name, so there it is filled in when shown. */
function unnamedShooter({ number, callerName }: Scene): Mention {
  return {
    who: { id: THE_CALLER, name: number === 0 ? callerName : 'Someone' },
    sheet: undefined,
    notes: {},
  };
}

function readShooter(scene: Scene, order: Order, targets: readonly Mention[]): Result<Mention> {
  if (order.shooter !== undefined) {
    const named = readMention(scene, order.shooter);
    const allowed = refused(named) || !named.sheet ? named : controlled(scene, named.sheet);
    return refused(allowed) ? allowed : named;
  }
  const isFree = ({ id }: { id: string }): boolean => targets.every(({ who }) => who.id !== id);
  const sheet = presumed(scene, 'shooter', isFree, targets[0]?.sheet);
  if (refused(sheet)) return sheet;
  if (sheet) return mentionOf(sheet);
  // A GM's only combatant may be shot by someone without a sheet. A player's is a slip.
  return (
    targets.find((target) => target.sheet?.player === scene.caller && !scene.gm) ?? unnamedShooter(scene)
  );
}

function readTargets(scene: Scene, { target, mode }: Order): Result<Cast['targets']> {
  const targets = readMentions(scene, target, LIMITS.targets, 'targets');
  if (refused(targets)) return targets;
  const [first, ...others] = targets;
  if (!first) return refuse('Name a target.');
  if (mode === 'fullauto' || others.length === 0) return [first, ...others];
  return refuse('Only /fullauto takes several targets. Name one, and list those around it under near.');
}

export function readCast(scene: Scene, order: Order): Result<Cast> {
  const targets = misfit(order, scene.rules) ?? readTargets(scene, order);
  if (refused(targets)) return targets;
  const nobody = (text: string): boolean =>
    ['none', 'nobody', 'noone'].includes(splitList(text).map(fold).join());
  const read = all({
    shooter: readShooter(scene, order, targets),
    near: given(order.near, (text) =>
      nobody(text) ? [] : readMentions(scene, text, LIMITS.bystanders, 'bystanders'),
    ),
    size: given(order.size, (text) => readSizeFor(scene.rules, text)),
    meters: given(order.distance, readMeters),
    damage: given(order.damage, parseFormula),
  });
  if (refused(read)) return read;
  const { shooter } = read;
  if (targets.some(({ who }) => who.id === shooter.who.id))
    return refuse(`${shooter.who.name} cannot be their own target.`);
  const isBystander = ({ who, sheet }: Mention): boolean =>
    targets.every((target) => target.who.id !== who.id) &&
    (sheet
      ? who.id !== shooter.who.id
      : shooter.sheet !== undefined || fold(who.name) !== fold(shooter.who.name));
  return { ...read, targets, near: read.near?.filter(isBystander), damage: read.damage?.text };
}

export function alliesAmong({ sheet }: Mention, others: readonly Mention[]): string[] {
  const allies = others.filter((other) => sheet !== undefined && other.sheet?.team === sheet.team);
  return [...new Set(allies.map(({ who }) => who.id))];
}
