// Every word that a text may use: the languages' and the game's, which come from the wasm, and
// the names that the text gives.

import { sentenceCase } from "../core/dom.ts";
import type { Field, Game, OwnLine, Part, Phrase, Role, Vocabulary } from "../core/types.ts";
import { guard, Session } from "../core/wasm.ts";
import { games } from "../page/wasm.ts";

export type Style = "keyword" | "joint" | "thing" | "name" | "value" | "text" | "comment";

/** One thing that a word can mean. */
export interface Meaning {
  word: string;
  /** As `spelling` gives it. */
  key: string;
  style: Style;
  /** A usage or a label. */
  title?: string;
  help?: string;
  /** The words that the usage has after this one. */
  following?: string[];
  /** What the word takes as its value. */
  field?: Field;
  /** An element's. */
  fields?: Meaning[];
  /** The game that can draw it. */
  game?: Game;
}

export interface Declared {
  kind: string;
  name: string;
  /** The line that gives the name. */
  line: string;
  /** A field's element. */
  owner?: string;
}

/** Letter case, hyphens and underscores make no difference. */
export function spelling(word: string) {
  return word.length > 1
    ? word.toLowerCase().replace(/[-_\u2010-\u2014]/g, "")
    : word.toLowerCase();
}

export function meaning(word: string, style: Style, more: Partial<Meaning> = {}): Meaning {
  return { word, key: spelling(word), style, ...more };
}

/** Every written element has it. */
const FACING: Field = {
  name: "facing",
  label: "Facing",
  kind: { type: "choice", of: ["north", "south", "east", "west"] },
};

export class Lexicon {
  readonly game: Game | undefined;
  readonly games = games().map(({ name, label }) => meaning(name, "value", { title: label }));
  readonly elements: Meaning[];
  /** Those that a rule may name alone: of the elements that the text writes or changes. */
  readonly fields: Meaning[];
  readonly settings: Meaning[];
  readonly counters: Meaning[];
  readonly keys: Meaning[];
  readonly colors: Meaning[];
  #ownLines: Map<string, OwnLine> | undefined;
  readonly #vocabulary: Vocabulary;
  readonly #declared: Declared[];
  readonly #lists = new Map<string, Meaning[]>();

  constructor(name: string, declared: Declared[]) {
    const game = games().find((known) => known.name === spelling(name));
    this.game = game;
    this.#declared = declared;
    this.#vocabulary = vocabularyOf(game);
    this.elements = [...this.declared("element"), ...elementsOf(game)].map((element) => {
      const isOwn = ({ owner = "" }: Declared) => spelling(owner) === element.key;
      const added = declared
        .filter((one) => one.kind === "field" && isOwn(one))
        .map(declaredMeaning);
      const known = element.fields ?? [FACING, ...(game?.common_fields ?? [])].map(fieldMeaning);
      return { ...element, fields: [...added, ...known] };
    });
    const written = [...this.declared("element"), ...this.declared("change")].map(({ key }) => key);
    const actors = this.elements.filter(({ key }) => written.includes(key));
    const fields = [...this.declared("field"), ...actors.flatMap(({ fields }) => fields ?? [])];
    this.fields = fields.filter(
      (field, place) => fields.findIndex(({ key }) => key === field.key) === place,
    );
    const offered = game?.settings.map(({ field }) => fieldMeaning(field)) ?? [];
    this.settings = [...this.declared("option"), ...offered];
    const counters = game?.counters.map(({ name, label }) =>
      meaning(name, "name", { title: label }),
    );
    this.counters = [...this.declared("counter"), ...(counters ?? [])];
    this.keys = game?.keys.map(({ name, label }) => meaning(name, "value", { title: label })) ?? [];
    this.colors = game?.colors.map((color) => meaning(color, "value")) ?? [];
  }

