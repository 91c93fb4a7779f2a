import { DiscordAPIError, HTTPError, RateLimitError } from '@discordjs/rest';

export interface SafeError {
  readonly name: string;
  readonly message: string;
  readonly code?: string | number;
  readonly status?: number;
}

/** All of an error that may be logged. The rest holds tokens and players' text, and a proxy may echo a URL. */
export function safeError(error: unknown, token: string): SafeError {
  const { name, message, code, status }: SafeError =
    error instanceof Error ? error : new Error(String(error));
  return { name, code, status, message: message.replaceAll(token, '[token]') };
}

export const hasCode = (error: unknown, code: number): boolean =>
  error instanceof DiscordAPIError && error.code === code;

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof DiscordAPIError && error.status === status;

/** Discord said no, and would say so again. */
export const isFinal = (error: unknown): boolean =>
  error instanceof DiscordAPIError || error instanceof RateLimitError;

export const isServerError = (error: unknown): boolean => error instanceof HTTPError;

/** No answer came, so the request may have taken effect. */
export const isUnanswered = (error: unknown): boolean => !isFinal(error) && !isServerError(error);
