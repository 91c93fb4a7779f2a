// A rolled tree as text.

import type { Rolled, ThrownPool } from './rolled.ts';
import { write, type Relation } from './syntax.ts';

export interface Piece {
  readonly text: string;
  /** A face that does not count. */
  readonly dropped?: true;
}

/** Text such as `2d6 (3, 5) + 1`, broken only around the faces that do not count. */
class Working {
  readonly pieces: Piece[] = [];
  /** What follows the last of the pieces. */
  text = '';

  addPool({ pool, faces }: ThrownPool): void {
    let before = `${write(pool)} (`;
    for (const { value, exploded, dropped } of faces) {
      const face = (value < 0 ? `−${-value}` : `${value}`) + (exploded ? '!' : '');
      if (dropped) this.pieces.push({ text: this.text + before }, { text: face, dropped });
      this.text = dropped ? '' : this.text + before + face;
      before = ', ';
    }
    this.text += ')';
  }

  add(before: string, rolled: Rolled, after = ''): void {
    this.text += before;
    if (rolled.kind === 'pool') this.addPool(rolled);
    else if (rolled.kind === 'number') this.text += rolled.value;
    else if (rolled.kind === 'tagged') this.add('', rolled.inner, ` [${rolled.tag}]`);
    else if (rolled.kind === 'operation') {
      this.add('', rolled.left);
      this.add(rolled.operator === '-' ? ' − ' : ` ${rolled.operator} `, rolled.right);
    } else if (rolled.kind === 'negative') this.add('−', rolled.inner);
    else this.add('(', rolled.inner, ')');
    this.text += after;
  }
}

export function workingOf(rolled: Rolled, comparison?: { relation: Relation; target: Rolled }): Piece[] {
  const working = new Working();
  working.add('', rolled);
  if (comparison) working.add(` ${comparison.relation} `, comparison.target);
  working.pieces.push({ text: working.text });
  return working.pieces;
}
