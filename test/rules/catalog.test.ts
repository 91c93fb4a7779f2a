import { expect, it } from 'vitest';
import { SHIELDS, WEAPONS } from '../../src/rules/catalog.ts';
import { bandAt } from '../../src/rules/weapon.ts';

it('holds every weapon: class, damage, Force, ranges, load, capacity, burst, cyclic rate and traits', () => {
  const rows = WEAPONS.map((weapon) => {
    const { name, damage, addsModifier, force, range, load, capacity, burst, cyclic, traits } = weapon;
    const figures = [damage + (addsModifier ? '+dm' : ''), force[0].toUpperCase(), range?.join('/')];
    const cells = [weapon.class, ...figures, load, capacity, burst, cyclic, traits.join()];
    return `${name}: ${cells.map((cell) => cell || '-').join(' ')}`;
  });
  expect(rows).toEqual([
    'Bow: - 1d8+dm L 15/100/200 1 1 - - impale',
    'Short Bow: - 1d6+dm L 15/100/200 2 1 - - impale',
    'Long Bow: - 1d8+dm H 15/125/250 2 1 - - impale',
    'Light Crossbow: - 1d8 L 20/100/200 3 1 - - impale',
    'Heavy Crossbow: - 1d10 H 20/150/300 4 1 - - impale,sunder',
    'Sling: - 1d8 L 10/150/300 2 1 - - stun',
    'Javelin: - 1d8+1+dm H 10/20/50 - - - - impale',
    'Dagger: - 1d4+dm S 5/10/20 - - - - impale',
    'Hand Axe: - 1d6+dm S 10/20/30 - - - - bleed',
    'Stone: - 1d3+dm S 5/10/20 - - - - stun',
    'Bolas: - 1d4 S 10/25/50 - - - - entangle',
    'Grenade: - 3d6 S 10/20/40 - - - - area',
    'Pistol: pistol 1d6 L 50/100/200 2 15 - - impale',
    'Machine Pistol: pistol 1d6 L 25/50/100 2 20 3 15 impale',
    'SMG: smg 1d6+1 L 50/100/200 2 30 3 20 impale',
    'Carbine: carbine 2d4+1 H 75/200/1000 2 30 3 15 impale',
    'Rifle: rifle 2d6 H 100/300/2000 2 10 - - impale',
    'Assault Rifle: rifle 2d6 H 100/300/2000 2 30 3 20 impale',
    'Machine Gun: rifle 2d6+2 H 100/400/2000 4 100 5 40 impale',
    'Sniper Rifle: sniper 2d6+2 E 200/800/2500 3 5 - - impale',
    'Shotgun: other 3d6 M 20/50/200 3 6 - - -',
    'Plasma Rifle: rifle 2d6+4 E 30/100/300 3 20 - - -',
    'Gauss Rifle: rifle 2d8+2 E 150/500/5000 3 20 - - impale',
  ]);
});

it('holds every shield: size, AP and locations', () => {
  expect(SHIELDS.map(({ name, size, ap, covers }) => [name, size, ap, covers])).toEqual([
    ['Buckler', 'medium', 6, 2],
    ['Heater', 'large', 6, 3],
    ['Kite', 'huge', 4, 4],
    ['Scutum', 'huge', 4, 5],
    ['Viking', 'large', 4, 4],
    ['Riot', 'large', 4, 4],
  ]);
});

it.each([
  [0, 'close'],
  [15, 'close'],
  [16, 'effective'],
  [100, 'effective'],
  [101, 'long'],
  [200, 'long'],
  [201, null],
])('for a bow, %i m is %s', (meters, band) => {
  expect(bandAt(WEAPONS[0], meters)).toBe(band);
});
