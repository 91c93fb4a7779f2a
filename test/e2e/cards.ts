// Reading what the bot posted, as a player would.

import { textOf, type Exchange, type Posted } from '../support/discord/server.ts';

/** Also the private answer that there was nothing to change. */
export const isRefusal = (message: Posted): boolean =>
  message.private && (message.embeds.length === 0 || titleOf(message).endsWith('no change'));

/** The public card or the refusal. A slow answer's passing private copy is neither. */
export const outcomeOf = (exchange: Exchange): Promise<Posted> =>
  exchange.until(
    () => exchange.messages.find((message) => !message.private || isRefusal(message)),
    `a card or a refusal for ${JSON.stringify(exchange.payload.data)}`,
  );

export async function cardOf(exchange: Exchange): Promise<Posted> {
  const message = await outcomeOf(exchange);
  if (isRefusal(message))
    throw new Error(`${JSON.stringify(exchange.payload.data)} was refused: ${message.content}`);
  return message;
}

/** The reason given. */
export async function refusalOf(exchange: Exchange): Promise<string> {
  const message = await outcomeOf(exchange);
  if (!isRefusal(message)) throw new Error(`It was not refused: ${textOf(message)}`);
  return message.content;
}

/** A message's words without bold or escapes. */
export const wordsOf = (message: Posted): string => textOf(message).replace(/\*\*|\\/g, '');

export const titleOf = (message: Posted): string => message.embeds[0]?.title ?? '';

const controlsOf = (message: Posted) => message.components.flatMap((row) => row.components);

export const buttonsOf = (message: Posted): string[] =>
  controlsOf(message).flatMap((part) => (part.type === 2 ? part.label : []));

/** The first, if there is one. */
export const menuOf = (message: Posted) => controlsOf(message).find((part) => part.type === 3);

export const isWaiting = (card: Posted): boolean => buttonsOf(card).some((label) => /Resolve/.test(label));

export const shotOf = (card: Posted): number => Number(/Shot #(\d+)/.exec(wordsOf(card))![1]);

/** The two lines of a status card that are about one combatant. */
export function standingOf(status: Posted, name: string): string {
  const lines = textOf(status).split('\n');
  const at = lines.findIndex((line) => new RegExp(`^\\S+ \\*\\*${name}\\*\\*`).test(line));
  if (at < 0) throw new Error(`${name} is not in: ${textOf(status)}`);
  return lines.slice(at, at + 2).join('\n');
}
