import type { Result } from '../common/refusal.ts';
import type { Input, Options } from './options.ts';
import type { Reply } from './reply.ts';
import type { Request } from './request.ts';

/** A command as front ends and the manual see it. */
export interface Declaration {
  /** With its subcommand: `shoot`, `encounter start`. */
  readonly name: string;
  readonly description: string;
  readonly options: Options;
  /** Lines that work as shown. */
  readonly examples: readonly string[];
}

export interface Command<Context, O extends Options<Context> = Options<Context>> extends Declaration {
  readonly options: O;
  run(input: Input<O>, request: Request, context: Context): Result<Reply> | Promise<Result<Reply>>;
}

/** A slash command that has subcommands. */
export interface Group<Member = Declaration> {
  readonly name: string;
  readonly description: string;
  readonly subcommands: readonly Member[];
}

/** Every command that can be run: groups give way to their subcommands. */
export function runnable<Member extends Declaration>(
  commands: readonly (Member | Group<Member>)[],
): Member[] {
  return commands.flatMap((command) => ('subcommands' in command ? command.subcommands : [command]));
}
