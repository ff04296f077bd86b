// Reads a line of ZZT-OOP, whose first character says what it is.

import { Cursor } from "./cursor.ts";
import type { Lexicon, Meaning, Style } from "./lexicon.ts";

const WORD = /\s*([\w:]+|[^\w\s])/y;
const WHOLE_LINES: Record<string, Style> = { "@": "thing", ":": "name", "'": "comment" };

export function readScriptLine(line: string, lexicon: Lexicon): Cursor {
  const cursor = new Cursor(line, WORD);
  // Steps may follow each other, and a command may follow those.
  while (cursor.peek() === "/" || cursor.peek() === "?") {
    cursor.expect([], "keyword");
    readPhrase(cursor, lexicon, lexicon.phrases("direction"));
  }
  if (cursor.peek() === "#") readCommand(cursor, lexicon);
  else cursor.takeRest(WHOLE_LINES[cursor.peek()?.charAt(0) ?? ""] ?? "text");
  return cursor;
}

function readCommand(cursor: Cursor, lexicon: Lexicon) {
  if (cursor.peek() === "#") cursor.expect([], "keyword");
  readPhrase(cursor, lexicon, lexicon.phrases("command"));
}

/** A word that is no phrase is a label or a flag. */
function readPhrase(cursor: Cursor, lexicon: Lexicon, phrases: Meaning[]) {
  for (const slot of cursor.expect(phrases, "name")?.following ?? []) {
    if (slot === "COMMAND") readCommand(cursor, lexicon);
    else if (slot === "DIRECTION") readPhrase(cursor, lexicon, lexicon.phrases("direction"));
    else if (slot === "CONDITION") readPhrase(cursor, lexicon, lexicon.phrases("condition"));
    else if (slot === "COUNTER") cursor.expect(lexicon.phrases("counter"));
    else if (slot === "NOTES") cursor.takeRest("text");
    else if (slot === "KIND") readKind(cursor, lexicon);
    else cursor.expect([], "name");
  }
}

/** A script's names have no hyphens. */
function readKind(cursor: Cursor, lexicon: Lexicon) {
  const joined = (known: Meaning) => ({ ...known, word: known.key });
  cursor.accept(lexicon.colors.filter(({ word }) => !word.includes("-")));
  cursor.expect(lexicon.elements.map(joined));
}
