import { all, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { parseFormula, rollFormula } from '../../dice/formula.ts';
import { wound } from '../../rules/d20/wound.ts';
import { Aftermath } from '../../rules/d100/aftermath.ts';
import { bodyOf, readLocation, readLocations } from '../../rules/d100/body.ts';
import { reckon } from '../../rules/health.ts';
import { telling } from '../../rules/line.ts';
import { lose } from '../../rules/sheet.ts';
import { notice, type Outcome, type Scene, type Sentence } from '../action.ts';
import { readMentions, type Mention } from '../attack/mention.ts';
import { foreignOptions } from '../foreign.ts';
import { findOwnGroup } from '../lookup.ts';
import { LIMITS, withCombatants, type Combatant } from '../state.ts';
import { conditionsChanged, woundsChanged } from '../wording.ts';
import { discreetly, revise } from './revise.ts';

const LOCATED = { d100: ['location'], d20: [] } as const;

function readVictim(scene: Scene, text: string): Result<Mention> {
  const victims = readMentions(scene, text, LIMITS.targets, 'targets');
  if (refused(victims)) return victims;
  return victims[0] && victims.length === 1
    ? victims[0]
    : refuse('A blow strikes one target. Name just one.');
}

/** A blow from outside the bot, such as a sword's. */
export function hit(
  scene: Scene,
  input: { target: string; damage: string; location?: string; note?: string },
): Result<Outcome> {
  const { state, dice, number } = scene;
  const read = all({
    target: foreignOptions(scene.rules, input, LOCATED) ?? readVictim(scene, input.target),
    formula: parseFormula(input.damage),
  });
  if (refused(read)) return read;
  const {
    target: { who, sheet },
    formula,
  } = read;
  const said = [
    ...(input.note === undefined ? [] : [`“${input.note}”`]),
    ...(sheet ? [] : [`${who.name} has no sheet, so nothing is tracked`]),
  ];
  if (scene.rules !== 'd100') {
    const { total, text } = rollFormula(formula, dice);
    const hurt = sheet && wound(sheet, Math.max(0, total), number);
    const lines = [...said, `Damage: ${text}`, ...(hurt?.notes ?? [])];
    return {
      state: withCombatants(state, hurt ? [hurt.sheet] : []),
      event: notice(`${who.name} is hit for ${Math.max(0, total)}`, lines),
      blow: true,
    };
  }
  const at = given(input.location, (typed) => readLocation(bodyOf(sheet ?? {}), typed));
  if (refused(at)) return at;
  const aftermath = new Aftermath(state.combatants, number, dice);
  const weapon = { name: '', damage: formula.text, force: 'large', traits: [] } as const;
  const { location, placed, working, damage } = aftermath.strike(
    who,
    { weapon, direct: true, at: at?.name },
    null,
  );
  aftermath.close();
  const blow = [`${location} (${placed}): `, ...working, telling(who, ` → ${damage} damage`)];
  return {
    state: withCombatants(state, Object.values(aftermath.changed)),
    event: notice(`${who.name} is hit in the ${location.toLowerCase()}`, [...said, blow, ...aftermath.notes]),
    blow: true,
  };
}

/** Healing needs no location while only one is wounded. */
function poolsMeant(
  { rules }: Scene,
  sheet: Combatant,
  { change, location }: { change: number; location?: string },
): Result<number[]> {
  if (rules !== 'd100') {
    return sheet.hp === undefined
      ? refuse(`${sheet.name} has no hit points yet.`, `/combatant edit name:${sheet.name} hp:10`)
      : [0];
  }
  const body = bodyOf(sheet);
  const wounded = Object.keys(sheet.wounds).map(Number);
  if (location === undefined) {
    const example = `/combatant hp name:${sheet.name} change:${change} location:chest`;
    return change > 0 && wounded.length < 2
      ? wounded
      : refuse('Which location? Name one, several, or all.', example);
  }
  const names = readLocations(body, location);
  return refused(names) ? names : names.map((wanted) => body.findIndex(({ name }) => name === wanted));
}

export function changeHitPoints(
  scene: Scene,
  input: { name: string; change: number; location?: string },
): Result<Outcome> {
  const { rules } = scene;
  const group = foreignOptions(rules, input, LOCATED) ?? findOwnGroup(scene, input.name);
  function change(before: Combatant): Result<Combatant> {
    const pools = poolsMeant(scene, before, input);
    if (refused(pools)) return pools;
    const wounds = pools.reduce((losses, index) => lose(losses, index, -input.change), before.wounds);
    return reckon(before, { ...before, wounds }, rules, scene.number);
  }
  const tell = (before: Combatant, after: Combatant): Sentence[] => [
    ...woundsChanged(before, after, rules),
    ...conditionsChanged(before, after),
  ];
  return discreetly(
    revise(scene, group, input.change > 0 ? 'healed' : 'hit points corrected', change, tell),
    group,
  );
}
