// Offers the words that could stand at the caret.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { type EditorView, keymap, type Rect } from "@codemirror/view";
import { h } from "../core/dom.ts";
import { picture } from "../core/pictures.ts";
import { describe, MOST_USAGES } from "./help.ts";
import { type Meaning, spelling } from "./lexicon.ts";
import { closingLine } from "./outline.ts";
import { read, regionOf } from "./reading.ts";

interface Offer extends Completion {
  meaning: Meaning;
  /** The line that ends the block which it opens. */
  closing: string | undefined;
}

function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const line = state.doc.lineAt(pos);
  // A program's labels and counters are offered with their quotes.
  const before = line.text.slice(0, pos - line.from);
  const opened = /^(?:[^"]|"[^"]*")*("[^"]*)$/.exec(before)?.[1];
  const quote = regionOf(state, line) === "script" ? opened : undefined;
  const typed = quote ?? context.matchBefore(/[\w.-]*/)?.text ?? "";
  if (!explicit && !/^["a-z]/i.test(typed)) return null;
  const from = pos - typed.length;

  const byWord = new Map<string, Meaning[]>();
  for (const offer of new Set(read(state, line, from).offers)) {
    byWord.set(offer.word, [...(byWord.get(offer.word) ?? []), offer]);
  }
  // After a word that is whole, Enter must start a new line.
  const key = spelling(typed);
  if (!explicit && [...byWord.keys()].some((word) => spelling(word) === key)) return null;

  const isAlone = line.text.trim() === typed && regionOf(state, line) === "scene";
  const options = [...byWord].flatMap(([label, meanings], place): Offer[] => {
    const [meaning] = meanings;
    if (!meaning) return [];
    const info = meanings.some(({ help }) => help) ? () => describe(meanings) : undefined;
    const sortText = String(place).padStart(4, "0");
    const closing = isAlone ? closingLine(state, meaning.key) : undefined;
    const apply = closing ? insertBlock : undefined;
    const forms = meanings.filter(({ following }) => following?.length).length;
    const detail = forms > MOST_USAGES ? `${meanings.length} forms` : detailOf(meaning);
    return [{ label, meaning, closing, detail, info, sortText, apply }];
  });
  const isClosed = quote !== undefined && state.sliceDoc(pos, pos + 1) === '"';
  return { from, to: isClosed ? pos + 1 : pos, options };
}

/** A block without its `end` would take in the rest of the scene. */
function insertBlock(view: EditorView, completion: Completion, from: number, to: number) {
  const { meaning, closing } = completion as Offer;
  const { word, following = [] } = meaning;
  const start = following.length > 0 ? `${word} ` : `${word}\n`;
  view.dispatch({
    changes: { from, to, insert: `${start}\n${closing}` },
    selection: { anchor: from + start.length },
    annotations: pickedCompletion.of(completion),
    userEvent: "input.complete",
    scrollIntoView: true,
  });
}

/** On the list's far side from the caret. Beside it, it would hide the board, or on a phone the list. */
function placeInfo(view: EditorView, list: Rect, _option: Rect, info: Rect, space: Rect) {
  const caret = view.coordsAtPos(view.state.selection.main.head) ?? list;
  const isBelow = list.top >= caret.top;
  const fitsBelow = isBelow && list.bottom + info.bottom - info.top < space.bottom;
  const clearance = isBelow ? list.top - caret.top : 0;
  return { style: fitsBelow ? "top: calc(100% + 4px)" : `bottom: calc(100% + ${clearance + 4}px)` };
}

/** What follows the word, or else its label if that says more than the word does. */
function detailOf({ key, title, following }: Meaning) {
  if (following) return following.join(" ");
  return title && spelling(title.replaceAll(" ", "")) !== key ? title : undefined;
}

function pictureOf(completion: Completion) {
  const { game, word } = (completion as Offer).meaning;
  return game ? h("span", { class: "cm-picture" }, picture(game, word)) : null;
}

export const completion = [
  autocompletion({
    override: [complete],
    icons: false,
    positionInfo: placeInfo,
    maxRenderedOptions: 40,
    addToOptions: [{ render: pictureOf, position: 20 }],
  }),
  // With no list open, Tab moves the focus on.
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
];
