import { all, given, refuse, refused, type Result } from '../../common/refusal.ts';
import { fold, isNone, splitList } from '../../common/text.ts';
import { parseFormula, rollFormula } from '../../dice/formula.ts';
import { bodyOf, type BodyPlan } from '../../rules/d100/body.ts';
import { readArmor, readShield } from '../../rules/d100/protection.ts';
import { gmsOnly, type Person, type Scene } from '../action.ts';
import { readSizeFor } from '../attack/mention.ts';
import { foreignOptions } from '../foreign.ts';
import { cleanName, overlong } from '../lookup.ts';
import { BYSTANDERS, teamsOf, type Combatant } from '../state.ts';
import { arm } from './weapons.ts';

/** The options of `/combatant add` and `edit` that go on the sheet. */
export interface Fields {
  readonly player?: Person;
  readonly team?: string;
  readonly weapon?: string;
  readonly secret?: boolean;
  readonly size?: string;
  readonly initiative?: number;

  readonly skill?: number;
  readonly evade?: number;
  readonly endurance?: number;
  readonly willpower?: number;
  readonly con?: number;
  readonly str?: number;
  readonly 'damage-modifier'?: string;
  readonly armor?: string;
  readonly shield?: string;
  readonly body?: BodyPlan;

  readonly hp?: string;
  readonly ac?: number;
  readonly bonus?: number;
  readonly thac0?: number;
  readonly style?: number;
}

const FIELDS_BY_RULES = {
  d100: [
    'skill',
    'evade',
    'endurance',
    'willpower',
    'con',
    'str',
    'damage-modifier',
    'armor',
    'shield',
    'body',
  ],
  d20: ['hp', 'ac', 'bonus', 'thac0', 'style'],
} as const;

/** Reads one field, and names it in a refusal: in a roster it is a column. */
function field<T>(
  name: keyof Fields,
  text: string | undefined,
  read: (text: string) => Result<T>,
): Result<T | undefined> {
  const result = given(text, read);
  return refused(result) ? refuse(`${name}: ${result.reason}`, ...result.examples) : result;
}

export function readName(typed: string): Result<string> {
  const name = cleanName(typed);
  if (fold(name) === '' || fold(name) === 'none')
    return refuse(`“${typed}” cannot be a name. Please choose another.`);
  return overlong(name) ?? name;
}

/** In the spelling that the team already has. */
export function readTeam({ state }: Scene, typed: string): Result<string> {
  if (/^bystanders?$/.test(fold(typed))) return BYSTANDERS;
  return teamsOf(state).find((team) => fold(team) === fold(cleanName(typed))) ?? readName(typed);
}

function readModifier(text: string): Result<string> {
  const formula = parseFormula(isNone(text) ? '0' : text);
  if (refused(formula)) return formula;
  return /^[-−]|^0$/.test(formula.text) ? formula.text : `+${formula.text}`;
}

/** Whatever was tied to the old locations cannot carry over to others. */
function withBody(sheet: Combatant, body: BodyPlan | undefined): Combatant {
  if (body === undefined || body === (sheet.body ?? 'humanoid')) return sheet;
  const counted = typeof sheet.body === 'object' ? { armor: undefined, wounds: {}, sundered: {} } : {};
  return { ...sheet, ...counted, body, guard: undefined, cover: undefined };
}

const stated = <T extends object>(values: T): Partial<T> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;

export function applyFields(scene: Scene, before: Combatant, fields: Fields): Result<Combatant> {
  const foreign = foreignOptions(scene.rules, fields, FIELDS_BY_RULES);
  if (foreign) return foreign;
  const player = given(fields.player, (person) => scene.enroll(person));
  if (!scene.gm && (player ?? scene.caller) !== scene.caller)
    return gmsOnly('give a combatant to someone else');
  if (!scene.gm && (fields.secret ?? before.secret) !== before.secret) return gmsOnly('keep or lift secrets');

  const sheet = withBody(before, fields.body);
  const read = all({
    team: field('team', fields.team, (text) => readTeam(scene, text)),
    size: field('size', fields.size, (text) => readSizeFor(scene.rules, text)),
    damageModifier: field('damage-modifier', fields['damage-modifier'], readModifier),
    armor: field('armor', fields.armor, (text) => readArmor(bodyOf(sheet), text, sheet.armor)),
    shield: field('shield', fields.shield, (text) => (isNone(text) ? null : readShield(text))),
    hp: field('hp', fields.hp, parseFormula),
    armed: field('weapon', fields.weapon, (text) =>
      arm(scene.state, sheet, isNone(text) ? [] : splitList(text)),
    ),
  });
  if (refused(read)) return read;
  const { team, damageModifier, armor, shield } = read;
  const { secret, skill, evade, endurance, willpower, con, str, ac, bonus, thac0, style } = fields;
  const hp = given(read.hp, (formula) => Math.max(1, rollFormula(formula, scene.dice).total));
  return {
    ...(read.armed ?? sheet),
    ...stated({ player, team, secret, skill, evade, endurance, willpower, con, str, damageModifier, armor }),
    ...stated({ hp, ac, bonus, thac0, style, initiativeBonus: fields.initiative, ...read.size }),
    ...(armor && { sundered: {} }),
    ...(shield !== undefined && { shield: shield ?? undefined, guard: undefined }),
  };
}
