import type { RouteLike } from '@discordjs/rest';
import {
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
} from 'discord.js';
import { retrying, type Api } from './api.ts';
import { hasCode, isFinal, isServerError } from './errors.ts';
import type { Post } from './post.ts';
import { channelOf, type Interaction } from './request.ts';

/** A message that has arrived. */
export interface Sent {
  readonly id: string | undefined;
  edit(post: Post): Promise<unknown>;
}

export interface Audience {
  readonly private: boolean;
  /** Costs a larger response, so it is asked for only when it is kept. */
  readonly needsId: boolean;
}

/** `taken`: another process, or this one before a restart, has answered. */
type State = 'fresh' | 'deferred' | 'answered' | 'taken' | 'expired';

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

const flagged = (body: Post['body'], hidden: boolean): object =>
  hidden ? { ...body, flags: MessageFlags.Ephemeral } : body;

const hasFlag = (message: APIMessage | undefined, flag: MessageFlags): boolean =>
  ((message?.flags ?? 0) & flag) !== 0;

/** The ways to answer one interaction, and which of them are still open. Methods reject as Discord does. */
export class Responder {
  state: State = 'fresh';
  /** A follow-up has no nonce, so one that got no answer must not be sent again by any route. */
  followingUp = false;
  readonly #api: Api;
  readonly #interaction: Interaction;

  constructor(api: Api, interaction: Interaction) {
    this.#api = api;
    this.#interaction = interaction;
  }

  /** Always in private, since the result may be, and a public placeholder cannot turn private. */
  async defer(): Promise<void> {
    const body = { type: Callback.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } };
    await this.#acknowledge(body, undefined, false);
    this.state = 'deferred';
  }

  /** Sends a message on the interaction's token. */
  async send(post: Post, audience: Audience): Promise<Sent> {
    this.followingUp = false;
    if (this.state === 'deferred') return this.#replacePlaceholder(post, audience);
    if (this.state !== 'fresh') return this.#followUp(post, audience);
    const body = { type: Callback.ChannelMessageWithSource, data: flagged(post.body, audience.private) };
    const id = await this.#acknowledge(body, post.files, audience.needsId);
    this.state = 'answered';
    return { id, edit: (changed) => this.#edit('@original', changed) };
  }

  /** Sends a public message as the bot. Discord keeps one message for each nonce, whoever repeats it. */
  async sendToChannel({ body, files }: Post, position: number): Promise<Sent> {
    const { bot } = this.#api;
    const channel = channelOf(this.#interaction);
    const once = { ...body, nonce: `${this.#interaction.id}-${position}`, enforce_nonce: true };
    const { id } = await retrying<APIMessage>(() =>
      bot.post(Routes.channelMessages(channel), { body: once, files }),
    );
    return { id, edit: (changed) => retrying(() => bot.patch(Routes.channelMessage(channel, id), changed)) };
  }

  /** The one callback. Gives its message's id, if known. */
  async #acknowledge(
    body: { type: Callback },
    files: Post['files'],
    needsId: boolean,
  ): Promise<string | undefined> {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    const request = { body, files, auth: false, query: needsId ? WITH_RESPONSE : undefined };
    let attempts = 0;
    try {
      const result = await retrying<CallbackResult>(() => {
        attempts++;
        return this.#api.interactions.post(route, request);
      });
      return result.resource?.message?.id;
    } catch (error) {
      return this.#recover(error, attempts > 1, body.type);
    }
  }

  /** A callback that seems to have failed may have landed on an earlier attempt. Rethrows if it did not. */
  async #recover(error: unknown, repeated: boolean, type: Callback): Promise<string | undefined> {
    const late = hasCode(error, RESTJSONErrorCodes.UnknownInteraction);
    const second = hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
    if (isFinal(error) && !late && !second) throw error;
    const original = await this.#original();
    if (original || second) {
      const loading = hasFlag(original, MessageFlags.Loading);
      const alike = !original || loading === (type === Callback.DeferredChannelMessageWithSource);
      if (repeated && alike) return original?.id;
      this.state = 'taken';
    } else if (late) this.state = 'expired';
    throw error;
  }

  #original(): Promise<APIMessage | undefined> {
    const get = (): Promise<unknown> => this.#api.interactions.get(this.#route('@original'), { auth: false });
    return retrying<APIMessage>(get).catch(() => undefined);
  }

  /**
   * A follow-up to a placeholder would only fill it in, and stay private. So a public result fills it in
   * first, which also leaves the caller a copy should the follow-up fail.
   */
  async #replacePlaceholder(post: Post, audience: Audience): Promise<Sent> {
    const { id } = await this.#edit('@original', post);
    this.state = 'answered';
    if (audience.private) return { id, edit: (changed) => this.#edit('@original', changed) };
    const sent = await this.#followUp(post, audience);
    const remove = (): Promise<unknown> =>
      this.#api.interactions.delete(this.#route('@original'), { auth: false });
    // A copy that stays does no harm.
    await retrying(remove).catch(() => undefined);
    return sent;
  }

  async #followUp({ body, files }: Post, audience: Audience): Promise<Sent> {
    const route = Routes.webhook(this.#interaction.application_id, this.#interaction.token);
    const request = { body: flagged(body, audience.private), files, auth: false };
    this.followingUp = true;
    const post = (): Promise<APIMessage> =>
      retrying(() => this.#api.interactions.post(route, request), isServerError);
    const first = await post();
    // If whoever took the interaction had deferred, that only filled in their private placeholder.
    const { id } = !audience.private && hasFlag(first, MessageFlags.Ephemeral) ? await post() : first;
    return { id, edit: (changed) => this.#edit(id, changed) };
  }

  #edit(messageId: string, post: Post): Promise<APIMessage> {
    return retrying(() => this.#api.interactions.patch(this.#route(messageId), { ...post, auth: false }));
  }

  #route(messageId: string): RouteLike {
    return Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token, messageId);
  }
}
