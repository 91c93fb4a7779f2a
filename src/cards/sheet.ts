import { escape } from '../chat/markdown.ts';
import { factsOf } from '../encounter/facts.ts';
import { Veil, type Standing } from '../encounter/secrets.ts';
import type { Combatant } from '../encounter/state.ts';
import { ammoText, conditionTexts } from '../encounter/wording.ts';
import { distinct } from '../rules/conditions.ts';
import type { Pool } from '../rules/health.ts';
import { loaded } from '../rules/magazine.ts';
import { bold, type Card } from './card.ts';

export const HEALTH_SIGNS = { unhurt: '💚', wounded: '🩹', 'badly wounded': '🩸', out: '💀' };

export const poolText = ({ name, left, most }: Pool): string =>
  name === 'total' ? `${left}/${most} hp` : `${name} ${left}/${most}`;

export function combatantData({ sheet, health, pools }: Standing): object {
  const weapons = Object.values(sheet.weapons);
  const conditions = [
    ...new Set(distinct(sheet).map(({ name }) => name)),
    ...(weapons.some(({ jammed }) => jammed) ? ['jammed'] : []),
  ];
  return {
    name: sheet.name,
    team: sheet.team,
    health,
    hp:
      pools &&
      (pools.length === 0
        ? { total: null }
        : Object.fromEntries(pools.map(({ name, left }) => [name, left]))),
    conditions,
    weapons: weapons.map((held) => ({ name: held.name, loaded: loaded(held), jammed: held.jammed })),
  };
}

export function sheetCard(veil: Veil, combatant: Combatant): Card {
  const standing = veil.standing(combatant);
  const { sheet, health, pools } = standing;
  return {
    title: `${HEALTH_SIGNS[health]} ${sheet.name}: ${health}`,
    lines: veil.sayAll(factsOf(combatant)).map(escape),
    sections: [
      {
        name: 'Hit points',
        lines:
          pools?.map((pool) => (pool.left < pool.most ? bold(poolText(pool)) : escape(poolText(pool)))) ?? [],
      },
      {
        name: 'Ammunition',
        lines:
          veil.encounter.charter.rules === 'd100'
            ? Object.values(sheet.weapons).map((held) => escape(ammoText(held)))
            : [],
      },
      { name: 'Conditions', lines: [escape(conditionTexts(sheet).join(', '))] },
    ],
    data: combatantData(standing),
  };
}
