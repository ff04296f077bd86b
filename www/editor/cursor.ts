// A walk over one line's words. It notes what each means, for colours and help, and what may
// follow the last, for completion.

import { type Meaning, type Style, spelling } from "./lexicon.ts";

export interface Mark {
  from: number;
  to: number;
  style: Style | undefined;
  /** A word may have several usages. */
  meanings: Meaning[];
}

const NUMBER = /^[-+]?(0x[\da-f]+|\d+\.?\d*|\.\d+)%?$/i;
const COLOR = /^(#[\da-f]{3,6}|c[\da-f]{2}|.+-on-.+)$/i;

export class Cursor {
  readonly marks: Mark[] = [];
  readonly #offers: (() => readonly Meaning[])[] = [];
  readonly #line: string;
  readonly #pattern: RegExp;
  #place: number;
  /** A word that the line needs is missing, so nothing later could stand next. */
  #isCutShort = false;

  /** The pattern is sticky, and matches one word after any space. */
  constructor(line: string, pattern: RegExp, start = 0) {
    this.#line = line;
    this.#pattern = pattern;
    this.#place = start;
  }

  /** What could stand after the line's last word. */
  get offers(): Meaning[] {
    return this.#offers.flatMap((make) => make());
  }

  /** The next word, unless the line has ended. */
  peek(): string | undefined {
    this.#pattern.lastIndex = this.#place;
    return this.#pattern.exec(this.#line)?.[0].trimStart();
  }

  /** Takes the next word if it is one of these. */
  accept(candidates: readonly Meaning[]): Meaning | undefined {
    const word = this.peek();
    if (word === undefined) {
      this.offer(candidates);
      return undefined;
    }
    const key = spelling(word);
    const meanings = candidates.filter((candidate) => candidate.key === key);
    if (meanings[0]) this.#take(word, meanings[0].style, meanings);
    return meanings[0];
  }

  /** Takes the next word whatever it is. One that is not among these gets the style. */
  expect(candidates: readonly Meaning[], style?: Style): Meaning | undefined {
    const found = this.accept(candidates);
    if (found) return found;
    const word = this.peek();
    if (word === undefined) this.#isCutShort = true;
    else this.#take(word, literalStyle(word) ?? style, []);
    return undefined;
  }

  offer(candidates: readonly Meaning[]) {
    this.offerLater(() => candidates);
  }

  /** For offers that take work, which colouring a line does not need. */
  offerLater(make: () => readonly Meaning[]) {
    if (!this.#isCutShort) this.#offers.push(make);
  }

  /** Takes the next word in this style, whatever it looks like. */
  take(style: Style) {
    this.#take(this.peek() ?? "", style, []);
  }

  /** Takes all that is left, comment marks too. */
  takeRest(style: Style | undefined) {
    const rest = this.#line.slice(this.#place).trim();
    if (rest) this.#take(rest, style, []);
    this.#isCutShort = true;
  }

  /** Takes one word that may look like a comment. */
  takeSymbol(): Mark | undefined {
    const [symbol] = /\S+/.exec(this.#line.slice(this.#place)) ?? [];
    if (symbol) return this.#take(symbol, undefined, []);
    this.#isCutShort = true;
    return undefined;
  }

  /** Passes over the words that are left, and marks a comment. */
  finish() {
    while (this.peek() !== undefined) this.expect([]);
    if (!this.#line.slice(this.#place).trim()) return;
    this.takeRest("comment");
    this.#offers.length = 0;
  }

  #take(word: string, style: Style | undefined, meanings: Meaning[]) {
    const from = this.#line.indexOf(word, this.#place);
    this.#place = from + word.length;
    const mark = { from, to: this.#place, style, meanings };
    this.marks.push(mark);
    return mark;
  }
}

function literalStyle(word: string): Style | undefined {
  if (/^["“]/.test(word)) return "text";
  return NUMBER.test(word) || COLOR.test(word) ? "value" : undefined;
}
