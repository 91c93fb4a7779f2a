import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RULES, runs, steps } from './steps.ts';
import { OPENING, openWorld } from './world.ts';

const FINAL = ['encounter end', 'encounter delete', 'encounter gm'];

const valuesOf = (record): any[] => Object.values(record);

function forAnyFight(rules, check, except: string[] = []) {
  const property = fc.asyncProperty(fc.nat(), steps(rules, { spite: 1, except }), async (seed, run) => {
    await using world = await openWorld(seed);
    await world.muster(rules);
    await check(world, run);
  });
  return fc.assert(property, runs(rules === 'd100' ? 25 : 8));
}

async function canUndo(world) {
  const { id, length } = await world.inMemory();
  const entries = await world.store.entries(id, OPENING + 1, length);
  return entries.some(({ undone, body }) => !undone && body.undoes === undefined);
}

function faultsIn({ combatants, attacks, turn }) {
  const weapons = valuesOf(combatants).flatMap((one) => valuesOf(one.weapons));
  const debts = valuesOf(attacks).flatMap(({ waiting }) => waiting);
  return [
    ...weapons.filter(({ spent, weapon }) => spent < 0 || spent > (weapon.load ? (weapon.capacity ?? 1) : 0)),
    ...weapons.filter(({ spent, reloading }) => reloading < 0 || (spent === 0 && reloading > 0)),
    ...debts.filter(({ who }) => !combatants[who.id]),
    ...(turn && !combatants[turn.up] ? [turn] : []),
  ];
}

describe.each(RULES)('under %s', (rules) => {
  test('the state stays sound, a refusal changes none of it, and the disk has all of it', () =>
    forAnyFight(rules, async (world, run) => {
      for (const step of run) {
        const before = structuredClone(await world.inMemory());
        const { ok } = await world.run(step);
        const after = await world.inMemory();
        expect(after).toEqual(ok ? after : before);
        expect(after ? faultsIn(after.state) : []).toEqual([]);
        expect(await world.onDisk()).toEqual(after);
      }
    }));

  test('undoing everything restores the start', () =>
    forAnyFight(
      rules,
      async (world, run) => {
        const start = structuredClone((await world.inMemory()).state);
        for (const step of run) if (step.command !== 'undo' || (await canUndo(world))) await world.run(step);
        while (await canUndo(world)) {
          expect(await world.run({ command: 'undo' })).toMatchObject({ ok: true });
          expect(faultsIn((await world.inMemory()).state)).toEqual([]);
        }
        expect((await world.onDisk()).state).toEqual(start);
      },
      FINAL,
    ));

  test('an undo straight after an action restores what was before it', () =>
    forAnyFight(
      rules,
      async (world, run) => {
        for (const step of run) {
          const before = await world.inMemory();
          const action = world.resolve(step);
          await world.run(action);
          const [entry] = await world.store.entries(before.id, before.length + 1, before.length + 1);
          if (!entry || entry.action !== entry.number || entry.body.undoes) continue;
          // Finishing a spray that waited only for someone removed is a step of that spray.
          if ((await world.inMemory()).length > entry.number) continue;
          await world.run({ command: 'undo' });
          expect((await world.inMemory()).state).toEqual(before.state);
          await world.run(action);
        }
      },
      FINAL,
    ));
});
