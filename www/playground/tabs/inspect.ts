// The selected cell or thing: its fields, its facts and its script.

import { ScanSearch } from "lucide";
import { button, fill, h, setText } from "../../core/dom.ts";
import type { Inspected, Point } from "../../core/types.ts";
import { CodeEditor } from "../code-editor.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { elementOf, ThingForm, thingText, tile } from "../things.ts";

const NOTHING_SELECTED = "Click a cell or a thing on the board to see and change what it holds.";

export function inspectTab(playground: Playground): Tab {
  const create = () => view(playground);
  return {
    id: "inspect",
    label: "Inspect",
    icon: ScanSearch,
    order: 30,
    usesSelection: true,
    create,
  };
}

function selectedCell({ selection: { subject } }: Playground): Point | undefined {
  return typeof subject === "object" && "cell" in subject ? subject.cell : undefined;
}

function view(playground: Playground): TabView {
  const { playback, selection } = playground;
  const hint = h("p", { class: "hint" });
  const absent = h("div", {}, h("h2", {}, "Inspect"), hint);
  const title = h("div", { class: "thing-title" });
  const facts = h("dl", { class: "facts" });
  const form = new ThingForm(setField);
  const script = scriptSection(playground);
  const present = h(
    "div",
    {},
    h("section", {}, title, form.element),
    h("section", {}, facts),
    script.element,
  );
  let shown = "";

  function setField(field: string, value: string) {
    const cell = selectedCell(playground);
    if (!cell) return;
    playground.edit((session) => {
      const { element, fields } = session.thing_at(cell.x, cell.y);
      session.paint(
        "now",
        Int32Array.of(cell.x, cell.y),
        thingText(element, { ...fields, [field]: value }),
      );
    });
  }

  function describe(inspected: Inspected, cell: Point | undefined) {
    const { game } = playback;
    const { thing } = inspected;
    const element = elementOf(game, thing.element);
    const known = [...(element?.fields ?? []), ...game.common_fields];
    const fieldNamed = (name: string) => known.find((field) => field.name === name);
    const fields = Object.entries(thing.fields);
    const looks = fields.filter(([name]) => fieldNamed(name)?.kind.type !== "script");
    const place = cell ? `Cell ${cell.x}, ${cell.y}` : "Not bound to a cell";
    fill(
      title,
      tile(game, cell ? thingText(thing.element, Object.fromEntries(looks)) : thing.element),
      h("div", {}, h("h2", {}, element?.label), h("p", { class: "hint" }, place)),
    );
    // A loose thing has no cell to be put in again, so its fields can only be read.
    const readOnly = cell ? [] : fields.map(([name, value]) => [fieldNamed(name)?.label, value]);
    const rows = [...inspected.facts, ...readOnly];
    fill(facts, ...rows.flatMap(([label, text]) => [h("dt", {}, label), h("dd", {}, text)]));
  }

  return {
    element: h("div", {}, absent, present),
    update() {
      const inspected = selection.inspect();
      const cell = selectedCell(playground);
      absent.hidden = Boolean(inspected);
      present.hidden = !inspected;
      setText(hint, selection.subject ? "It does not exist at this tick." : NOTHING_SELECTED);
      if (!inspected) return;
      const key = JSON.stringify([playback.game.name, inspected]);
      if (key !== shown) describe(inspected, cell);
      shown = key;
      form.element.hidden = !cell;
      if (cell) form.show(playback.game, inspected.thing);
      script.show(inspected);
    },
  };
}

function scriptSection(playground: Playground) {
  const editor = new CodeEditor("Script");
  const position = h("p", { class: "hint" });
  const apply = button("Apply script", save, { look: "primary" });
  const element = h(
    "section",
    {},
    h("h2", {}, "Script"),
    editor.element,
    position,
    h("div", { class: "row" }, apply),
  );
  /** Whose script is being typed. A draft is applied when the editor is left. */
  let draftCell: Point | undefined;

  function save() {
    const cell = draftCell;
    if (!cell) return;
    draftCell = undefined;
    const { text } = editor;
    if (playground.edit((session) => session.set_script(cell.x, cell.y, text))) return;
    draftCell = cell;
    editor.text = text;
  }

  editor.input.addEventListener("focus", () => playground.playback.pause());
  editor.input.addEventListener("input", () => {
    draftCell = selectedCell(playground);
    editor.mark(undefined);
  });
  editor.input.addEventListener("blur", save);
  playground.selection.on("change", () => {
    draftCell = undefined;
  });

  function show({ script, script_line: line }: Inspected) {
    element.hidden = script === null;
    if (script === null || draftCell) return;
    editor.text = script;
    editor.mark(line === null ? undefined : line + 1);
    setText(position, line === null ? "It is not running." : `Line ${line + 1} runs next.`);
  }
  return { element, show };
}
