import { fold } from '../common/text.ts';
import type { Person, Scene } from '../encounter/action.ts';

/** Discord turns down a whole message that would ping any other kind of id. */
export const isDiscordId = (id: string): boolean => /^[1-9]\d{16,18}$/.test(id) && BigInt(id) < 2n ** 63n;

export const peopleIn = ({ encounter }: Scene): Person[] =>
  encounter.participants.flatMap(({ userId, name }) =>
    userId === null ? [] : { id: userId, name: name ?? '' },
  );

/** By id, by mention, or by the name of just one of those who have taken part. */
export function findPlayer(scene: Scene, text: string): Person | undefined {
  const id = /^<@!?(.+)>$/.exec(text)?.[1] ?? text.replace(/^[@']/, '');
  const people = peopleIn(scene);
  const known = people.find((person) => person.id === id);
  if (known || isDiscordId(id)) return known ?? { id, name: '' };
  const [only, namesake] = people.filter(({ name }) => name !== '' && fold(name) === fold(id));
  return namesake ? undefined : only;
}
