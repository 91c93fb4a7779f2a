// A rolled tree as text.

import type { Rolled, ThrownPool } from './rolled.ts';
import { write } from './syntax.ts';

export interface Piece {
  readonly text: string;
  /** A face that does not count. */
  readonly dropped?: true;
}

function add(pieces: Piece[], text: string): void {
  const last = pieces.at(-1);
  if (last && !last.dropped) pieces[pieces.length - 1] = { text: last.text + text };
  else pieces.push({ text });
}

function addPool(pieces: Piece[], pool: ThrownPool): void {
  for (const [index, { value, exploded, dropped }] of pool.faces.entries()) {
    const text = `${value < 0 ? '−' : ''}${Math.abs(value)}${exploded ? '!' : ''}`;
    add(pieces, index === 0 ? `${write(pool)} (` : ', ');
    if (dropped) pieces.push({ text, dropped });
    else add(pieces, text);
  }
  add(pieces, ')');
}

function addAll(pieces: Piece[], ...parts: (Rolled | string)[]): void {
  for (const part of parts) {
    if (typeof part === 'string') add(pieces, part);
    else if (part.kind === 'pool') addPool(pieces, part);
    else if (part.kind === 'number') add(pieces, String(part.value));
    else if (part.kind === 'tagged') addAll(pieces, part.inner, ` [${part.tag}]`);
    else if (part.kind === 'operation')
      addAll(pieces, part.left, part.operator === '-' ? ' − ' : ` ${part.operator} `, part.right);
    else if (part.kind === 'negative') addAll(pieces, '−', part.inner);
    else addAll(pieces, '(', part.inner, ')');
  }
}

/** Such as `2d6 (3, 5) + 1`, broken only around the faces that do not count. */
export function workingOf(...parts: (Rolled | string)[]): Piece[] {
  const pieces: Piece[] = [];
  addAll(pieces, ...parts);
  return pieces;
}
