import type { Declaration } from '../chat/command.ts';
import type { Dispatcher } from '../chat/dispatch.ts';
import type { Request } from '../chat/request.ts';
import { refused } from '../common/refusal.ts';
import { findCommand, lastWord, readPairs, splitWord, type Commands, type Pair } from './line.ts';

/** As readline takes it: what may stand in place of the end of the line, and that end. */
export type Completion = [candidates: string[], typed: string];

type Caller = Omit<Request, 'command' | 'options'>;

const TABLE_WORDS = ['as ', 'in ', 'wait ', 'press ', 'pick '];

function startingWith(typed: string, candidates: readonly string[]): Completion {
  return [candidates.filter((candidate) => candidate.toLowerCase().startsWith(typed.toLowerCase())), typed];
}

function completeSubcommand(commands: Commands, line: string): Completion {
  const [word, rest] = splitWord(line);
  const group = commands.find(({ name }) => `/${name}` === word.toLowerCase());
  const subcommands = group && 'subcommands' in group ? group.subcommands : [];
  return startingWith(
    rest,
    subcommands.map((subcommand) => `${lastWord(subcommand)} `),
  );
}

async function completeValue(
  dispatcher: Dispatcher,
  caller: Caller,
  command: Declaration,
  pairs: readonly Pair[],
): Promise<Completion> {
  const [name, typed] = pairs.at(-1) ?? ['', ''];
  if (command.options[name]?.type === 'boolean') return startingWith(typed, ['true', 'false']);
  const options = Object.fromEntries(pairs.map(([option, value]) => [option, value.trim()]));
  const values = await dispatcher.suggest({ ...caller, command: command.name, options }, name);
  // Readline swaps what was typed for what the candidates share, so only a lone one may start otherwise.
  return values.length === 1 && !/\s$/.test(typed) ? [[...values], typed] : startingWith(typed, values);
}

export async function complete(dispatcher: Dispatcher, caller: Caller, line: string): Promise<Completion> {
  const { commands } = dispatcher;
  if (!/\s/.test(line))
    return startingWith(line, [...commands.map(({ name }) => `/${name} `), ...TABLE_WORDS]);
  const found = line.startsWith('/') ? findCommand(commands, line) : undefined;
  if (!found || refused(found) || (found[1] === '' && !/\s$/.test(line)))
    return completeSubcommand(commands, line);

  const [command, rest] = found;
  const read = readPairs(command, rest);
  const pairs = refused(read) ? [] : read;
  const last = pairs.at(-1);
  if (last && rest.endsWith(last[1])) {
    const completion = await completeValue(dispatcher, caller, command, pairs);
    if (completion[0].length > 0) return completion;
  }
  const unused = Object.keys(command.options).filter((name) => !pairs.some(([used]) => used === name));
  return startingWith(
    rest.split(/\s/).at(-1) ?? '',
    unused.map((name) => `${name}:`),
  );
}
