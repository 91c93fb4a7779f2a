export interface User {
  readonly id: string;
  readonly name: string;
}

/** A file that has not been read yet, so that one too large can be refused first. */
export interface Upload {
  readonly name: string;
  readonly size: number;
  /** Rejects if the file cannot be had, or turns out longer than `size`. */
  read(): Promise<Uint8Array>;
}

/** Numbers and booleans may also arrive as the text that was typed. A channel is its id. */
export type OptionValue = string | number | boolean | User | Upload;

/** One slash command, button press or terminal line. */
export interface Request {
  /** The interaction's id. The same id never counts twice. */
  readonly id: string;
  /** With its subcommand: `shoot`, `encounter start`. */
  readonly command: string;
  readonly options: Readonly<Record<string, OptionValue>>;
  /** Set by a button or menu: the moment it was made for, by which a stale one is known. */
  readonly stamp?: string;
  readonly user: User;
  readonly managesServer: boolean;
  readonly channelId: string;
  readonly guildId: string | null;
  /** Milliseconds since 1970. */
  readonly now: number;
}
