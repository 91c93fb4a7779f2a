import { capitalize, signed } from '../common/text.ts';
import { armorAt, bodyOf, type Cover } from '../rules/d100/body.ts';
import { choiceName } from '../rules/d100/picks.ts';
import { squareName, type Place } from '../rules/grid.ts';
import { telling } from '../rules/line.ts';
import type { Held } from '../rules/magazine.ts';
import type { Sentence } from './action.ts';
import type { Combatant } from './state.ts';
import { shieldText } from './wording.ts';

/** One thing that a sheet says, as it is shown and as its changes are logged. */
interface Fact {
  readonly label: string;
  readonly show: (sheet: Combatant) => string | number | false | undefined;
  /** Not to be told of a secret combatant. */
  readonly secret?: true;
  /** What it is when the sheet does not say. */
  readonly usual?: string;
}

function armorText(sheet: Combatant): string | undefined {
  if (!sheet.armor) return undefined;
  const parts = bodyOf(sheet).map(({ name }, index) => ({
    name: name.toLowerCase(),
    ap: armorAt(sheet, index),
  }));
  const [usual = []] = [...Map.groupBy(parts, ({ ap }) => ap).values()].toSorted(
    (a, b) => b.length - a.length,
  );
  return [
    usual[0]?.ap,
    ...parts.filter((part) => !usual.includes(part)).map(({ name, ap }) => `${name} ${ap}`),
  ].join(', ');
}

function coverText(cover: Cover): string {
  const groups = [...Map.groupBy(cover, ({ ap }) => ap)];
  const texts = groups.map(
    ([ap, parts]) =>
      `${parts.map(({ location }) => location.toLowerCase()).join(', ')}${ap === null ? '' : ` (AP ${ap})`}`,
  );
  return texts.join('; ');
}

const placeText = (place: Place): string =>
  [
    squareName(place),
    place.span > 1 && `(${place.span}×${place.span})`,
    place.facing && `facing ${place.facing.toUpperCase()}`,
  ]
    .filter(Boolean)
    .join(' ');

const held = (sheet: Combatant, show: (weapon: Held) => string | false): string | undefined =>
  Object.values(sheet.weapons).map(show).filter(Boolean).join(', ') || undefined;

const plus = (amount: number | undefined): string | undefined =>
  amount === undefined ? undefined : signed(amount);

const FACTS: readonly Fact[] = [
  { label: 'Team', show: ({ team }) => team },
  { label: 'Secret', show: ({ secret }) => secret && 'yes' },
  {
    label: 'Weapons',
    show: (sheet) => held(sheet, ({ name, scope }) => (scope ? `${name} (scope ${scope})` : name)),
  },
  {
    label: 'Weapon skills',
    secret: true,
    show: (sheet) => held(sheet, ({ name, skill }) => skill !== undefined && `${name} ${skill}`),
  },
  { label: 'Skill', secret: true, show: ({ skill }) => skill },
  { label: 'Evade', secret: true, show: ({ evade }) => evade },
  { label: 'Endurance', secret: true, show: ({ endurance }) => endurance },
  { label: 'Willpower', secret: true, show: ({ willpower }) => willpower },
  { label: 'SIZ', show: ({ siz }) => siz },
  { label: 'CON', secret: true, show: ({ con }) => con },
  { label: 'STR', secret: true, show: ({ str }) => str },
  { label: 'Damage modifier', secret: true, show: ({ damageModifier }) => damageModifier },
  { label: 'Body', show: ({ body }) => (typeof body === 'object' ? `${body.length} locations` : body) },
  { label: 'Armor', secret: true, show: armorText },
  { label: 'Shield', secret: true, show: ({ shield }) => shield && shieldText(shield) },
  { label: 'Guarding', show: ({ guard }) => guard?.join(', ').toLowerCase() },
  { label: 'Size', show: ({ size }) => size && capitalize(size) },
  { label: 'Hit points', secret: true, show: ({ hp }) => hp },
  { label: 'AC', secret: true, show: ({ ac }) => ac },
  { label: 'Attack bonus', secret: true, show: ({ bonus }) => plus(bonus) },
  { label: 'THAC0', secret: true, show: ({ thac0 }) => thac0 },
  { label: 'Precision style', show: ({ style }) => style },
  { label: 'Initiative bonus', show: ({ initiativeBonus }) => plus(initiativeBonus) },
  {
    label: 'Cover',
    show: ({ cover, coverPenalty }) =>
      cover ? coverText(cover) : coverPenalty && `${signed(-coverPenalty)} to hit`,
  },
  { label: 'Standing defense', usual: 'ask', show: ({ standingDefense }) => standingDefense },
  {
    label: 'Standing effects',
    usual: 'ask',
    show: ({ standingEffects }) => standingEffects && (standingEffects.map(choiceName).join(', ') || 'none'),
  },
  {
    label: 'Place',
    show: ({ place }) => place && placeText(place),
  },
];

function valueOf({ show }: Fact, sheet: Combatant): string | undefined {
  const value = show(sheet);
  return value === undefined || value === false ? undefined : String(value);
}

const runBy = ({ player }: Combatant): Sentence[number] =>
  player === null ? 'the GMs' : { participant: player };

export function factsOf(sheet: Combatant): Sentence[] {
  const stated = FACTS.flatMap((fact) => {
    const value = valueOf(fact, sheet);
    const text = `${fact.label}: ${value}`;
    return value === undefined ? [] : [[fact.secret ? telling(sheet, text) : text]];
  });
  return [['Player: ', runBy(sheet)], ...stated];
}

/** Old value beside new. */
export function factsChanged(before: Combatant, after: Combatant): Sentence[] {
  const changed = FACTS.flatMap((fact): Sentence[] => {
    const [old, now] = [before, after].map((sheet) => valueOf(fact, sheet) ?? fact.usual ?? 'none');
    const text = `: ${old} → ${now}`;
    return old === now ? [] : [[fact.label, fact.secret ? telling(after, text, ' changed') : text]];
  });
  if (before.player !== after.player) changed.unshift(['Player: ', runBy(before), ' → ', runBy(after)]);
  if (before.name !== after.name) changed.unshift([`Name: ${before.name} → ${after.name}`]);
  return changed;
}
