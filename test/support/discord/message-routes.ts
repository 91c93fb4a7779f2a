import type { Exchange, Posted } from './exchange.ts';
import type { Call, Route } from './http.ts';
import { choiceProblems } from './limits.ts';
import { create, edit, EPHEMERAL, messageJson } from './messages.ts';
import { ApiError, type Json, type State } from './state.ts';
import { PLACES } from './world.ts';

const CALLBACK = { message: 4, deferral: 5, choices: 8 };
const AUTOCOMPLETE = 4;

function callback(state: State, { params: [id, token], query, body, files }: Call): Json | undefined {
  const exchange = state.exchanges.get(token!);
  if (exchange?.acknowledged) throw new ApiError(400, 40060, 'Interaction has already been acknowledged.');
  if (!exchange || exchange.id !== id || Date.now() > exchange.deadline)
    throw new ApiError(404, 10062, 'Unknown interaction');
  const { type, data = {} } = body;
  const fitting =
    exchange.payload.type === AUTOCOMPLETE ? [CALLBACK.choices] : [CALLBACK.message, CALLBACK.deferral];
  if (!fitting.includes(type)) state.forbid([`callback ${type} does not fit the interaction`]);
  if (type === CALLBACK.deferral && data.flags & ~EPHEMERAL) state.forbid(['a deferral has other flags']);
  if (type === CALLBACK.choices) {
    state.forbid(choiceProblems(data.choices));
    exchange.choices = data.choices.map((choice: Json) => choice.value);
  } else {
    exchange.original = create(
      state,
      exchange.place,
      'callback',
      { body: data, files },
      type === CALLBACK.deferral,
    );
    exchange.history.push(exchange.original);
  }
  exchange.acknowledged = true;
  exchange.changed();
  if (!query.includes('with_response=true')) return undefined;
  const message = type === CALLBACK.message ? messageJson(state, exchange.original!) : undefined;
  return { interaction: { id, type: exchange.payload.type }, resource: { type, message } };
}

/** A route that an acknowledged interaction's token opens. */
const onWebhook =
  (act: (state: State, exchange: Exchange, call: Call) => Posted): Route['answer'] =>
  (state, call) => {
    const exchange = state.exchanges.get(call.params[0]!);
    if (!exchange?.acknowledged) throw new ApiError(404, 10015, 'Unknown Webhook');
    const message = act(state, exchange, call);
    exchange.changed();
    return message.deleted ? undefined : messageJson(state, message);
  };

function existing(message: Posted | undefined): Posted {
  if (!message || message.deleted) throw new ApiError(404, 10008, 'Unknown Message');
  return message;
}

const named = (exchange: Exchange, { params: [, id] }: Call) =>
  existing(id === '@original' ? exchange.original : exchange.history.find((message) => message.id === id));

function followUp(state: State, exchange: Exchange, call: Call): Posted {
  // The first follow-up to a deferral fills in the placeholder, whatever its own flags say.
  if (exchange.original?.loading) return edit(state, existing(exchange.original), call);
  const earlier = exchange.history.filter(({ via }) => via === 'followUp').length;
  if (earlier >= 5 && !PLACES[exchange.place.kind].hasBot)
    throw new ApiError(400, 40094, 'Too many follow-ups');
  const message = create(state, exchange.place, 'followUp', call);
  exchange.history.push(message);
  return message;
}

function postToChannel(state: State, call: Call): Json {
  const place = state.places.get(call.params[0]!);
  if (!place || !PLACES[place.kind].hasBot) throw new ApiError(403, 50001, 'Missing Access');
  const { nonce, enforce_nonce, flags } = call.body;
  if (flags & EPHEMERAL) state.forbid(['a private message was posted to a channel']);
  const earlier = enforce_nonce && state.nonces.get(nonce);
  if (earlier) return messageJson(state, earlier);
  const message = create(state, place, 'channel', call);
  state.nonces.set(nonce, message);
  // Discord ties such a message to no interaction; tests go by the id at the start of its nonce.
  const exchange = state.exchanges.get(tokenOf(String(nonce).split('-')[0]!));
  exchange?.history.push(message);
  exchange?.changed();
  return messageJson(state, message);
}

function editInChannel(state: State, call: Call): Json {
  const message = edit(state, existing(state.messages.get(call.params[0]!)), call);
  for (const exchange of state.exchanges.values()) if (exchange.history.includes(message)) exchange.changed();
  return messageJson(state, message);
}

export const tokenOf = (interactionId: string): string => `interaction-token-${interactionId}`;

const WEBHOOK = String.raw`/api/v10/webhooks/\d+/([^/]+)`;
const onMessage = (method: string) => new RegExp(`^${method} ${WEBHOOK}/messages/([^/]+)$`);

export const messageRoutes: Route[] = [
  {
    name: 'callback',
    pattern: /^POST \/api\/v10\/interactions\/(\d+)\/([^/]+)\/callback$/,
    answer: callback,
  },
  { name: 'followUp', pattern: new RegExp(`^POST ${WEBHOOK}$`), answer: onWebhook(followUp) },
  {
    name: 'original',
    pattern: onMessage('GET'),
    answer: onWebhook((_, exchange, call) => named(exchange, call)),
  },
  {
    name: 'edit',
    pattern: onMessage('PATCH'),
    answer: onWebhook((state, exchange, call) => edit(state, named(exchange, call), call)),
  },
  {
    name: 'delete',
    pattern: onMessage('DELETE'),
    answer: onWebhook((_, exchange, call) => Object.assign(named(exchange, call), { deleted: true })),
  },
  {
    name: 'channel',
    pattern: /^POST \/api\/v10\/channels\/(\d+)\/messages$/,
    signed: true,
    answer: postToChannel,
  },
  {
    name: 'channelEdit',
    pattern: /^PATCH \/api\/v10\/channels\/\d+\/messages\/(\d+)$/,
    signed: true,
    answer: editInChannel,
  },
];
