import type { Who } from './sheet.ts';
/** Words that give away someone's skill, armor or hit points, and what to say instead if those are secret. */
export interface Telling {
  readonly of: readonly string[];
  readonly text: string;
  readonly otherwise: string;
}

export type Phrase = string | Telling;

/** A sentence of plain text, written by the rule that worked it out. */
export type Line = readonly Phrase[];

export function telling(of: Who | readonly Who[], text: string, otherwise = ''): Telling {
  return { of: [of].flat().map((who) => who.id), text, otherwise };
}
