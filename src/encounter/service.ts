import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Logger } from '../common/logger.ts';
import { refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import { diceStream, type Dice } from '../dice/dice.ts';
import type { RuleSet } from '../rules/sheet.ts';
import { gmsOnly, isGm, type Action, type Deed, type Entry, type Outcome, type Scene } from './action.ts';
import { blankEncounter, decide, sceneFor, type Call, type Decision, type Means } from './decide.ts';
import { UnsureError, type Journal } from './journal.ts';
import { assemble, partsChanged } from './parts.ts';
import { isFromQuickShot, isStale } from './stamp.ts';
import type { Encounter } from './state.ts';

/** An action that took place. */
export interface Done<O extends Outcome = Outcome> extends Decision<O> {
  /** Notes the message that reported it. Absent if nothing was saved. */
  readonly posted?: (messageId: string) => void;
}

const NO_ENCOUNTER = refuse(
  'There is no encounter running in this channel. Start one first.',
  '/encounter start',
);
const STALE = refuse('That button belongs to an encounter that is over.');
const REPEAT = refuse('That was already counted. The result is in the log.', '/log');
const BUSY = refuse('This channel is too busy just now, and nothing changed. Please try again.');
const UNSAVED = refuse(
  'I could not reach or write to my database, so nothing changed. Try again, and tell the bot’s host if it goes on.',
);
const UNSURE = refuse(
  'My database went away while I was saving that. Check the log before you try again.',
  '/log',
);

/** How often to decide anew after another process got in first. */
const ATTEMPTS = 8;
const LARGEST_PAGE = 64;

/** Marks a failure of the journal, as against a bug in an action. */
class StorageError extends Error {}

const stored = <T>(pending: Promise<T>): Promise<T> =>
  pending.catch((cause: unknown) => Promise.reject(new StorageError('The journal failed', { cause })));

const isOpen = (encounter: Encounter | null): encounter is Encounter =>
  encounter !== null && !encounter.charter.ended;

/** Runs one action at a time in each channel: journal, then memory, then reply. */
export class Encounters {
  /** For whatever is rolled outside an encounter. */
  readonly looseDice: Dice;
  readonly #journal: Journal<Deed>;
  readonly #logger: Logger;
  readonly #entropy: () => string;

  readonly #queues = new Map<string, Promise<unknown>>();
  /** Sized in sheets, so that a few huge fights weigh as much as many small ones. */
  readonly #memory = new LRUCache<string, Encounter>({
    maxSize: 5000,
    sizeCalculation: ({ state }) =>
      10 + Object.keys(state.combatants).length + 2 * Object.keys(state.attacks).length,
  });

  /** `entropy` gives 64 unguessable hex digits. */
  constructor(journal: Journal<Deed>, logger: Logger, entropy: () => string) {
    this.#journal = journal;
    this.#logger = logger;
    this.#entropy = entropy;
    this.looseDice = diceStream(entropy(), 'loose');
  }

  /** The channel's running encounter, or else its last. */
  latest(channelId: string): Promise<Result<Encounter | null>> {
    return this.#guarded(() => this.#load(channelId));
  }

  /** The running encounter as the caller would act in it. Outside one: a quick shot's, if its rules are given. */
  async look(call: Call, quick?: Result<RuleSet>): Promise<Result<Scene>> {
    const latest = await this.latest(call.channelId);
    const encounter = refused(latest) ? latest : this.#stage(latest, call, quick);
    return refused(encounter) ? encounter : sceneFor(encounter, call, this.#means(encounter));
  }

  /** Outside an encounter the action is refused, unless `quick` gives the rules for a quick shot. */
  act<O extends Outcome>(call: Call, action: Action<O>, quick?: Result<RuleSet>): Promise<Result<Done<O>>> {
    return this.#inTurn(call, async (latest) => {
      const encounter = this.#stage(latest, call, quick);
      return refused(encounter) ? encounter : this.#perform(latest, encounter, call, action);
    });
  }

  /** The action is given the channel's last encounter under the same rules. */
  start(call: Call, rules: RuleSet, action: (previous: Encounter | null) => Action): Promise<Result<Done>> {
    return this.#inTurn(call, async (latest) => {
      if (isOpen(latest))
        return refuse('This channel already has an encounter. A GM can end it first.', '/encounter end');
      const encounter = blankEncounter(this.#entropy().slice(0, 12), rules, this.#entropy());
      return this.#perform(latest, encounter, call, action(await this.#lastUnder(rules, call.channelId)));
    });
  }

  /** Erases that encounter, if it is still the channel's newest and the caller its GM. */
  async erase(call: Call, id: string): Promise<Refusal | undefined> {
    const erased = await this.#inTurn(call, async (latest) => {
      if (latest?.id !== id) return refuse('That encounter is no longer here to delete.');
      if (!isGm(latest, call.user)) return gmsOnly('delete an encounter');
      this.#memory.delete(call.channelId);
      return (await stored(this.#journal.erase(latest))) || undefined;
    });
    return refused(erased) ? erased : undefined;
  }

  /** A few entries, oldest first. */
  page({ id }: Encounter, from: number, to: number): Promise<Result<Entry[]>> {
    return this.#guarded(() => stored(this.#journal.entries(id, from, to)));
  }

  /** Oldest first. It gives way between pages, so that a long log holds up no other channel. */
  async *entries({ id }: Encounter, from: number, to: number): AsyncGenerator<Entry[]> {
    for (let first = from; first <= to; first += LARGEST_PAGE) {
      if (first > from) await setImmediate();
      yield await this.#journal.entries(id, first, Math.min(to, first + LARGEST_PAGE - 1));
    }
  }

  #means(encounter: Encounter): Means {
    return { history: () => this.#newestFirst(encounter), looseDice: this.looseDice };
  }

  async *#newestFirst({ id, length }: Encounter): AsyncGenerator<Entry> {
    for (let last = length, size = 4; last > 0; last -= size, size = Math.min(LARGEST_PAGE, size * 4)) {
      if (last < length) await setImmediate();
      yield* (await stored(this.#journal.entries(id, Math.max(1, last - size + 1), last))).reverse();
    }
  }

  async #load(channelId: string): Promise<Encounter | null> {
    const head = await stored(this.#journal.head(channelId));
    if (!head) return null;
    const known = this.#memory.get(channelId);
    if (known?.id === head.id && known.version === head.version) return known;
    const saved = await stored(this.#journal.load(channelId));
    const encounter = saved && assemble(saved);
    this.#memory.set(channelId, encounter ?? undefined);
    return encounter;
  }

  async #lastUnder(rules: RuleSet, channelId: string): Promise<Encounter | null> {
    for (let back = 0; ; back++) {
      const saved = await stored(this.#journal.load(channelId, back));
      const encounter = saved && assemble(saved);
      if (!encounter || encounter.charter.rules === rules) return encounter;
      await setImmediate();
    }
  }

  #stage(latest: Encounter | null, call: Call, quick: Result<RuleSet> = NO_ENCOUNTER): Result<Encounter> {
    const encounter = isOpen(latest) ? latest : refused(quick) ? quick : blankEncounter('', quick, '');
    if (refused(encounter)) return call.stamp === undefined ? encounter : STALE;
    if (!isStale(call, encounter)) return encounter;
    return isFromQuickShot(call) ? refuse('That button is from before this encounter began.') : STALE;
  }

  /** Undefined if another process changed the channel meanwhile. */
  async #perform<O extends Outcome>(
    basis: Encounter | null,
    before: Encounter,
    call: Call,
    action: Action<O>,
  ): Promise<Result<Done<O>> | undefined> {
    const decision = await decide(before, call, action, this.#means(before));
    if (refused(decision) || before.id === '' || decision.outcome.idle) return decision;
    const { encounter, entry } = decision;
    const parts = partsChanged(encounter.state, entry.body.changes);
    if (encounter.charter !== before.charter) parts.set('charter', encounter.charter);
    const receipt = await stored(
      this.#journal.commit({
        channelId: call.channelId,
        guildId: call.guildId,
        encounterId: encounter.id,
        basis: basis && { id: basis.id, version: basis.version },
        entry,
        parts,
        participants: encounter.participants.filter(
          (participant) => !before.participants.includes(participant),
        ),
        undoes: entry.body.undoes,
      }),
    );
    if (receipt !== 'saved') return receipt === 'repeat' ? REPEAT : undefined;
    this.#memory.set(call.channelId, encounter);
    return { ...decision, posted: (messageId) => this.#journal.link(encounter.id, entry.number, messageId) };
  }

  #inTurn<T>(
    { channelId }: Call,
    attempt: (latest: Encounter | null) => Promise<Result<T> | undefined>,
  ): Promise<Result<T>> {
    const run = (): Promise<Result<T>> =>
      this.#guarded(async () => {
        for (let left = ATTEMPTS; left > 0; left--) {
          const result = await attempt(await this.#load(channelId));
          if (result !== undefined) return result;
        }
        return BUSY;
      });
    const mine = this.#queues.get(channelId)?.then(run, run) ?? run();
    this.#queues.set(channelId, mine);
    return mine.finally(() => {
      if (this.#queues.get(channelId) === mine) this.#queues.delete(channelId);
    });
  }

  async #guarded<T>(work: () => Promise<T>): Promise<T | Refusal> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#logger.error({ err: error.cause }, 'The database failed');
      return error.cause instanceof UnsureError ? UNSURE : UNSAVED;
    }
  }
}
