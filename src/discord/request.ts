import {
  ApplicationCommandOptionType as OptionType,
  InteractionType,
  PermissionFlagsBits,
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteractionDataResolved,
  type APIMessageComponentInteraction,
  type APIUser,
} from 'discord.js';
import { decodePress } from '../chat/press.ts';
import type { OptionValue, Request, User } from '../chat/request.ts';
import { toUpload } from './upload.ts';

type Typed = APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;

/** The kinds that our commands and messages can cause. */
export type Interaction = Typed | APIMessageComponentInteraction;

interface SentOption {
  readonly name: string;
  readonly type: OptionType;
  readonly value?: string | number | boolean;
  readonly focused?: boolean;
  readonly options?: readonly SentOption[];
}

/** Administrator stands for every permission. */
export const permits = (permissions: string, wanted: bigint): boolean =>
  (BigInt(permissions) & (wanted | PermissionFlagsBits.Administrator)) !== 0n;

export const channelOf = (interaction: Interaction): string =>
  interaction.channel?.id ?? interaction.channel_id ?? '';

const toUser = (user: APIUser, nick?: string | null): User => ({
  id: user.id,
  name: nick ?? user.global_name ?? user.username,
});

function invocation({ data }: Typed): { command: string; sent: readonly SentOption[] } {
  const sent: readonly SentOption[] = data.options ?? [];
  const [first] = sent;
  if (first?.type !== OptionType.Subcommand) return { command: data.name, sent };
  return { command: `${data.name} ${first.name}`, sent: first.options ?? [] };
}

/** Undefined for a user or a file during autocomplete, when Discord sends nothing but its id. */
function valueOf(
  { type, value }: SentOption,
  resolved: APIInteractionDataResolved | undefined,
  origins: readonly string[],
): OptionValue | undefined {
  if (type === OptionType.User) {
    const user = resolved?.users?.[String(value)];
    return user && toUser(user, resolved?.members?.[user.id]?.nick);
  }
  if (type !== OptionType.Attachment) return value;
  const attachment = resolved?.attachments?.[String(value)];
  return attachment && toUpload(attachment, origins);
}

function asked(
  interaction: Interaction,
  origins: readonly string[],
): Pick<Request, 'command' | 'options' | 'stamp'> {
  if (interaction.type === InteractionType.MessageComponent) {
    const { data } = interaction;
    return decodePress(data.custom_id, 'values' in data ? data.values : []);
  }
  const { command, sent } = invocation(interaction);
  const options: Record<string, OptionValue> = {};
  for (const option of sent) {
    const value = valueOf(option, interaction.data.resolved, origins);
    if (value !== undefined) options[option.name] = value;
  }
  return { command, options };
}

export function toRequest(interaction: Interaction, uploadOrigins: readonly string[]): Request {
  const { member } = interaction;
  return {
    id: interaction.id,
    user: toUser(member?.user ?? interaction.user!, member?.nick),
    managesServer: member ? permits(member.permissions, PermissionFlagsBits.ManageGuild) : false,
    channelId: channelOf(interaction),
    guildId: interaction.guild_id ?? null,
    now: Date.now(),
    ...asked(interaction, uploadOrigins),
  };
}

export const focusedOption = (interaction: APIApplicationCommandAutocompleteInteraction): string =>
  invocation(interaction).sent.find((option) => option.focused)?.name ?? '';
