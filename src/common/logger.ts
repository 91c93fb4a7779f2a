type Log = (details: object, message: string) => void;

/** The part of pino that the program uses. Pass an error as `err`, which is logged without its payload. */
export interface Logger {
  readonly debug: Log;
  readonly info: Log;
  readonly warn: Log;
  readonly error: Log;
}
