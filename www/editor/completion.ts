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
import { describe } from "./help.ts";
import { type Meaning, spelling } from "./lexicon.ts";
import { opensBlock } from "./outline.ts";
import { read, regionOf } from "./reading.ts";

interface Offer extends Completion {
  meaning: Meaning;
}

function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const typed = context.matchBefore(/[\w.-]*/)?.text ?? "";
  if (!explicit && !/^[a-z]/i.test(typed)) return null;
  const from = pos - typed.length;
  const line = state.doc.lineAt(pos);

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
    const isBlock = isAlone && opensBlock(state, meaning.key);
    const apply = isBlock ? insertBlock : undefined;
    return [{ label, meaning, detail: detailOf(meaning), info, sortText, apply }];
  });
  return { from, options };
}

/** A block without its `end` would take in the rest of the scene. */
function insertBlock(view: EditorView, completion: Completion, from: number, to: number) {
  const { word, following = [] } = (completion as Offer).meaning;
  const start = following.length > 0 ? `${word} ` : `${word}\n`;
  view.dispatch({
    changes: { from, to, insert: `${start}\nend` },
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
