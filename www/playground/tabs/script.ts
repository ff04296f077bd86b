// The selected thing's script or text. What is typed is a draft until it is applied, or left.

import { button, h, setText } from "../../core/dom.ts";
import type { Inspected, Point } from "../../core/types.ts";
import { guard, Session } from "../../core/wasm.ts";
import type { Playground } from "../playground.ts";
import { type Mistake, mistakeOf, TextBox } from "../text-box.ts";

export function scriptSection(playground: Playground) {
  const { playback, desk, selection } = playground;
  const heading = h("h2", {}, "Script");
  const position = h("p", { class: "hint" });
  const error = h("p", { class: "error", role: "alert" });
  const discard = button("Discard my text", dropDraft);
  // Leaving the editor would apply what is about to be discarded.
  discard.addEventListener("pointerdown", (event) => event.preventDefault());
  const actions = h("div", { class: "row" }, button("Apply script", apply), discard);
  const element = h("section", { class: "script" }, heading, position, actions, error);
  let box: TextBox | undefined;
  /** In a game without scripts, a thing's text is plain. */
  let boxGame: string | undefined;
  /** Whose script is shown. */
  let shown: { cell: Point; name: string; script: string } | undefined;

  function onChange(text: string) {
    if (!shown) return;
    playback.pause();
    desk.setDraft(shown.name, { text, base: shown.script });
    box?.use((editor) => editor.markLine(undefined));
    discard.hidden = false;
  }

  function apply() {
    const draft = shown && desk.draft(shown.name);
    if (!shown || !draft) return;
    const { x, y } = shown.cell;
    const { name } = shown;
    try {
      void playback.replace((session) => {
        const { tick } = session.set_script(x, y, draft.text);
        desk.setDraft(name, undefined);
        return tick;
      });
      showMistake(undefined);
    } catch (cause) {
      const mistake = mistakeOf(cause);
      showMistake(mistake);
      // The inspector may be on its way to another cell.
      playground.notify(`The script at ${x}, ${y} is not applied, but kept. ${mistake.message}`, {
        kind: "error",
      });
    }
  }

  function dropDraft() {
    if (shown) desk.setDraft(shown.name, undefined);
    showMistake(undefined);
    playground.panel.refresh();
  }

  function showMistake(mistake: Mistake | undefined) {
    setText(error, mistake?.message ?? "");
    box?.use((editor) => editor.showError(mistake?.line ? mistake : undefined));
  }

  function show({ script, script_line: line }: Inspected) {
    const { cell } = selection;
    element.hidden = script === null || !cell;
    if (script === null || !cell) return;
    if (!box || playback.game.name !== boxGame) {
      boxGame = playback.game.name;
      const { phrases } = guard(() => Session.vocabulary(playback.game.name));
      const language = phrases.some(({ role }) => role === "command") ? "script" : "text";
      box?.element.remove();
      box = new TextBox({ label: "Script", language, onChange, onBlur: apply });
      heading.after(box.element);
    }
    const name = `script ${playback.state.board} ${cell.x} ${cell.y}`;
    if (name !== shown?.name) showMistake(undefined);
    shown = { cell, name, script };
    const draft = desk.draft(name);
    box.text = draft?.text ?? script;
    discard.hidden = !draft;
    box.use((editor) => editor.markLine(draft || line === null ? undefined : line + 1));
    const running = line === null ? "" : `Line ${line + 1} runs next.`;
    setText(position, draft ? "This text is not applied yet." : running);
  }
  return { element, show };
}
