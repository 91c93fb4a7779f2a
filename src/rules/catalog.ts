import type { Shield, Weapon } from './weapon.ts';

// prettier-ignore
export const WEAPONS: readonly Weapon[] = [
  { name: 'Bow', damage: '1d8', addsModifier: true, force: 'large', range: [15, 100, 200], load: 1, capacity: 1, traits: ['impale'] },
  { name: 'Short Bow', damage: '1d6', addsModifier: true, force: 'large', range: [15, 100, 200], load: 2, capacity: 1, traits: ['impale'] },
  { name: 'Long Bow', damage: '1d8', addsModifier: true, force: 'huge', range: [15, 125, 250], load: 2, capacity: 1, traits: ['impale'] },
  { name: 'Light Crossbow', damage: '1d8', force: 'large', range: [20, 100, 200], load: 3, capacity: 1, traits: ['impale'] },
  { name: 'Heavy Crossbow', damage: '1d10', force: 'huge', range: [20, 150, 300], load: 4, capacity: 1, traits: ['impale', 'sunder'] },
  { name: 'Sling', damage: '1d8', force: 'large', range: [10, 150, 300], load: 2, capacity: 1, traits: ['stun'] },
  { name: 'Javelin', damage: '1d8+1', addsModifier: true, force: 'huge', range: [10, 20, 50], traits: ['impale'] },
  { name: 'Dagger', damage: '1d4', addsModifier: true, force: 'small', range: [5, 10, 20], traits: ['impale'] },
  { name: 'Hand Axe', damage: '1d6', addsModifier: true, force: 'small', range: [10, 20, 30], traits: ['bleed'] },
  { name: 'Stone', damage: '1d3', addsModifier: true, force: 'small', range: [5, 10, 20], traits: ['stun'] },
  { name: 'Bolas', damage: '1d4', force: 'small', range: [10, 25, 50], traits: ['entangle'] },
  { name: 'Grenade', damage: '3d6', force: 'small', range: [10, 20, 40], traits: ['area'] },
  { name: 'Pistol', class: 'pistol', damage: '1d6', force: 'large', range: [50, 100, 200], load: 2, capacity: 15, traits: ['impale'] },
  { name: 'Machine Pistol', class: 'pistol', damage: '1d6', force: 'large', range: [25, 50, 100], load: 2, capacity: 20, burst: 3, cyclic: 15, traits: ['impale'] },
  { name: 'SMG', class: 'smg', damage: '1d6+1', force: 'large', range: [50, 100, 200], load: 2, capacity: 30, burst: 3, cyclic: 20, traits: ['impale'] },
  { name: 'Carbine', class: 'carbine', damage: '2d4+1', force: 'huge', range: [75, 200, 1000], load: 2, capacity: 30, burst: 3, cyclic: 15, traits: ['impale'] },
  { name: 'Rifle', class: 'rifle', damage: '2d6', force: 'huge', range: [100, 300, 2000], load: 2, capacity: 10, traits: ['impale'] },
  { name: 'Assault Rifle', class: 'rifle', damage: '2d6', force: 'huge', range: [100, 300, 2000], load: 2, capacity: 30, burst: 3, cyclic: 20, traits: ['impale'] },
  { name: 'Machine Gun', class: 'rifle', damage: '2d6+2', force: 'huge', range: [100, 400, 2000], load: 4, capacity: 100, burst: 5, cyclic: 40, traits: ['impale'] },
  { name: 'Sniper Rifle', class: 'sniper', damage: '2d6+2', force: 'enormous', range: [200, 800, 2500], load: 3, capacity: 5, traits: ['impale'] },
  { name: 'Shotgun', class: 'other', damage: '3d6', force: 'medium', range: [20, 50, 200], load: 3, capacity: 6, traits: [] },
  { name: 'Plasma Rifle', class: 'rifle', damage: '2d6+4', force: 'enormous', range: [30, 100, 300], load: 3, capacity: 20, traits: [] },
  { name: 'Gauss Rifle', class: 'rifle', damage: '2d8+2', force: 'enormous', range: [150, 500, 5000], load: 3, capacity: 20, traits: ['impale'] },
];

export const SHIELDS: readonly Shield[] = [
  { name: 'Buckler', size: 'medium', ap: 6, covers: 2 },
  { name: 'Heater', size: 'large', ap: 6, covers: 3 },
  { name: 'Kite', size: 'huge', ap: 4, covers: 4 },
  { name: 'Scutum', size: 'huge', ap: 4, covers: 5 },
  { name: 'Viking', size: 'large', ap: 4, covers: 4 },
  { name: 'Riot', size: 'large', ap: 4, covers: 4 },
];
