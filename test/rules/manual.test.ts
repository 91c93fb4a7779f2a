import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { capitalize } from '../../src/common/text.ts';
import { SHIELDS, WEAPONS } from '../../src/rules/catalog.ts';
import { EFFECTS } from '../../src/rules/d100/effects.ts';

const PAGE = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');

/** The cells of the table with this first heading, without the mark of our own figures. */
function table(heading) {
  const block = PAGE.split(/\r?\n\r?\n/).find((text) => text.startsWith(`| ${heading} |`)) ?? '';
  const rows = block.trim().replaceAll('†', '').split('\n').slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

it('lists the weapons of the catalog', () => {
  const rows = WEAPONS.map((weapon) => [
    weapon.name,
    weapon.class ?? '',
    `${weapon.damage}${weapon.addsModifier ? ' + DM' : ''}`,
    capitalize(weapon.force),
    weapon.range?.join(' / '),
    ...[weapon.load, weapon.capacity, weapon.burst, weapon.cyclic].map((figure) => String(figure ?? '')),
    weapon.traits.join(', '),
  ]);
  expect(table('Weapon')).toEqual(rows);
});

it('lists the shields', () => {
  const rows = SHIELDS.map(({ name, size, ap, covers }) => [name, capitalize(size), `${ap}`, `${covers}`]);
  expect(table('Shield')).toEqual(rows);
});

it.each([
  ['shooter', 'Shooter picks'],
  ['defender', 'Defender picks'],
  ['fumble', 'Target picks'],
] as const)('lists the %s’s effects', (side, heading) => {
  const rows = EFFECTS.filter(({ sides }) => sides.includes(side)).map(({ name, stacks, needs, does }) => [
    stacks ? `${name} (repeatable)` : name,
    needs.map(({ text }) => text).join(', '),
    does,
  ]);
  expect(table(heading)).toEqual(rows);
});
