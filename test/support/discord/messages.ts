import type { File, Posted } from './exchange.ts';
import type { Call } from './http.ts';
import { messageProblems } from './limits.ts';
import { ApiError, type Json, type State } from './state.ts';
import { snowflake, type Place } from './world.ts';

export const EPHEMERAL = 64;
const LOADING = 128;

type Contents = Pick<Posted, 'content' | 'embeds' | 'components' | 'files'>;

const BLANK: Contents = { content: '', embeds: [], components: [], files: [] };

function filesOf(state: State, place: Place, attachments: Json[], uploaded: Call['files']): File[] {
  const listed = attachments.map(({ id }) => String(id));
  if (String(listed) !== String([...uploaded.keys()]))
    state.forbid(['the attachments do not match the files']);
  const files = attachments.map(({ id, description }) => ({ ...uploaded.get(String(id))!, description }));
  if (files.some(({ data }) => data.length > place.sizeLimit))
    state.forbid(['a file is over the size limit']);
  if (files.length > 0 && !place.attachFiles) throw new ApiError(403, 50013, 'Missing Permissions');
  return files;
}

/** What a message would hold after this request, if Discord would take it. */
function contentsAfter(
  state: State,
  place: Place,
  old: Contents,
  body: Json,
  uploaded: Call['files'],
): Contents {
  const { content = old.content, embeds = old.embeds, components = old.components, attachments } = body;
  const files = attachments || uploaded.size ? filesOf(state, place, attachments ?? [], uploaded) : old.files;
  state.forbid(messageProblems({ ...body, content, embeds, components, attachments: files }));
  for (const { image } of embeds)
    if (
      image?.url.startsWith('attachment://') &&
      !files.some(({ name }) => image.url === `attachment://${name}`)
    )
      state.forbid([`${image.url} is not attached`]);
  return { content, embeds, components, files };
}

/** Posts a message or, with `loading`, the placeholder of a deferral. */
export function create(
  state: State,
  place: Place,
  via: Posted['via'],
  { body, files }: Pick<Call, 'body' | 'files'>,
  loading = false,
): Posted {
  const contents = loading ? BLANK : contentsAfter(state, place, BLANK, body, files);
  const hidden = Boolean(body.flags & EPHEMERAL);
  const pings = (body.allowed_mentions?.users ?? []).filter((id: string) =>
    contents.content.includes(`<@${id}>`),
  );
  const message = {
    id: snowflake(),
    place,
    via,
    private: hidden,
    loading,
    deleted: false,
    edits: 0,
    pings,
    ...contents,
  };
  state.messages.set(message.id, message);
  return message;
}

export function edit(state: State, message: Posted, { body, files }: Call): Posted {
  const contents = contentsAfter(state, message.place, message, body, files);
  return Object.assign(message, contents, { loading: false, edits: message.edits + 1 });
}

export const messageJson = (state: State, message: Posted): Json => ({
  id: message.id,
  channel_id: message.place.id,
  type: 20,
  author: { id: state.applicationId, username: 'Bot', bot: true },
  flags: (message.private ? EPHEMERAL : 0) | (message.loading ? LOADING : 0),
  content: message.content,
  embeds: message.embeds,
  components: message.components,
});
