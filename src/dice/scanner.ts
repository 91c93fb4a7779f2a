/** A place in a text, moved forward by sticky patterns. It never rests on a space. */
export class Scanner {
  readonly text: string;
  #at = 0;

  /** The text must be tidy: trimmed, with single spaces. */
  constructor(text: string) {
    this.text = text;
  }

  get passed(): string {
    return this.text.slice(0, this.#at);
  }

  get rest(): string {
    return this.text.slice(this.#at);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.text);
    if (match) this.#at = pattern.lastIndex + (this.text[pattern.lastIndex] === ' ' ? 1 : 0);
    return match;
  }

  /** The meaning of the first of these patterns that stands here. */
  takeOneOf<Meaning>(patterns: readonly (readonly [RegExp, Meaning])[]): Meaning | undefined {
    return patterns.find(([pattern]) => this.take(pattern))?.[1];
  }
}
