import { createDispatcher } from '../../src/chat/dispatch.ts';
import { encodePress } from '../../src/chat/press.ts';

export const reply = (message, more = {}) => ({
  ok: true,
  private: false,
  message: { ...message, allowed_mentions: { parse: [] } },
  ...more,
});

export const row = (...components) => ({ type: 1, components });

export const button = (label, target = label) => ({
  type: 2,
  style: 1,
  label,
  custom_id: encodePress({ command: 'shoot', stamp: '7', options: { target } }),
});

export const menu = (placeholder, labels, most = 2) => ({
  type: 3,
  placeholder,
  custom_id: encodePress({ command: 'shoot', stamp: '7', options: { target: placeholder }, fills: 'near' }),
  options: labels.map((label) => ({ label, value: label.toLowerCase() })),
  min_values: 1,
  max_values: most,
});

const option = (type, more = {}) => ({ type, description: 'Something', ...more });
const names = () => ['Bran', 'Cora', 'Goblin', 'Orc 1', 'Orc 2'];

/** Answers with what it was given. */
const echo = (name, options) => ({
  name,
  description: name,
  options,
  examples: [`/${name} target:Goblin`],
  run: (input, request) => reply({ content: name }, { data: { input, request } }),
});

export function smallDispatcher(replies) {
  const shoot = echo('shoot', {
    target: option('text', { required: true, suggest: names }),
    near: option('text', { list: true, suggest: names }),
    skill: option('integer'),
    aim: option('boolean'),
    note: option('text'),
    'damage-modifier': option('text'),
  });
  const subcommands = [
    echo('encounter start', { from: option('channel') }),
    echo('encounter gm', { user: option('user') }),
    echo('encounter import', { file: option('file') }),
  ];
  const card = { ...echo('card', {}), run: () => replies.shift() };
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  return createDispatcher(
    [shoot, { name: 'encounter', description: 'Fights', subcommands }, card],
    {},
    logger,
  );
}
