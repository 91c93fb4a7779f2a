/** A place in a text that moves forward as the text is read. It never rests on a space. */
export class Scanner {
  readonly text: string;
  #at = 0;

  /** The text must be tidy: trimmed, with single spaces. */
  constructor(text: string) {
    this.text = text;
  }

  get ended(): boolean {
    return this.#at >= this.text.length;
  }

  /** The character here, or nothing at the end. */
  get next(): string {
    return this.ended ? '' : this.text.charAt(this.#at);
  }

  get passed(): string {
    return this.text.slice(0, this.#at);
  }

  get rest(): string {
    return this.text.slice(this.#at);
  }

  #moveTo(at: number): void {
    this.#at = at < this.text.length && this.text[at] === ' ' ? at + 1 : at;
  }

  skip(character: string): boolean {
    const here = this.next === character;
    if (here) this.#moveTo(this.#at + 1);
    return here;
  }

  /** The pattern must be sticky. */
  take(pattern: RegExp): string | undefined {
    if (this.ended) return undefined;
    const start = this.#at;
    pattern.lastIndex = start;
    if (!pattern.test(this.text)) return undefined;
    this.#moveTo(pattern.lastIndex);
    return this.text.slice(start, pattern.lastIndex);
  }

  takeNumber(): number | undefined {
    let number: number | undefined;
    let at = this.#at;
    for (; at < this.text.length; at++) {
      const digit = this.text.charCodeAt(at) - 48;
      if (digit < 0 || digit > 9) break;
      number = (number ?? 0) * 10 + digit;
    }
    this.#moveTo(at);
    return number;
  }
}