  /** The names of this kind that the text gives. */
  declared(kind: string): Meaning[] {
    return this.#list(`declared ${kind}`, () =>
      this.#declared.filter((one) => one.kind === kind).map(declaredMeaning),
    );
  }

  /** Of the scene format, or of the game's scripts. */
  phrases(...roles: Role[]): Meaning[] {
    return this.#list(roles.join(), () =>
      this.#vocabulary.phrases.filter(({ role }) => roles.includes(role)).map(phraseMeaning),
    );
  }

  /** Of the written rules: those of one part of the language, or else all. */
  ruleWords(wanted?: Part): Meaning[] {
    return this.#list(`rules ${wanted}`, () =>
      this.#vocabulary.rules
        .filter(({ part }) => !wanted || part === wanted)
        .map(({ word, part, usage, help }) => {
          const following = usage.startsWith(word) ? usage.split(" ").slice(1) : [];
          return meaning(word, RULE_STYLES[part] ?? "keyword", { title: usage, help, following });
        }),
    );
  }

  ownLine(keyword: string): OwnLine | undefined {
    this.#ownLines ??= new Map(this.#vocabulary.lines.map((it) => [spelling(it.keyword), it]));
    return this.#ownLines.get(keyword);
  }

  /** What the lines are that follow one of the game's own, if it starts a block. */
  blockRegion(keyword: string) {
    if (!this.ownLine(keyword)?.closing_line) return undefined;
    return keyword === "script" && this.phrases("command").length > 0 ? "script" : "text";
  }

  /** The words that a field's value may be. An option stands for any number. */
  valuesOf({ kind }: Field): Meaning[] {
    const words = (list: readonly string[]) => list.map((word) => meaning(word, "value"));
    const options = this.declared("option");
    if (kind.type === "switch") return [...words(["on", "off"]), ...options];
    if (kind.type === "choice") return [...words(kind.of), ...options];
    if (kind.type === "color") return [...this.colors, ...options];
    if (kind.type === "element") return this.elements;
    if (kind.type === "script") return this.declared("script");
    return kind.type === "text" ? [] : options;
  }

  #list(name: string, make: () => Meaning[]) {
    const list = this.#lists.get(name) ?? make();
    this.#lists.set(name, list);
    return list;
  }
}

const RULE_STYLES: Partial<Record<Part, Style>> = {
  direction: "value",
  place: "value",
  event: "value",
  kind: "thing",
  joiner: "joint",
};

const lexicons = new Map<string, Lexicon>();
/** Typing a name makes one for each letter. */
const MOST_LEXICONS = 8;

export function lexiconOf(game: string, declared: Declared[]) {
  const key = JSON.stringify([game, declared]);
  const lexicon = lexicons.get(key) ?? new Lexicon(game, declared);
  lexicons.delete(key);
  lexicons.set(key, lexicon);
  if (lexicons.size > MOST_LEXICONS) lexicons.delete(lexicons.keys().next().value ?? "");
  return lexicon;
}

const vocabularies = new Map<string, Vocabulary>();

/** Until the text names a game, it has the lines that all share. */
function vocabularyOf(game: Game | undefined): Vocabulary {
  const name = game?.name ?? "";
  const vocabulary = vocabularies.get(name) ?? guard(() => Session.vocabulary(name));
  vocabularies.set(name, vocabulary);
  return vocabulary;
}

function elementsOf(game: Game | undefined): Meaning[] {
  const common = game?.common_fields ?? [];
  return (game?.elements ?? []).flatMap(({ name, label, aliases, fields: own }) => {
    const visible = common.filter((field) => !own.some((one) => one.name === field.name));
    const fields = [...own, ...visible].map(fieldMeaning);
    const help =
      own.length > 0 ? `Fields: ${own.map((field) => field.name).join(", ")}` : undefined;
    const words = new Set([name, ...aliases]);
    return [...words].map((word) => meaning(word, "thing", { title: label, help, fields, game }));
  });
}

export function fieldMeaning(field: Field): Meaning {
  return meaning(field.name, "name", { title: field.label, help: valuesInWords(field), field });
}

function valuesInWords({ kind }: Field) {
  if (kind.type === "switch") return "On or off.";
  if (kind.type === "choice") return `One of ${kind.of.join(", ")}.`;
  if (kind.type === "whole" || kind.type === "real") return `From ${kind.of[0]} to ${kind.of[1]}.`;
  if (kind.type === "color") return "A colour, such as yellow or yellow-on-blue.";
  if (kind.type === "glyph") return "One character in quotes, or its code.";
  return undefined;
}

const PHRASE_STYLES: Partial<Record<Role, Style>> = {
  direction: "value",
  modifier: "value",
  item: "value",
  thing: "thing",
  comparison: "joint",
  noise: "joint",
};

function phraseMeaning({ role, usage, help }: Phrase): Meaning {
  const [word = "", ...following] = usage.split(" ");
  const style = PHRASE_STYLES[role] ?? "keyword";
  return meaning(word, style, help ? { title: usage, help, following } : { following });
}

function declaredMeaning({ kind, name, line }: Declared): Meaning {
  const style = kind === "element" || kind === "group" ? "thing" : "name";
  const declared = meaning(name, style, { title: sentenceCase(kind), help: line.trim() });
  if (kind !== "option") return declared;
  const isSwitch = /^\s*\S+\s+\S+\s+[a-z]/i.test(line);
  const field: Field = { name, label: name, kind: { type: isSwitch ? "switch" : "text" } };
  return { ...declared, field };
}
