import { isDeepStrictEqual } from 'node:util';
import type { REST } from '@discordjs/rest';
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  InteractionContextType as Context,
  Routes,
} from 'discord.js';
import type { Declaration, Group } from '../chat/command.ts';
import type { Option, Options } from '../chat/options.ts';
import { retrying } from './api.ts';

/** A command, subcommand or option, with every field that we register. */
export interface CommandJson {
  readonly type: number;
  readonly name: string;
  readonly description: string;
  readonly options?: readonly CommandJson[];
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly { readonly name: string; readonly value: string | number }[];
  readonly min_value?: number;
  readonly max_value?: number;
  readonly max_length?: number;
  readonly integration_types?: readonly number[];
  readonly contexts?: readonly number[] | null;
}

const OPTION_TYPES = {
  text: OptionType.String,
  integer: OptionType.Integer,
  boolean: OptionType.Boolean,
  user: OptionType.User,
  channel: OptionType.Channel,
  file: OptionType.Attachment,
} satisfies Record<Option['type'], OptionType>;

const optionJson = (name: string, option: Option): CommandJson => ({
  type: OPTION_TYPES[option.type],
  name,
  description: option.description,
  required: option.required,
  autocomplete: option.suggest && !option.choices ? true : undefined,
  choices: option.choices?.map((choice) => ({
    name: choice,
    value: option.type === 'integer' ? Number(choice) : choice,
  })),
  min_value: option.min,
  max_value: option.max,
  max_length: option.maxLength,
});

const optionsJson = (options: Options): CommandJson[] =>
  Object.entries(options)
    .map(([name, option]) => optionJson(name, option))
    .sort((a, b) => Number(!a.required) - Number(!b.required));

const subcommandJson = ({ name, description, options }: Declaration): CommandJson => ({
  type: OptionType.Subcommand,
  name: name.slice(name.indexOf(' ') + 1),
  description,
  options: optionsJson(options),
});

function reach(installs: readonly Install[]): Pick<CommandJson, 'integration_types' | 'contexts'> {
  const elsewhere = installs.includes(Install.UserInstall) ? [Context.PrivateChannel] : [];
  return { integration_types: installs, contexts: [Context.Guild, Context.BotDM, ...elsewhere] };
}

/** The body of a bulk overwrite. Global commands take `installs`: the ways the application can be installed. */
export function commandsJson(
  commands: readonly (Declaration | Group)[],
  installs?: readonly Install[],
): CommandJson[] {
  return commands.map((command) => ({
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    description: command.description,
    options:
      'subcommands' in command ? command.subcommands.map(subcommandJson) : optionsJson(command.options),
    ...(installs && reach(installs)),
  }));
}

/** Discord echoes a command with fields added, and with those at their default left out. */
const essence = (json: CommandJson): unknown[] => [
  [json.type, json.name, json.description, json.required ?? false, json.autocomplete ?? false],
  [json.min_value ?? null, json.max_value ?? null, json.max_length ?? null],
  (json.choices ?? []).map(({ name, value }) => [name, value]),
  (json.options ?? []).map(essence),
];

function isRegistered(wanted: CommandJson, registered: readonly CommandJson[]): boolean {
  const found = registered.find(({ name, type }) => name === wanted.name && type === wanted.type);
  const sameSet = (key: 'integration_types' | 'contexts'): boolean =>
    !wanted[key] || isDeepStrictEqual(new Set(wanted[key]), new Set(found?.[key]));
  if (!found || !sameSet('integration_types') || !sameSet('contexts')) return false;
  return isDeepStrictEqual(essence(wanted), essence(found));
}

/** Overwrites the commands of one server, or the global ones, unless they are up to date. True if it did. */
export async function register(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  body: readonly CommandJson[],
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const registered = await retrying<CommandJson[]>(() => rest.get(route));
  if (registered.length === body.length && body.every((json) => isRegistered(json, registered))) return false;
  await retrying(() => rest.put(route, { body }));
  return true;
}
