// What kind of line each is, and which names the text gives. Unlike the parser, it reads on past
// a mistake.

import { type EditorState, StateField, type Text } from "@codemirror/state";
import { type Declared, type Lexicon, lexiconOf, spelling } from "./lexicon.ts";

/** The lines between a block's first line and its `end` are of the block's kind. */
export type Region = "scene" | "rows" | "drawing" | "rules" | "script" | "text" | "end";

export interface Outline {
  /** By line, from 0. */
  regions: Region[];
  lexicon: Lexicon;
  /** The game, the definitions and the legends, as a scene of their own. */
  declarations: string;
  widestRow: number;
}

const END = "end";
const GAME_LINE = /^\s*game\s+(\S+)/i;
const BLOCKS = new Map<string, Region>([
  ["board", "rows"],
  ["element", "rules"],
  ["change", "rules"],
  ["shape", "drawing"],
  ["sprite", "drawing"],
]);
const NAMING = [
  "element",
  "change",
  "group",
  "option",
  "counter",
  "shape",
  "sprite",
  "script",
] as const;
const DECLARING = new Set<string>(["game", "legend", "speed", ...NAMING]);

export const sceneOutline = StateField.define<Outline>({
  create: (state) => outlineOf(state.doc),
  update: (outline, { docChanged, newDoc }) => (docChanged ? outlineOf(newDoc) : outline),
});

/** The line that closes a block, if the keyword opens one. */
export function closingLine(state: EditorState, keyword: string) {
  const own = state.field(sceneOutline).lexicon.ownLine(keyword);
  return BLOCKS.has(keyword) ? END : (own?.closing_line ?? undefined);
}

function wordsOf(line: string) {
  return spelling(line.replace(/\s#.*/, "").trim().replace(/\s+/g, " "));
}

function outlineOf(doc: Text): Outline {
  const lines = [...doc.iterLines()];
  const game = GAME_LINE.exec(lines.find((line) => GAME_LINE.test(line)) ?? "")?.[1] ?? "";
  const plain = lexiconOf(game, []);
  const regions: Region[] = [];
  const declared: Declared[] = [];
  const declarations: string[] = [];
  let region: Region = "scene";
  let owner = "";
  let closing = END;
  let widestRow = 0;

  for (const line of lines) {
    const isEnd = region !== "scene" && wordsOf(line) === closing;
    regions.push(isEnd ? "end" : region);
    if (region === "rules" || region === "drawing") declarations.push(line);
    if (region === "rows") widestRow = Math.max(widestRow, line.length);
    if (isEnd) region = "scene";
    else if (region === "scene" || region === "rules") {
      const [first = "", name = ""] = line.trim().split(/[\s,]+/, 2);
      const keyword = spelling(first);
      if (region === "rules") {
        if (keyword === "has" && name) declared.push({ kind: "field", name, line, owner });
        for (const [, event = ""] of line.matchAll(/\bsend\s+([\w-]+)/gi)) {
          declared.push({ kind: "event", name: event, line });
        }
        continue;
      }
      const kind = NAMING.find((naming) => naming === keyword);
      if (kind && name) declared.push({ kind, name, line });
      if (keyword === "legend" && name) declared.push({ kind: "legend", name, line });
      if (DECLARING.has(keyword) && keyword !== "script") declarations.push(line);
      owner = name;
      closing = plain.ownLine(keyword)?.closing_line ?? END;
      region = BLOCKS.get(keyword) ?? plain.blockRegion(keyword) ?? "scene";
    }
  }
  const lexicon = lexiconOf(game, declared);
  return { regions, lexicon, declarations: declarations.join("\n"), widestRow };
}
