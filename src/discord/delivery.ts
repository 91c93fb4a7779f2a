import { PermissionFlagsBits } from 'discord.js';
import { code } from '../chat/markdown.ts';
import type { Attachment, Reply } from '../chat/reply.ts';
import type { Logger } from '../common/logger.ts';
import { refuse, refused, type Result } from '../common/refusal.ts';
import { series } from '../common/text.ts';
import type { Api } from './api.ts';
import { hasStatus, isUnanswered, safeError } from './errors.ts';
import { noted, notice, toPost, type MadeFile } from './post.ts';
import { permits, type Interaction } from './request.ts';
import { Responder, type Sent } from './responder.ts';

/** Discord waits three seconds for the first response. */
const DEFER_AFTER = 2000;
/** Bytes that might not be uploaded in what is left of them. */
const SLOW_UPLOAD = 256 * 1024;

const isSaved = (reply: Reply | undefined): boolean =>
  reply !== undefined && (reply.posted !== undefined || isSaved(reply.followUp));

const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`;

/** A reply as it went out, notes included. */
interface Outcome {
  readonly reply: Reply;
  readonly files: MadeFile[];
  /** Undefined if it did not arrive. */
  readonly sent?: Sent;
  /** No other attempt may follow. */
  readonly final?: boolean;
}

/** Gets the answer to one interaction to its readers, by whatever way is left. Its clock runs from creation. */
export class Delivery {
  readonly #interaction: Interaction;
  readonly #responder: Responder;
  readonly #logger: Logger;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<void> | undefined;
  #saved = false;

  constructor(api: Api, interaction: Interaction, logger: Logger) {
    this.#interaction = interaction;
    this.#responder = new Responder(api, interaction);
    this.#logger = logger;
    this.#timer = setTimeout(() => this.#defer(), DEFER_AFTER);
  }

  /** Sends the reply and its follow-ups in order, then their pictures. Gives the outcome of each. */
  async deliver(first: Reply): Promise<Outcome[]> {
    this.#saved = isSaved(first);
    const outcomes: Outcome[] = [];
    for (let reply: Reply | undefined = first; reply; reply = outcomes.at(-1)?.reply.followUp) {
      const outcome = await this.#send(reply, outcomes.length);
      if (outcome.sent?.id) reply.posted?.(outcome.sent.id);
      outcomes.push(outcome);
    }
    if (outcomes.some(({ sent }) => !sent)) await this.#apologize();
    for (const outcome of outcomes) if (outcome.reply.files) await this.#addPictures(outcome);
    return outcomes;
  }

  #defer(): void {
    if (this.#responder.state !== 'fresh') return;
    this.#deferral ??= this.#responder.defer().catch((error) => this.#warn(error, 'Could not defer'));
  }

  async #send(original: Reply, position: number): Promise<Outcome> {
    const made = original.files ? await this.#make(original.files.filter((file) => !file.optional)) : [];
    const files = made.filter((file): file is MadeFile => !refused(file));
    const reply = made.filter(refused).reduce((rest, { reason }) => noted(rest, reason), original);
    if (files.reduce((bytes, { data }) => bytes + data.length, 0) > SLOW_UPLOAD) this.#defer();
    clearTimeout(this.#timer);
    if (this.#deferral) await this.#deferral;

    const outcome = await this.#byToken(reply, files);
    if (outcome.sent || outcome.final || reply.private || !reply.ok || this.#isRedundant()) return outcome;
    return this.#withOrWithoutFiles(reply, files, (version, attached) =>
      this.#responder.sendToChannel(toPost(version, attached), position),
    );
  }

  /** Whoever answered first has said all there is, unless it was here that the action was saved. */
  #isRedundant(): boolean {
    return this.#responder.state === 'taken' && !this.#saved;
  }

  #tokenIsOurs(): boolean {
    return this.#responder.state !== 'expired' && this.#responder.state !== 'taken';
  }

  async #byToken(reply: Reply, files: MadeFile[]): Promise<Outcome> {
    const audience = { private: reply.private, needsId: reply.posted !== undefined };
    const send = (version: Reply, attached: MadeFile[]): Promise<Sent> =>
      this.#responder.send(toPost(version, attached), audience);
    if (this.#tokenIsOurs()) {
      const outcome = await this.#withOrWithoutFiles(reply, files, send, () => this.#tokenIsOurs());
      if (this.#responder.state !== 'taken') return outcome;
    }
    const mayFollow = this.#responder.state === 'taken' && this.#saved && reply.ok;
    return mayFollow ? this.#withOrWithoutFiles(reply, files, send) : { reply, files };
  }

  /** One route: tried with the files and then, since they may be what failed, with a note in their place. */
  async #withOrWithoutFiles(
    reply: Reply,
    files: MadeFile[],
    send: (reply: Reply, files: MadeFile[]) => Promise<Sent>,
    stillOpen = (): boolean => true,
  ): Promise<Outcome> {
    try {
      return { reply, files, sent: await send(reply, files) };
    } catch (error) {
      this.#warn(error, 'Could not send a message');
      if (this.#responder.followingUp && isUnanswered(error)) return { reply, files, final: true };
      if (!stillOpen()) return { reply, files };
      // What Discord turned down for its content, as AutoMod does, is not slipped in by another route.
      if (files.length === 0) return { reply, files, final: hasStatus(error, 400) };
      const advice = hasStatus(error, 403) ? 'I need the Attach Files permission.' : 'Please try again.';
      const note = `I could not upload ${series(files.map(({ name }) => code(name)))}. ${advice}`;
      const outcome = await this.#withOrWithoutFiles(noted(reply, note), [], send, stillOpen);
      return outcome.sent ? outcome : { ...outcome, reply, files };
    }
  }

  async #apologize(): Promise<void> {
    if (!this.#tokenIsOurs()) return;
    const advice = this.#saved ? 'The result is saved: see /log.' : 'Please try again.';
    const post = toPost(notice(`Discord did not confirm my answer. ${advice}`), []);
    await this.#responder
      .send(post, { private: true, needsId: false })
      .catch((error) => this.#warn(error, 'Could not send a message'));
  }

  async #addPictures({ reply, files, sent }: Outcome): Promise<void> {
    if (!sent || !permits(this.#interaction.app_permissions, PermissionFlagsBits.AttachFiles)) return;
    const made = await this.#make(reply.files?.filter((file) => file.optional) ?? []);
    const pictures = made.filter((file): file is MadeFile => !refused(file));
    if (pictures.length === 0) return;
    // An edit replaces all attachments, which makes it safe to repeat.
    await sent
      .edit(toPost(reply, [...files, ...pictures]))
      .catch((error) => this.#warn(error, 'Could not add a picture'));
  }

  #make(attachments: readonly Attachment[]): Promise<Result<MadeFile>[]> {
    const limit = this.#interaction.attachment_size_limit;
    return Promise.all(
      attachments.map(async (attachment) => {
        const { name, description } = attachment;
        try {
          const data = await attachment.make();
          if (data.length > limit)
            return refuse(`${code(name)} is over Discord's limit here of ${megabytes(limit)}.`);
          return { name, description, data };
        } catch (error) {
          this.#logger.error({ err: safeError(error, this.#interaction.token) }, 'Could not make a file');
          return refuse(`I could not make ${code(name)}. Please try again.`);
        }
      }),
    );
  }

  #warn(error: unknown, message: string): void {
    const { id, token } = this.#interaction;
    this.#logger.warn({ err: safeError(error, token), interaction: id }, message);
  }
}
