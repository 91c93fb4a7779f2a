import type { Change } from './changes.ts';
import type { Saved } from './journal.ts';
import { BLANK_STATE, type Charter, type Encounter, type State } from './state.ts';

// An encounter is stored in parts, so that an action writes only those it changed:
// `charter`, `settings`, `turn`, and one such as `combatants/3` for each item of a collection.

const COLLECTIONS = ['combatants', 'arsenal', 'attacks'] as const;

const isCollection = (name: string): name is (typeof COLLECTIONS)[number] =>
  COLLECTIONS.some((one) => one === name);

export function partsChanged(state: State, changes: readonly Change[]): Map<string, unknown> {
  const parts = new Map<string, unknown>();
  for (const { path } of changes) {
    const [name = '', key = ''] = path;
    if (isCollection(name)) parts.set(`${name}/${key}`, state[name][key]);
    else parts.set(name, state[name as keyof State]);
  }
  return parts;
}

export function assemble({ parts, ...saved }: Saved): Encounter {
  const state: Record<string, unknown> = { ...BLANK_STATE };
  const collections = { combatants: {}, arsenal: {}, attacks: {} };
  for (const [path, part] of parts) {
    const [name = ''] = path.split('/', 1);
    if (isCollection(name)) Object.assign(collections[name], { [path.slice(name.length + 1)]: part });
    else state[name] = part;
  }
  const { charter, ...rest } = state;
  return { ...saved, charter: charter as Charter, state: { ...BLANK_STATE, ...rest, ...collections } };
}
