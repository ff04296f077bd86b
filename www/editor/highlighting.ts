// Colours for the lines in view. A board's rows get those of their things.

import { type EditorState, type Line, RangeSetBuilder, StateField } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { guard, Session } from "../core/wasm.ts";
import { sceneOutline } from "./outline.ts";
import { read, regionOf } from "./reading.ts";

/** Longer lines stay plain: they are a large board's rows, and would each take thousands of marks. */
const LONGEST_COLORED = 600;
/** Lines do not wrap in a text with longer rows, whose heights could only be guessed. */
const WIDEST_BESIDE_WRAPPING = 200;
const ROW = Decoration.line({ class: "cm-row" });
const BLANK = Decoration.mark({ class: "cm-blank" });
const PLAYER = Decoration.mark({ class: "cm-player" });

type Tints = { declarations: string; marks: Map<string, Decoration> };

/** They stay as they were while the text has a mistake. */
const tints = StateField.define<Tints>({
  create: (state) => tintsOf(state, new Map()),
  update: (old, { state }) =>
    state.field(sceneOutline).declarations === old.declarations ? old : tintsOf(state, old.marks),
});

function tintsOf(state: EditorState, fallback: Tints["marks"]): Tints {
  const { declarations } = state.field(sceneOutline);
  const mark = (color: string) =>
    Decoration.mark({ class: "cm-tinted", attributes: { style: `--tint: ${color}` } });
  try {
    const colors = guard(() => Session.tints(declarations));
    return { declarations, marks: new Map(colors.map(([symbol, color]) => [symbol, mark(color)])) };
  } catch {
    return { declarations, marks: fallback };
  }
}

function decorate({ state, viewport }: EditorView) {
  const builder = new RangeSetBuilder<Decoration>();
  const [first, last] = [state.doc.lineAt(viewport.from), state.doc.lineAt(viewport.to)];
  for (let number = first.number; number <= last.number; number++) {
    const line = state.doc.line(number);
    const region = regionOf(state, line);
    const isDrawn = region === "rows" || region === "drawing";
    if (isDrawn) builder.add(line.from, line.from, ROW);
    if (line.length > LONGEST_COLORED) continue;
    const marks = isDrawn ? symbolsOf(state, line, region === "rows") : wordsOf(state, line);
    for (const [from, to, mark] of marks) {
      if (mark) builder.add(line.from + from, line.from + to, mark);
    }
  }
  return builder.finish();
}

type Colored = [from: number, to: number, mark: Decoration | undefined];

function symbolsOf(state: EditorState, line: Line, hasLegends: boolean): Colored[] {
  const { marks } = state.field(tints);
  return [...line.text.matchAll(/(\S)\1*/gu)].map(({ 0: run, 1: symbol = "", index }) => {
    const usual = symbol === "." ? BLANK : symbol === "@" ? PLAYER : undefined;
    return [index, index + run.length, (hasLegends && marks.get(symbol)) || usual];
  });
}

function wordsOf(state: EditorState, line: Line): Colored[] {
  const { marks } = read(state, line);
  const isLegend = marks[0]?.meanings[0]?.word === "legend";
  return marks.map(({ from, to, style }, place) => {
    if (isLegend && place === 1) {
      return [from, to, state.field(tints).marks.get(line.text.slice(from, to))];
    }
    return [from, to, style && Decoration.mark({ class: `cm-${style}` })];
  });
}

export const highlighting = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.decorations = decorate(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

export const sceneLayout = [
  sceneOutline,
  tints,
  EditorView.contentAttributes.compute([sceneOutline], (state) => ({
    class: state.field(sceneOutline).widestRow <= WIDEST_BESIDE_WRAPPING ? "cm-lineWrapping" : "",
  })),
];
