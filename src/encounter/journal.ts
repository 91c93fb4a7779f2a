/** Someone who has taken part. Everything else points here by `id`, so that forgetting them blanks one row. */
export interface Participant {
  readonly id: number;
  /** Null once forgotten, as is `name`. */
  readonly userId: string | null;
  readonly name: string | null;
}

/** Which encounter a channel is at, and how far along. `version` rises with every write that readers must see. */
export interface Head {
  readonly id: string;
  readonly version: number;
}

export interface Saved extends Head {
  /** The number of its last entry. Entries are numbered from 1, without gaps. */
  readonly length: number;
  readonly participants: readonly Participant[];
  /** The present state, in pieces of JSON that change apart: one combatant, one waiting attack. */
  readonly parts: ReadonlyMap<string, unknown>;
}

export interface NewEntry<Body> {
  readonly number: number;
  /** The number of the entry that began this action: an attack and its later steps share one. */
  readonly action: number;
  readonly interactionId: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** The participant who acted. */
  readonly by: number;
  /** JSON. */
  readonly body: Body;
}

export interface StoredEntry<Body> extends NewEntry<Body> {
  readonly undone: boolean;
  readonly messageId: string | null;
}

export interface Commit<Body> {
  readonly channelId: string;
  readonly guildId: string | null;
  readonly encounterId: string;
  /**
   * The channel's head that this was decided on. If that is another encounter or none, the commit
   * starts a new one, at version 1. Otherwise the version rises by one.
   */
  readonly basis: Head | null;
  readonly entry: NewEntry<Body>;
  /** Only the parts that changed. `undefined` removes one. */
  readonly parts: ReadonlyMap<string, unknown>;
  /** Only those who are new or renamed. */
  readonly participants: readonly Participant[];
  /** An action whose earlier entries are now marked undone. */
  readonly undoes?: number;
}

/** `stale`: the channel's head is not the basis. `repeat`: this encounter has that interaction already. */
export type Receipt = 'saved' | 'stale' | 'repeat';

/** Where encounters are kept. A method that rejects has changed nothing, unless it rejects with `UnsureError`. */
export interface Journal<Body = unknown> {
  /** The channel's newest encounter, ended or not. Asked before every command, so it must be cheap. */
  head(channelId: string): Promise<Head | null>;
  /** That encounter, or the one so many `back` from it, as of one moment. */
  load(channelId: string, back?: number): Promise<Saved | null>;
  /** All or nothing, and on disk before it resolves. */
  commit(commit: Commit<Body>): Promise<Receipt>;
  /** Entries `from` to `to`, both included, in order. */
  entries(encounterId: string, from: number, to: number): Promise<StoredEntry<Body>[]>;

  /** Notes which message reported an entry. It may be written later, but `entries` sees it at once. */
  link(encounterId: string, number: number, messageId: string): void;
  /** Removes the encounter and all that belongs to it. False if it is no longer at that version. */
  erase(head: Head): Promise<boolean>;
}

/** The database went away during a commit, and could not be asked afterwards whether it took. */
export class UnsureError extends Error {}
