// The page's two marks in a text: a mistake, and the line that is being talked of.

import type { Diagnostic } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface Mistake {
  /** Both count from 1. */
  line: number;
  column: number;
  message: string;
}

/** The core counts a column in characters. */
export function placeOf({ doc }: EditorState, line: number, column = 1) {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return from + [...text].slice(0, Math.max(column, 1) - 1).join("").length;
}

/** Underlines the word at the mistake's place, or else the line's last. */
export function diagnosticOf(
  state: EditorState,
  { line, column, message }: Mistake,
  isRow: boolean,
): Diagnostic {
  const place = placeOf(state, line, column);
  const { from: start, text } = state.doc.lineAt(place);
  const words = [...text.matchAll(isRow ? /./gu : /"[^"]*"|[^\s,]+|,/g)];
  const word =
    words.find(({ 0: letters, index }) => start + index + letters.length > place) ?? words.at(-1);
  const from = start + (word?.index ?? 0);
  const to = from + (word?.[0].length ?? 0);

  const [, wrong, nearest] = /"([^"]*)"[^"]*did you mean "([^"]+)"/.exec(message) ?? [];
  const apply = (view: EditorView, from: number, to: number) => {
    view.dispatch({ changes: { from, to, insert: nearest }, userEvent: "input" });
    view.focus();
  };
  const actions = nearest && wrong === word?.[0] ? [{ name: `Change to ${nearest}`, apply }] : [];
  const cause = message.replace(/^line \d+, column \d+: (.)/i, (_, first) => first.toUpperCase());
  return { from, to, severity: "error", message: cause, actions };
}

/** The start of the line to mark, or else none. */
export const setMarkedLine = StateEffect.define<number | undefined>();
const MARKED = Decoration.line({ class: "cm-marked" });

export const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marked, { effects, docChanged }) {
    const effect = effects.find((effect) => effect.is(setMarkedLine));
    if (!effect) return docChanged ? Decoration.none : marked;
    return Decoration.set(effect.value === undefined ? [] : MARKED.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});
