// What must be true of a stored encounter, wherever its process was cut off.

import assert from 'node:assert/strict';
import type { Entry } from '../../src/encounter/action.ts';
import { BLANK_STATE } from '../../src/encounter/state.ts';
import type { Saved } from './stage.ts';

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value ?? null));

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

/** Each change must find the value that it says it replaced. */
function replayed(entries: readonly Entry[]) {
  const state = asJson(BLANK_STATE);
  for (const { number, body } of entries)
    for (const { path, before, after } of body.changes) {
      const parent = path.slice(0, -1).reduce((tree, key) => tree[key], state);
      const key = path.at(-1)!;
      assert.deepEqual(asJson(parent[key]), asJson(before), `#${number} changes ${path.join('.')}`);
      parent[key] = structuredClone(after);
    }
  return asJson(state);
}

function roundsFired({ number, action, body: { event } }: Entry, id: string): number {
  if (event.kind !== 'attack' || event.attack.rules !== 'd100') return 0;
  return number === action && event.attack.shooter.id === id ? event.attack.fired : 0;
}

function damageTaken({ body: { event } }: Entry, id: string): number {
  if (event.kind !== 'attack') return 0;
  const { attack } = event;
  if (attack.rules === 'd20') {
    const { outcome, victim, damage } = attack.shot;
    return victim.id === id && (outcome === 'hit' || outcome === 'stray') ? (damage?.total ?? 0) : 0;
  }
  const hits = attack.shots.flatMap((shot) => [...shot.hits, ...shot.collateral]);
  return sum(hits.filter(({ victim }) => victim.id === id).map(({ damage }) => damage ?? 0));
}

const heals = ({ body: { event, changes } }: Entry, id: string): boolean =>
  event.kind === 'notice' && changes.some(({ path }) => path[1] === id && path[2] === 'wounds');

/** For a fight without reloads or undoing, in which all healing is complete. */
export function audit({ state, length, entries }: Saved): void {
  assert.deepEqual(
    entries.map(({ number }) => number),
    Array.from({ length }, (_, index) => index + 1),
    'the log has no gap and no tail',
  );
  assert.equal(new Set(entries.map((one) => one.interactionId)).size, length, 'nothing is counted twice');
  assert.deepEqual(asJson(state), replayed(entries), 'the state is its log replayed');
  for (const { id, name, weapons, wounds } of Object.values(state.combatants)) {
    const spent = sum(Object.values(weapons).map((held) => held.spent));
    assert.equal(spent, sum(entries.map((entry) => roundsFired(entry, id))), `${name}’s ammunition`);
    const sinceHealed = entries.slice(entries.findLastIndex((entry) => heals(entry, id)) + 1);
    const damage = sum(sinceHealed.map((entry) => damageTaken(entry, id)));
    assert.equal(sum(Object.values(wounds)), damage, `${name}’s wounds`);
  }
}
