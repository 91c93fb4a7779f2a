// Writes docs/commands.md from the declarations: node scripts/command-reference.ts
import { writeFileSync } from 'node:fs';
import { COMMANDS } from '../commands/index.ts';
import { runnable, type Declaration } from '../src/chat/command.ts';
import type { Option } from '../src/chat/options.ts';

export const REFERENCE = new URL('../docs/commands.md', import.meta.url);

function takes({ type, choices, list, min, max }: Option): string {
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ');
  if (type === 'integer') return max === undefined ? 'number' : `${min} to ${max}`;
  return list ? 'list' : type === 'boolean' ? 'true or false' : type;
}

function section({ name, description, options, examples }: Declaration): string {
  const rows = Object.entries(options).map(
    ([key, option]) =>
      `| \`${key}\`${option.required ? ' (required)' : ''} | ${takes(option)} | ${option.description} |`,
  );
  const table =
    rows.length === 0 ? [] : [['| Option | Takes | Meaning |', '|---|---|---|', ...rows].join('\n')];
  return [`## /${name}`, `${description}.`, ...table, ['```', ...examples, '```'].join('\n')].join('\n\n');
}

export function commandReference(): string {
  const commands = runnable<Declaration>(COMMANDS);
  const index = commands.map(({ name }) => `[/${name}](#${name.replace(' ', '-')})`).join(' · ');
  const intro =
    'Made from the declarations by `node scripts/command-reference.ts`. [Playing](playing.md) explains lists, names and limits.';
  return `${['# Commands', intro, index, ...commands.map(section)].join('\n\n')}\n`;
}

if (import.meta.main) writeFileSync(REFERENCE, commandReference());
