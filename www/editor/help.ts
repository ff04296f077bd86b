// What a word means: under the pointer, or at the caret on F1.

import type { EditorState, Line } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";
import { h } from "../core/dom.ts";
import { picture } from "../core/pictures.ts";
import type { Meaning } from "./lexicon.ts";
import { sceneOutline } from "./outline.ts";
import { read, regionOf } from "./reading.ts";

/** Of a word with more, only the usages are listed. */
export const MOST_USAGES = 3;
const MOST_LISTED = 10;

export function describe(meanings: Meaning[]): HTMLElement {
  if (meanings.length > MOST_USAGES && meanings.every(({ following }) => following)) {
    const usages = meanings.slice(0, MOST_LISTED).map(({ title }) => h("code", {}, title));
    const rest = meanings.length - usages.length;
    const more = rest > 0 && h("p", {}, `And ${rest} more.`);
    return h("div", { class: "cm-help cm-usages" }, ...usages, more);
  }
  const entries = meanings.map(({ word, title, help, following, game }) =>
    h(
      "div",
      { class: "cm-help-entry" },
      game && picture(game, word, 2),
      h("div", {}, h(following ? "code" : "b", {}, title ?? word), help && h("p", {}, help)),
    ),
  );
  return h("div", { class: "cm-help" }, ...entries);
}

export function hasHelp({ title, help }: Meaning) {
  return Boolean(title ?? help);
}

function helpAt(state: EditorState, place: number, side: number): Tooltip | null {
  const line = state.doc.lineAt(place);
  const column = place - line.from - (side < 0 ? 1 : 0);
  const found =
    regionOf(state, line) === "rows"
      ? cellAt(state, line, column)
      : read(state, line).marks.find(({ from, to }) => from <= column && column < to);
  const meanings = found?.meanings.filter(hasHelp) ?? [];
  if (!found || meanings.length === 0) return null;
  const create = () => ({ dom: describe(meanings) });
  return { pos: line.from + found.from, end: line.from + found.to, above: true, create };
}

/** Its legend, and the numbers that `put` and claims know it by. */
function cellAt(state: EditorState, line: Line, column: number) {
  const { regions, lexicon } = state.field(sceneOutline);
  const symbol = line.text.charAt(column);
  if (!symbol.trim()) return undefined;
  let y = 0;
  for (let above = line.number - 1; regions[above - 1] === "rows"; above--) {
    if (state.doc.line(above).text.trim()) y += 1;
  }
  const x = [...line.text.slice(0, column).trimStart()].length;
  const legend = lexicon.declared("legend").findLast(({ word }) => word === symbol);
  const cell: Meaning = { word: symbol, key: symbol, style: "thing", title: `Cell ${x}, ${y}` };
  return { from: column, to: column + 1, meanings: [{ ...cell, help: legend?.help }] };
}

export const help = [
  hoverTooltip(({ state }, place, side) => helpAt(state, place, side), { hideOnChange: true }),
  keymap.of([
    {
      key: "F1",
      run(view) {
        const { head } = view.state.selection.main;
        const until = ({ docChanged, selection }: { docChanged: boolean; selection?: unknown }) =>
          docChanged || Boolean(selection);
        activateHover(view, head, helpAt(view.state, head, 1) ? 1 : -1, { until });
        return true;
      },
    },
    {
      key: "Escape",
      run(view) {
        const isOpen = hasHoverTooltips(view.state);
        if (isOpen) view.dispatch({ effects: closeHoverTooltips });
        return isOpen;
      },
    },
  ]),
];
