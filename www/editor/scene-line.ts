// Reads a line of a scene by the usage of its first word.

import { Cursor } from "./cursor.ts";
import { fieldMeaning, type Lexicon, type Meaning, meaning } from "./lexicon.ts";
import { readDefinition } from "./rule-line.ts";

/** Quoted text, or anything up to a space that does not start a comment. */
const WORD = /\s*(["“][^"”]*["”]?|[^\s#]\S*)/y;
const BOUNDS = ["at-least", "at-most"].map((word) => meaning(word, "joint"));
const UNTIL = meaning("to", "joint", { help: "The last tick of a label, an arrow or an outline." });
const NO_KEYS = meaning("none", "value", { help: "Lets go of all keys." });

export function readSceneLine(line: string, lexicon: Lexicon): Cursor {
  const [cursor, definitions] = [new Cursor(line, WORD), lexicon.ruleWords("definition")];
  if (cursor.accept(definitions)) return readDefinition(line, lexicon);
  readPhrase(cursor, lexicon, lexicon.phrases("line", "edit", "callout"));
  cursor.finish();
  return cursor;
}

function readPhrase(cursor: Cursor, lexicon: Lexicon, phrases: Meaning[]) {
  const phrase = cursor.expect(phrases);
  const own = phrase && lexicon.ownLine(phrase.key);
  if (own) {
    for (const argument of own.arguments) cursor.expect(lexicon.valuesOf(argument), "name");
    return readFields(cursor, lexicon, own.fields.map(fieldMeaning));
  }
  let setting: Meaning | undefined;
  let element: Meaning | undefined;
  for (const slot of phrase?.following?.map((word) => word.replace(/[[\]]/g, "")) ?? []) {
    if (slot === "SETTING") setting = cursor.expect(lexicon.settings);
    else if (slot === "ELEMENT") element = cursor.expect(lexicon.elements);
    else if (slot === "FIELD") cursor.expect(element?.fields ?? []);
    else if (slot === "VALUE") readValue(cursor, lexicon, setting);
    else readSlot(cursor, lexicon, slot);
  }
}

function readSlot(cursor: Cursor, lexicon: Lexicon, slot: string) {
  switch (slot) {
    case "THING":
      return readFields(cursor, lexicon, cursor.expect(lexicon.elements)?.fields ?? []);
    case "GAME":
      return cursor.expect(lexicon.games);
    case "EDIT":
      if (!cursor.accept([UNTIL])) {
        return readPhrase(cursor, lexicon, lexicon.phrases("edit", "timed", "callout"));
      }
      cursor.expect([]);
      return readPhrase(cursor, lexicon, lexicon.phrases("callout"));
    case "QUANTITY":
      return readPhrase(cursor, lexicon, lexicon.phrases("quantity"));
    case "CLAIM":
      return readPhrase(cursor, lexicon, lexicon.phrases("claim"));
    case "COUNTER":
      return cursor.expect(lexicon.counters);
    case "BOUND":
      return cursor.accept(BOUNDS);
    case "PERCENT":
      return cursor.expect(lexicon.declared("option"));
    case "KEYS":
      return readAll(cursor, [...lexicon.keys, NO_KEYS]);
    case "SETTINGS":
      return readAll(cursor, lexicon.settings);
    case "NAME":
      return cursor.expect([], "name");
    case "SYMBOL":
      return cursor.takeSymbol();
    case "TEXT":
      return cursor.takeRest("text");
    default:
      return cursor.expect(slot === slot.toUpperCase() ? [] : [meaning(slot, "joint")]);
  }
}

function readFields(cursor: Cursor, lexicon: Lexicon, fields: Meaning[]) {
  for (let field = cursor.accept(fields); field; field = cursor.accept(fields)) {
    readValue(cursor, lexicon, field);
  }
}

function readValue(cursor: Cursor, lexicon: Lexicon, owner: Meaning | undefined) {
  const values = owner?.field ? lexicon.valuesOf(owner.field) : lexicon.declared("option");
  cursor.expect(values, "value");
}

function readAll(cursor: Cursor, candidates: Meaning[]) {
  while (cursor.peek() !== undefined) cursor.expect(candidates);
  cursor.offer(candidates);
}
