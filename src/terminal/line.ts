// A command line as Discord shows it: /name [subcommand] option:value option:value

import { closest, distance } from 'fastest-levenshtein';
import type { Declaration, Group } from '../chat/command.ts';
import { refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { clip, series, tidy } from '../common/text.ts';

export type Commands = readonly (Declaration | Group)[];

/** An option's name in lower case, and its value as typed. */
export type Pair = readonly [name: string, value: string];

const FIRST_WORD = /^\s*(\S*)\s*(.*)$/s;
// A slash after the colon makes it an address or a Windows path.
const SLIP = /(?<=^|[\s,;])(\p{L}[\p{L}\d_-]*):(?![\\/])/u;
const OPTION_NAME = /(?<=^|[\s,;])([a-z][\w-]*) ?:/gi;
const QUOTED = /^\s*(?:"((?:\\"|[^"])*)"|[“”„]([^“”"]*)[“”"])(?=\s*$|\s+[\p{L}\d_-]+ ?:)/u;
const UNCLOSED = /^\s*["“”„][^"“”]*$/;

export const quote = (typed: string): string => `“${clip(tidy(typed), 60)}”`;

export function splitWord(text: string): [word: string, rest: string] {
  const [, word = '', rest = ''] = FIRST_WORD.exec(text) ?? [];
  return [word, rest];
}

/** `start` of `encounter start`. */
export const lastWord = ({ name }: { name: string }): string => name.slice(name.lastIndexOf(' ') + 1);

function advise(typed: string, names: readonly string[], shown = (name: string): string => name): string {
  if (names.length === 0) return 'It has none.';
  const nearest = closest(typed, names);
  if (typed.length > 2 && distance(typed, nearest) <= 2) return `Did you mean ${shown(nearest)}?`;
  return `Use ${series(names.map(shown), 'or', 25)}.`;
}

/** The command that the line starts with, and the text that follows it. */
export function findCommand(commands: Commands, line: string): Result<[Declaration, rest: string]> {
  const [word, rest] = splitWord(line.slice(1));
  const name = word.toLowerCase();
  const command = commands.find((candidate) => candidate.name === name);
  if (!command) {
    const names = commands.map((candidate) => candidate.name);
    return refuse(`There is no command ${quote(`/${word}`)}. ${advise(name, names, (each) => `/${each}`)}`);
  }
  if (!('subcommands' in command)) return [command, rest];
  const [second, options] = splitWord(rest);
  const subcommand = command.subcommands.find((candidate) => lastWord(candidate) === second.toLowerCase());
  if (subcommand) return [subcommand, options];
  return refuse(`After /${name} comes ${series(command.subcommands.map(lastWord), 'or', 25)}.`);
}

function nextOption({ options }: Declaration, text: string): RegExpExecArray | undefined {
  return text.matchAll(OPTION_NAME).find(([, name = '']) => Object.hasOwn(options, name.toLowerCase()));
}

function slipIn({ name, options }: Declaration, unquoted: string): Refusal | undefined {
  const word = SLIP.exec(unquoted)?.[1];
  if (word === undefined) return undefined;
  const advice = advise(word.toLowerCase(), Object.keys(options));
  return refuse(`/${name} has no option ${quote(word)}. ${advice} Put text with a colon in double quotes.`);
}

/** The value that the text starts with, and the text from the next option on. */
function readValue(command: Declaration, text: string): Result<[value: string, rest: string]> {
  const quoted = QUOTED.exec(text);
  if (quoted) return [quoted[2] ?? quoted[1]?.replaceAll('\\"', '"') ?? '', text.slice(quoted[0].length)];
  if (UNCLOSED.test(text)) return refuse(`Close the double quotes in ${quote(text)}.`);
  const end = nextOption(command, text)?.index ?? text.length;
  const value = text.slice(0, end);
  return slipIn(command, value) ?? [value.trimStart(), text.slice(end)];
}

function nameless({ name, options, examples }: Declaration, text: string): Refusal {
  if (Object.keys(options).length === 0) return refuse(`/${name} takes no options.`, `/${name}`);
  return refuse(`Put an option’s name and a colon before ${quote(text)}.`, ...examples.slice(0, 1));
}

/** An unquoted value keeps the spaces that end it, which matter to completion. */
export function readPairs(command: Declaration, text: string): Result<Pair[]> {
  const pairs = new Map<string, string>();
  for (let rest = text.trimStart(); rest !== '';) {
    const option = nextOption(command, rest);
    if (option?.index !== 0) {
      const stray = rest.slice(0, option?.index);
      return slipIn(command, stray) ?? nameless(command, stray);
    }
    const name = option[1]?.toLowerCase() ?? '';
    if (pairs.has(name)) return refuse(`The option ${name} is given twice. Keep one.`);
    const read = readValue(command, rest.slice(option[0].length));
    if (refused(read)) return read;
    pairs.set(name, read[0]);
    rest = read[1].trimStart();
  }
  return [...pairs];
}
