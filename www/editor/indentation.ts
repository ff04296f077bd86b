// Indentation means nothing in a scene, but written rules read better with it.

import { indentOnInput, indentService } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { sceneOutline } from "./outline.ts";

const RULE = 2;
const CONTINUED_RULE = 4;

export const indentation = [
  indentService.of((context, place) => {
    const { doc } = context.state;
    const { regions } = context.state.field(sceneOutline);
    const line = doc.lineAt(place);
    // Enter asks before it has broken the line.
    const isNew = context.simulatedBreak !== null && place > line.from;
    const above = isNew ? line.number : line.number - 1;
    const own = regions[line.number - 1];
    if (!isNew && own === "end") return regions[above - 1] === "rules" ? 0 : null;
    if (above < 1) return null;
    const text = isNew ? line.text.slice(0, place - line.from) : doc.line(above).text;
    const opensRules = regions[above - 1] === "scene" && /^\s*(element|change)\s/i.test(text);
    if (!opensRules && regions[above - 1] !== "rules") return null;
    return /,\s*(#.*)?$/.test(text) ? CONTINUED_RULE : RULE;
  }),
  indentOnInput(),
  EditorState.languageData.of(() => [
    { indentOnInput: /^\s*end$/, commentTokens: { line: "#" }, wordChars: "-" },
  ]),
];
