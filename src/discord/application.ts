import { ApplicationIntegrationType as Install, PermissionFlagsBits, type APIApplication } from 'discord.js';

/** The ways in which the application's owner lets it be installed. */
export function installsOf({ integration_types_config: config }: APIApplication): Install[] {
  const allowed = [Install.GuildInstall, Install.UserInstall].filter((install) => config?.[install]);
  return allowed.length > 0 ? allowed : [Install.GuildInstall];
}

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;

/** Enough to attach a map, and to post a result whose interaction has expired. */
const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;

const AUTHORIZE = 'https://discord.com/oauth2/authorize';

export const inviteUrl = ({ id }: APIApplication): string =>
  `${AUTHORIZE}?client_id=${id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

export const userInstallUrl = ({ id }: APIApplication): string =>
  `${AUTHORIZE}?client_id=${id}&scope=applications.commands&integration_type=${Install.UserInstall}`;
