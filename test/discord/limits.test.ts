import { expect, test } from 'vitest';
import { commandProblems, messageProblems } from '../support/discord/limits.ts';

const x = (length: number) => 'x'.repeat(length);
const many = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));
const button = (id: unknown) => ({ type: 2, style: 1, label: 'Go', custom_id: String(id) });
const row = (...components: object[]) => ({ type: 1, components });
const item = (index: number) => ({ label: 'Item', name: 'Item', value: String(index) });
const option = (name: string, rest = {}) => ({ type: 3, name, description: 'd', ...rest });

test.each<[string, number, (size: number) => object]>([
  ['content', 2000, (n) => ({ content: x(n) })],
  ['a title', 256, (n) => ({ embeds: [{ title: x(n) }] })],
  ['a description', 4096, (n) => ({ embeds: [{ description: x(n) }] })],
  ['a field', 1024, (n) => ({ embeds: [{ fields: [{ name: 'n', value: x(n) }] }] })],
  ['fields', 25, (n) => ({ embeds: [{ fields: many(n, () => ({ name: 'n', value: 'v' })) }] })],
  ['embeds', 10, (n) => ({ embeds: many(n, () => ({ title: 't' })) })],
  ['all embeds', 6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
  ['rows', 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ['buttons', 5, (n) => ({ components: [row(...many(n, button))] })],
  ['uses of a custom_id', 1, (n) => ({ components: many(n, () => row(button('same'))) })],
  ['a custom_id', 100, (n) => ({ components: [row(button(x(n)))] })],
  ['menu items', 25, (n) => ({ components: [row({ type: 3, custom_id: 'm', options: many(n, item) })] })],
])('a message’s limit on %s is %i', (_, limit, make) => {
  const problems = (size: number) => messageProblems({ ...make(size), allowed_mentions: { parse: [] } });
  expect([problems(limit).length, problems(limit + 1).length]).toEqual([0, 1]);
});

test.each<[string, number, (size: number) => object]>([
  ['its name', 32, (n) => ({ name: x(n) })],
  ['its description', 100, (n) => ({ description: x(n) })],
  ['options', 25, (n) => ({ options: many(n, (index) => option(`o${index}`)) })],
  ['choices', 25, (n) => ({ options: [option('o', { choices: many(n, item) })] })],
  [
    'required options after an optional one',
    0,
    (n) => ({ options: [option('a'), ...many(n, () => option('b', { required: true }))] }),
  ],
  [
    'choices beside autocomplete',
    0,
    (n) => ({ options: [option('o', { autocomplete: true, choices: many(n, item) })] }),
  ],
  [
    'options of 2,002 characters',
    3,
    (n) => ({
      options: many(n, (index) =>
        option(`${index}`, { choices: many(10, () => ({ name: x(100), value: x(100) })) }),
      ),
    }),
  ],
])('a command’s limit on %s is %i', (_, limit, make) => {
  const problems = (size: number) => commandProblems([{ name: 'c', description: 'd', ...make(size) }]);
  expect([problems(limit).length, problems(limit + 1).length]).toEqual([0, 1]);
});
