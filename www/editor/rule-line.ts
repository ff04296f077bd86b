// Reads a line of written rules. A sentence goes on to the next line only after a comma, so each
// line can be read alone.

import type { Part } from "../core/types.ts";
import { Cursor } from "./cursor.ts";
import { type Lexicon, type Meaning, meaning } from "./lexicon.ts";

/** Quoted text, a colour such as #f80, a comma, or a word that does not start a comment. */
const WORD =
  /\s*(["“][^"”]*["”]?|(?<=\b(?:looks|colou?r)\s.*)#(?:[\da-f]{3}){1,2}\b(?:-on-[^\s,]+)?|,|[^\s#,][^\s,]*)/iy;

export function readDefinition(line: string, lexicon: Lexicon): Cursor {
  const reader = new Reader(line, lexicon);
  reader.definition();
  return reader.finish();
}

export function readRuleLine(line: string, lexicon: Lexicon): Cursor {
  const reader = new Reader(line, lexicon);
  reader.sentence();
  return reader.finish();
}

class Reader {
  readonly #cursor: Cursor;
  readonly #lexicon: Lexicon;

  constructor(line: string, lexicon: Lexicon) {
    this.#cursor = new Cursor(line, WORD);
    this.#lexicon = lexicon;
  }

  finish() {
    this.#cursor.finish();
    return this.#cursor;
  }

  definition() {
    const word = this.#cursor.expect(this.#part("definition"))?.word;
    if (word === "change") {
      this.#cursor.expect(this.#things);
      this.#accept("instead");
    } else if (word === "element") {
      this.#cursor.expect([], "thing");
      if (this.#accept("like")) this.#cursor.expect(this.#lexicon.elements);
    } else if (word === "group") {
      this.#cursor.expect([], "thing");
      while (this.#cursor.peek() !== undefined) this.#kinds();
      this.#cursor.offer(this.#things);
    } else {
      this.#cursor.expect([], "name");
    }
  }

  sentence() {
    const cursor = this.#cursor;
    const word = cursor.accept(this.#part("line"))?.word;
    if (word === "has") return void cursor.expect([], "name");
    if (word === "looks") return this.#looks();
    if (word === "acts")
      return void (this.#accept("every", "together") === "every" && this.#value());
    if (word === "end") return;
    if (word === undefined) this.#action();
    if (word === "on" || (word === "otherwise" && this.#accept("on")))
      cursor.expect(this.#events, "name");
    if (word === "when" || (word && this.#accept("when"))) this.#tests();
    else if (word === "otherwise" && cursor.peek() !== ",") this.#action();

    // What is wrong in one clause leaves the next as it is.
    for (let next = cursor.peek(); next !== undefined; next = cursor.peek()) {
      cursor.expect([]);
      if (next === ",") this.#action();
    }
  }

  #looks() {
    this.#cursor.expect([...this.#lexicon.declared("sprite"), ...this.#fields]);
    if (this.#cursor.peek()?.toLowerCase() !== "if") this.#color();
    if (this.#accept("if")) this.#tests();
  }

  #action() {
    const cursor = this.#cursor;
    switch (cursor.expect(this.#part("action"))?.word) {
      case "become":
        this.#thing();
        break;
      case "turn":
        this.#target("it", "beneath", "each");
        this.#require("into");
        this.#thing();
        break;
      case "swap":
        this.#require("with");
        this.#require("it");
        break;
      case "move":
        this.#accept("it");
        cursor.expect(this.#part("direction"));
        break;
      case "face":
        cursor.expect([...this.#part("direction"), ...this.#words("it")]);
        break;
      case "set": {
        const values = this.#valuesOf(this.#changed());
        this.#accept("to");
        if (!cursor.accept(values)) this.#value();
        break;
      }
      case "add":
        this.#value();
        this.#require("to");
        this.#changed();
        break;
      case "send":
        cursor.expect(this.#events, "name");
        this.#require("to");
        this.#target("it", "each");
        break;
      case "hurt":
        if (!cursor.accept(this.#things.filter(({ word }) => word === "player")))
          this.#target("each");
        this.#value();
        break;
      case "say":
        cursor.expect([], "text");
        break;
      case "roll":
      case "sound":
        this.#value();
    }
    if (this.#accept("if")) this.#tests();
  }

  #target(...words: string[]) {
    if (this.#cursor.expect(this.#words(...words))?.word !== "each") return;
    this.#kinds();
    this.#places();
  }

  #changed() {
    this.#accept("its", "my");
    return this.#cursor.expect([...this.#fields, ...this.#lexicon.counters], "name");
  }

  #tests() {
    do this.#test();
    while (this.#accept("and"));
  }

  #test() {
    const cursor = this.#cursor;
    const word = cursor.accept(this.#part("test"))?.word;
    if (word === "not") {
      this.#test();
    } else if (word === "chance") {
      this.#value();
      this.#require("in");
      this.#value();
    } else if (word === "some") {
      this.#kinds();
      this.#places();
    } else if (word === "beneath") {
      this.#require("is");
      this.#kinds();
    } else if (word) {
      cursor.expect([...this.#lexicon.keys, ...this.#words("arrow")]);
    } else {
      const values = this.#valuesOf(this.#value());
      if (!this.#accept("is", "at-least", "at-most")) return;
      do if (!cursor.accept(values)) this.#value();
      while (this.#accept("or"));
    }
  }

  /** Gives what its first word means. */
  #value(): Meaning | undefined {
    const { settings, counters } = this.#lexicon;
    const first = this.#cursor.expect([
      ...this.#fields,
      ...this.#part("value"),
      ...settings,
      ...counters,
    ]);
    const word = first?.style === "keyword" ? first.word : undefined;
    if (word === "any") {
      this.#value();
      this.#require("to");
      this.#value();
    } else if (word === "count") {
      this.#kinds();
      this.#places();
    } else if (word && word !== "tick" && word !== "rolled") {
      this.#cursor.expect(this.#fields, "name");
      if (word === "highest" || word === "lowest") this.#places();
    }
    if (this.#accept("plus", "minus")) this.#value();
    return first;
  }

  #kinds() {
    do {
      const kind = this.#cursor.expect([...this.#things, ...this.#part("kind")]);
      if (kind?.word === "color") this.#color();
      else this.#stated(kind);
    } while (this.#accept("or", "but"));
  }

  #thing() {
    this.#stated(this.#cursor.expect(this.#lexicon.elements));
  }

  /** The fields that follow an element. */
  #stated(element: Meaning | undefined) {
    const cursor = this.#cursor;
    const fields = element?.fields ?? [];
    for (let field = cursor.accept(fields); field; field = cursor.accept(fields)) {
      this.#accept("at-least", "at-most");
      if (!cursor.accept(this.#valuesOf(field))) this.#value();
    }
  }

  #color() {
    if (!this.#cursor.accept(this.#lexicon.colors)) this.#value();
  }

  #places() {
    this.#accept("in");
    const sets = this.#part("place").filter(({ word }) => word !== "up-to" && word !== "until");
    const places = [...sets, ...this.#part("direction"), ...this.#lexicon.declared("shape")];
    for (let place = this.#cursor.expect(places); place; place = this.#cursor.accept(places)) {
      if (place.word === "oval") this.#value();
    }
    if (!this.#accept("up-to")) return;
    this.#value();
    if (this.#accept("until")) this.#kinds();
  }

  #valuesOf(owner: Meaning | undefined) {
    return owner?.field ? this.#lexicon.valuesOf(owner.field) : [];
  }

  get #things() {
    return [...this.#lexicon.declared("group"), ...this.#lexicon.elements];
  }

  get #fields() {
    return this.#lexicon.fields;
  }

  get #events() {
    return [...this.#part("event"), ...this.#lexicon.declared("event")];
  }

  #accept(...words: string[]) {
    return this.#cursor.accept(this.#words(...words))?.word;
  }

  #require(word: string) {
    this.#cursor.expect(this.#words(word));
  }

  #words(...words: string[]) {
    const known = this.#lexicon.ruleWords();
    return words.map((word) => known.find((one) => one.word === word) ?? meaning(word, "joint"));
  }

  #part(part: Part) {
    return this.#lexicon.ruleWords(part);
  }
}
