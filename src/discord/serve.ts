import { InteractionResponseType, InteractionType, Routes, type APIInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Dispatcher } from '../chat/dispatch.ts';
import type { Logger } from '../common/logger.ts';
import type { Api } from './api.ts';
import { Delivery } from './delivery.ts';
import { safeError } from './errors.ts';
import { noted } from './post.ts';
import { focusedOption, toRequest, type Interaction } from './request.ts';

export interface Service {
  readonly receive: (interaction: APIInteraction) => void;
  /** Resolves when everything received so far has been answered. */
  drain(): Promise<void>;
}

interface ServiceOptions {
  readonly api: Api;
  readonly dispatcher: Dispatcher;
  readonly logger: Logger;
  readonly uploadOrigins: readonly string[];
}

type Autocomplete = Extract<Interaction, { type: InteractionType.ApplicationCommandAutocomplete }>;

const REMEMBERED = 10_000;
const MISSING = 'An earlier result may be missing from this channel. It counts, and stands in /log.';

export function createService({ api, dispatcher, logger, uploadOrigins }: ServiceOptions): Service {
  const seen = new LRUCache<string, true>({ max: REMEMBERED });
  const channelsMissingResults = new LRUCache<string, true>({ max: REMEMBERED });
  const inFlight = new Set<Promise<void>>();

  async function answer(interaction: Interaction): Promise<void> {
    const request = toRequest(interaction, uploadOrigins);
    const delivery = new Delivery(api, interaction, logger);
    const reply = await dispatcher.run(request);
    const owesNote = channelsMissingResults.delete(request.channelId);
    const outcomes = await delivery.deliver(owesNote ? noted(reply, MISSING) : reply);
    const lost = outcomes.some((outcome) => !outcome.sent && outcome.reply.posted);
    if (lost) logger.error({ interaction: request.id }, 'A saved result could not be delivered');
    if (lost || (owesNote && !outcomes[0]?.sent)) channelsMissingResults.set(request.channelId, true);
  }

  /** Not worth repeating: the next keystroke asks again. */
  async function complete(interaction: Autocomplete): Promise<void> {
    const { id, token } = interaction;
    const names = await dispatcher.suggest(toRequest(interaction, uploadOrigins), focusedOption(interaction));
    const choices = names.map((name) => ({ name, value: name }));
    const body = { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } };
    await api.interactions
      .post(Routes.interactionCallback(id, token), { body, auth: false })
      .catch((error) => logger.debug({ err: safeError(error, token) }, 'Could not send suggestions'));
  }

  async function handle(interaction: APIInteraction): Promise<void> {
    const { type } = interaction;
    if (type === InteractionType.ApplicationCommandAutocomplete) return complete(interaction);
    if (type !== InteractionType.ApplicationCommand && type !== InteractionType.MessageComponent) return;
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    return answer(interaction as Interaction);
  }

  return {
    receive(interaction) {
      const work: Promise<void> = handle(interaction)
        .catch((error) => logger.error({ err: safeError(error, interaction.token) }, 'An interaction failed'))
        .then(() => void inFlight.delete(work));
      inFlight.add(work);
    },

    async drain() {
      await Promise.all(inFlight);
    },
  };
}
