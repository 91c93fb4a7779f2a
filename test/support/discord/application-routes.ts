import type { Call, Route } from './http.ts';
import { commandProblems } from './limits.ts';
import { ApiError, type Json, type State } from './state.ts';
import { snowflake } from './world.ts';

/** Discord leaves out whatever is false or empty. */
function echoed({ options, ...fields }: Json): Json {
  const kept = Object.entries(fields).filter(([, value]) => value !== false);
  return { ...Object.fromEntries(kept), ...(options?.length && { options: options.map(echoed) }) };
}

function reachProblems(
  { integration_types: installs, contexts }: Json,
  state: State,
  guildId?: string,
): string[] {
  if (guildId) return installs || contexts ? ['a server’s command has installs or contexts'] : [];
  const forUsers = installs?.includes(1) || contexts?.includes(2);
  return forUsers && !state.settings.userInstall ? ['the application does not allow user installs'] : [];
}

function overwrite(state: State, { params: [guildId], body }: Call): Json[] {
  const commands = body as Json[];
  state.forbid([
    ...commandProblems(commands),
    ...commands.flatMap((json) => reachProblems(json, state, guildId)),
  ]);
  const stored = commands.map((command) => ({
    id: snowflake(),
    application_id: state.applicationId,
    version: snowflake(),
    default_member_permissions: null,
    type: 1,
    nsfw: false,
    ...(guildId ? { guild_id: guildId } : { dm_permission: true, contexts: null, integration_types: [0] }),
    ...echoed(command),
  }));
  state.commands.set(guildId ?? 'global', stored);
  return stored;
}

const COMMANDS = String.raw`/api/v10/applications/\d+(?:/guilds/(\d+))?/commands$`;

export const applicationRoutes: Route[] = [
  {
    name: 'gateway',
    pattern: /^GET \/api\/v10\/gateway\/bot$/,
    signed: true,
    answer: ({ gatewayUrl, settings: { shards, logins, loginsResetAfter } }) => ({
      url: gatewayUrl,
      shards,
      session_start_limit: {
        total: 1000,
        remaining: logins,
        reset_after: loginsResetAfter,
        max_concurrency: 16,
      },
    }),
  },
  {
    name: 'application',
    pattern: /^GET \/api\/v10\/applications\/@me$/,
    signed: true,
    answer: ({ applicationId, settings }) => ({
      id: applicationId,
      name: 'Bot',
      interactions_endpoint_url: settings.endpointUrl,
      integration_types_config: settings.userInstall ? { 0: {}, 1: {} } : { 0: {} },
    }),
  },
  {
    name: 'commands',
    pattern: new RegExp(`^GET ${COMMANDS}`),
    signed: true,
    answer: (state, { params: [guildId] }) => state.commands.get(guildId ?? 'global') ?? [],
  },
  { name: 'register', pattern: new RegExp(`^PUT ${COMMANDS}`), signed: true, answer: overwrite },
  {
    name: 'download',
    pattern: /^GET \/ephemeral-attachments\/(\d+)$/,
    answer(state, { params: [id] }) {
      if (!state.uploads.has(id!)) throw new ApiError(404, 0, 'This content is no longer available.');
      return state.uploads.get(id!);
    },
  },
];
