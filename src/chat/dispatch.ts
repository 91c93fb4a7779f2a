import type { Logger } from '../common/logger.ts';
import { refuse, refused, type Result } from '../common/refusal.ts';
import { runnable, type Command, type Declaration, type Group } from './command.ts';
import { readOptions } from './options.ts';
import { refusalReply, type Reply } from './reply.ts';
import type { Request } from './request.ts';
import { narrow } from './suggest.ts';

/** All that a front end knows of the game. Neither method rejects. */
export interface Dispatcher {
  readonly commands: readonly (Declaration | Group)[];
  run(request: Request): Promise<Reply>;
  /** At most 25 completions, of at most 100 characters, for the option being typed. */
  suggest(request: Request, focused: string): Promise<readonly string[]>;
}

const FAULT = refuse('Something went wrong on my side. Check /log before you try again.');

export function createDispatcher<Context>(
  commands: readonly (Command<Context> | Group<Command<Context>>)[],
  context: Context,
  logger: Logger,
): Dispatcher {
  const byName = new Map(runnable(commands).map((command) => [command.name, command]));

  function handle(request: Request): Result<Reply> | Promise<Result<Reply>> {
    const command = byName.get(request.command);
    if (!command) return refuse(`There is no command /${request.command}.`, '/help');
    const input = readOptions(command.options, request.options);
    return refused(input) ? input : command.run(input, request, context);
  }

  return {
    commands,

    async run(request) {
      try {
        const reply = await handle(request);
        return refused(reply) ? refusalReply(reply) : reply;
      } catch (err) {
        logger.error({ err, command: request.command }, 'A command failed');
        return refusalReply(FAULT);
      }
    },

    async suggest(request, focused) {
      const option = byName.get(request.command)?.options[focused];
      const typed = request.options[focused] ?? '';
      if (!option || typeof typed === 'object') return [];
      try {
        const candidates = option.choices ?? (await option.suggest?.(request, context)) ?? [];
        return narrow(candidates, String(typed), option.list ?? false);
      } catch (err) {
        logger.error({ err, command: request.command }, 'Autocomplete failed');
        return [];
      }
    },
  };
}
