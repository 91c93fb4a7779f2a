// Interactions as Discord's client would send them. What it would not let a user send is thrown out.

import type { Posted } from './exchange.ts';
import { tokenOf } from './message-routes.ts';
import { messageJson } from './messages.ts';
import type { Json, State } from './state.ts';
import { PLACES, snowflake, type Place, type Upload, type User } from './world.ts';

export type Values = Record<string, string | number | boolean | User | Place | Upload>;

const TYPE = { subcommand: 1, text: 3, integer: 4, boolean: 5, user: 6, channel: 7, file: 11 };
const PERMISSION = { manageServer: 1n << 5n, send: 1n << 11n, embed: 1n << 14n, attach: 1n << 15n };

const userJson = ({ id, name }: User) => ({ id, username: `user${id.slice(-4)}`, global_name: name });

const memberJson = ({ nick, managesServer }: User) => ({
  nick: nick ?? null,
  roles: [],
  permissions: String(PERMISSION.send | (managesServer ? PERMISSION.manageServer : 0n)),
});

export function envelope(state: State, id: string, user: User, place: Place): Json {
  const { context, channelType, hasBot } = PLACES[place.kind];
  const { guildId } = place;
  return {
    id,
    application_id: state.applicationId,
    token: tokenOf(id),
    version: 1,
    locale: 'en-US',
    context,
    channel: { id: place.id, type: channelType, guild_id: guildId ?? undefined },
    channel_id: place.id,
    ...(guildId
      ? { guild_id: guildId, member: { ...memberJson(user), user: userJson(user) } }
      : { user: userJson(user) }),
    app_permissions: String(PERMISSION.embed | (place.attachFiles ? PERMISSION.attach : 0n)),
    attachment_size_limit: place.sizeLimit,
    authorizing_integration_owners: hasBot ? { 0: guildId ?? '0' } : { 1: user.id },
    entitlements: [],
  };
}

function offeredIn(state: State, place: Place, name: string): Json | undefined {
  const { context, hasBot } = PLACES[place.kind];
  const find = (scope: string) => state.commands.get(scope)?.find((command) => command.name === name);
  const global = find('global');
  const reaches =
    (global?.contexts ?? [0, 1]).includes(context) && global?.integration_types.includes(hasBot ? 0 : 1);
  return find(place.guildId ?? '') ?? (reaches ? global : undefined);
}

function fits({ type, choices, min_value, max_value, max_length }: Json, value: any): boolean {
  if (choices) return choices.some((choice: Json) => choice.value === value);
  if (type === TYPE.text)
    return typeof value === 'string' && Array.from(value).length <= (max_length ?? 6000);
  if (type === TYPE.integer) return Number.isInteger(value) && !(value < min_value) && !(value > max_value);
  return typeof value === (type === TYPE.boolean ? 'boolean' : 'object');
}

/** The value as it is sent. What an id stands for goes into `resolved`. */
function resolve(state: State, place: Place, type: number, value: any, resolved: Json): unknown {
  if (typeof value !== 'object') return value;
  const id = value.id ?? snowflake();
  const add = (kind: string, json: Json) => (resolved[kind] = { ...resolved[kind], [id]: json });
  if (type === TYPE.channel) add('channels', { id, type: PLACES[(value as Place).kind].channelType });
  if (type === TYPE.user) add('users', userJson(value));
  if (type === TYPE.user && place.guildId) add('members', memberJson(value));
  if (type === TYPE.file) {
    const {
      name,
      data,
      size = data.length,
      url = `${state.origin}/ephemeral-attachments/${id}`,
    } = value as Upload;
    state.uploads.set(id, data);
    add('attachments', { id, filename: name, size, url, proxy_url: url });
  }
  return id;
}

/** A slash command or, with `focused`, its autocomplete. */
export function slash(state: State, place: Place, line: string, values: Values, focused?: string): Json {
  const [name = '', subcommand] = line.replace(/^\//, '').split(' ');
  const command = offeredIn(state, place, name);
  const leaf = subcommand ? command?.options?.find((option: Json) => option.name === subcommand) : command;
  const declared: Json[] = leaf?.options ?? [];
  if (!leaf || declared[0]?.type === TYPE.subcommand)
    throw new Error(`${line} is not offered in a ${place.kind}`);
  const missing = declared.find((option) => option.required && !(option.name in values));
  if (missing && !focused) throw new Error(`${line} requires ${missing.name}`);
  const resolved: Json = {};
  const given = Object.entries(values).map(([key, typed]) => {
    const option = declared.find((candidate) => candidate.name === key);
    if (!option) throw new Error(`${line} has no option ${key}`);
    const { type } = option;
    if (key === focused && option.autocomplete) return { name: key, type, value: typed, focused: true };
    const value = type === TYPE.text && typeof typed === 'number' ? String(typed) : typed;
    if (key === focused || !fits(option, value))
      throw new Error(`${line} ${key} cannot take ${JSON.stringify(value)}`);
    return { name: key, type, value: resolve(state, place, type, value, resolved) };
  });
  const options = subcommand ? [{ name: subcommand, type: TYPE.subcommand, options: given }] : given;
  const data = { id: command!.id, name, type: 1, options: options.length > 0 ? options : undefined };
  return focused ? { type: 4, data } : { type: 2, data: { ...data, resolved } };
}

function labeled<T extends Json>(candidates: readonly T[], label: string | RegExp, key = 'label'): T {
  const matches = (text = '') => (typeof label === 'string' ? text.startsWith(label) : label.test(text));
  const found = candidates.find((one) => one[key] === label) ?? candidates.find((one) => matches(one[key]));
  if (!found) throw new Error(`No “${label}” among: ${candidates.map((one) => one[key]).join(', ')}`);
  return found;
}

const partsOf = (message: Posted) => message.components.flatMap((row) => row.components);

export function button(state: State, message: Posted, label: string | RegExp): Json {
  const buttons = partsOf(message).filter((part) => part.type === 2);
  const data = { component_type: 2, custom_id: labeled(buttons, label).custom_id };
  return { type: 3, message: messageJson(state, message), data };
}

export function menu(
  state: State,
  message: Posted,
  labels: readonly (string | RegExp)[],
  placeholder: string | RegExp,
): Json {
  const menus = partsOf(message).filter((part) => part.type === 3);
  const { custom_id, options, min_values, max_values } = labeled(menus, placeholder, 'placeholder');
  if (labels.length < min_values || labels.length > max_values)
    throw new Error(`The menu takes ${min_values} to ${max_values} items`);
  const values = labels.map((label) => labeled(options, label).value);
  return { type: 3, message: messageJson(state, message), data: { component_type: 3, custom_id, values } };
}
