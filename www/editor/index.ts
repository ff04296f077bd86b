// The text editor, for scenes, scripts and scrolls. It is large, so pages `import()` it.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
  ViewPlugin,
} from "@codemirror/view";
import { changesBetween } from "./changes.ts";
import { completion } from "./completion.ts";
import { help } from "./help.ts";
import { highlighting, sceneLayout } from "./highlighting.ts";
import { indentation } from "./indentation.ts";
import { diagnosticOf, type Mistake, markedLine, placeOf, setMarkedLine } from "./marks.ts";
import { type Language, language, regionOf, scriptGame } from "./reading.ts";
import { theme } from "./theme.ts";

export interface EditorOptions {
  label: string;
  language: Language;
  /** Whose language a script is in. */
  game?: string;
  text: string;
  /** Called for what the person does, and not for a text that is set. */
  onChange(text: string): void;
  onBlur?(): void;
  /** With the caret's line, from 1. */
  onCaret?(line: number): void;
}

const fromOutside = Annotation.define<boolean>();

/** The box gets lower when the page shows a mistake under it, or a phone its keyboard. */
const caretInView = ViewPlugin.define((view) => {
  let height = 0;
  const observer = new ResizeObserver(() => {
    const hasShrunk = view.scrollDOM.clientHeight < height;
    height = view.scrollDOM.clientHeight;
    if (hasShrunk && view.hasFocus) view.dispatch({ scrollIntoView: true });
  });
  observer.observe(view.scrollDOM);
  return { destroy: () => observer.disconnect() };
});

/** CodeMirror's own way would scroll the page too. */
function scrollBoxTo(view: EditorView, place: number) {
  const box = view.scrollDOM;
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(place, view.state.doc.length)),
    write({ top, bottom, height }) {
      const isShown = top >= box.scrollTop && bottom + height <= box.scrollTop + box.clientHeight;
      if (!isShown) box.scrollTop = top - box.clientHeight / 3;
    },
  });
}

export function createEditor(options: EditorOptions) {
  return new Editor(options);
}

class Editor {
  readonly #view: EditorView;
  readonly #options: EditorOptions;
  #marked: number | undefined;

  constructor(options: EditorOptions) {
    this.#options = options;
    this.#view = new EditorView({ state: this.#stateOf(options.text) });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** The caret stays where it is, and undo passes the change by. Another text starts afresh. */
  set text(text: string) {
    const view = this.#view;
    const old = this.text;
    const changes = changesBetween(old, view.state.toText(text).toString());
    const removed = changes.reduce((sum, { from, to }) => sum + to - from, 0);
    const isOther = this.#options.language === "scene" ? removed > old.length / 2 : !view.hasFocus;
    if (changes.length === 0) return;
    if (isOther) view.setState(this.#stateOf(text));
    else
      view.dispatch({
        changes,
        annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
      });
  }

  showError(mistake?: Mistake) {
    const { state } = this.#view;
    this.#view.contentDOM.ariaInvalid = String(Boolean(mistake));
    if (!mistake && diagnosticCount(state) === 0) return;
    const line = mistake && state.doc.lineAt(placeOf(state, mistake.line));
    const found = line ? [diagnosticOf(state, mistake, regionOf(state, line) === "rows")] : [];
    this.#view.dispatch(setDiagnostics(state, found));
  }

  /** Lines count from 1. A line that is newly marked is brought into the box. */
  markLine(line?: number) {
    const view = this.#view;
    const start = line === undefined ? undefined : placeOf(view.state, line);
    const isNew = view.state.field(markedLine).iter().value === null || start !== this.#marked;
    this.#marked = start;
    view.dispatch({ effects: setMarkedLine.of(start) });
    if (start !== undefined && isNew && !view.hasFocus) scrollBoxTo(view, start);
  }

  goTo(line: number, column = 1) {
    const anchor = placeOf(this.#view.state, line, column);
    const effects = EditorView.scrollIntoView(anchor, { y: "start", yMargin: 60 });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  #stateOf(doc: string) {
    const { label, language: name, game = "", onChange, onBlur, onCaret } = this.#options;
    const extensions = [
      language.of(name),
      scriptGame.of(game),
      name === "scene" ? [sceneLayout, indentation] : [],
      name === "text" ? [] : [highlighting, completion, help],
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      markedLine,
      caretInView,
      history(),
      search({ top: true }),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      // The editor's own box would cut them off.
      tooltips({ position: "fixed" }),
      theme,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.domEventHandlers({ blur: () => onBlur?.() }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isTyped = (one: Transaction) => one.docChanged && !one.annotation(fromOutside);
        if (transactions.some(isTyped)) onChange(state.doc.toString());
        onCaret?.(state.doc.lineAt(state.selection.main.head).number);
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
