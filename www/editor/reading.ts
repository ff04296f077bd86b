// Reads any line of an editor's text, by the language and the block that it is in.

import { type EditorState, Facet, type Line } from "@codemirror/state";
import { Cursor } from "./cursor.ts";
import { lexiconOf, meaning } from "./lexicon.ts";
import { type Region, sceneOutline } from "./outline.ts";
import { readRoboticLine } from "./robotic-line.ts";
import { readRuleLine } from "./rule-line.ts";
import { readSceneLine } from "./scene-line.ts";
import { readScriptLine } from "./script-line.ts";

export type Language = "scene" | "script" | "text";

export const language = Facet.define<Language, Language>({ combine: ([first]) => first ?? "text" });

/** Whose script a text is, where no line of it says so. */
export const scriptGame = Facet.define<string, string>({ combine: ([first]) => first ?? "" });

const ANY_WORD = /\s*[^\s#]\S*/y;
const END = meaning("end", "keyword", { title: "end", help: "Ends the block." });

export function regionOf(state: EditorState, line: Line): Region {
  return state.field(sceneOutline, false)?.regions[line.number - 1] ?? state.facet(language);
}

/** Reads a line, or as much of it as stands before `end`. */
export function read(state: EditorState, line: Line, end = line.to): Cursor {
  const text = line.text.slice(0, end - line.from);
  const lexicon =
    state.field(sceneOutline, false)?.lexicon ?? lexiconOf(state.facet(scriptGame), []);
  const region = regionOf(state, line);
  if (region === "scene") return readSceneLine(text, lexicon);
  if (region === "rules") return readRuleLine(text, lexicon);
  if (region === "script" && lexicon.game?.name === "megazeux") {
    return readRoboticLine(text, lexicon, () => blockAround(state, line));
  }
  if (region === "script") return readScriptLine(text, lexicon);
  const cursor = new Cursor(text, ANY_WORD);
  if (region === "end") {
    cursor.accept([END]);
    if (cursor.marks.length > 0 && cursor.peek() !== undefined) cursor.take("keyword");
    cursor.finish();
  } else if (region === "text" && state.facet(language) === "scene") {
    cursor.takeRest("text");
  }
  return cursor;
}

function blockAround(state: EditorState, line: Line) {
  const { doc } = state;
  const isWithin = (number: number) =>
    number >= 1 &&
    number <= doc.lines &&
    regionOf(state, doc.line(number)) === regionOf(state, line);
  let [first, last] = [line.number, line.number];
  while (isWithin(first - 1)) first -= 1;
  while (isWithin(last + 1)) last += 1;
  return doc.sliceString(doc.line(first).from, doc.line(last).to);
}
