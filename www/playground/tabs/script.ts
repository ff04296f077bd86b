// The selected thing's script or text. What is typed is a draft until it is applied, or left.

import { button, h, setText } from "../../core/dom.ts";
import type { Inspected, Subject } from "../../core/types.ts";
import { counterTable, stepControls } from "../../programs/debugger.ts";
import { runnerAt } from "../../programs/runners.ts";
import type { Playground } from "../playground.ts";
import { type Mistake, mistakeOf, TextBox } from "../text-box.ts";
import { fieldsOf } from "../things.ts";

export function scriptSection(playground: Playground) {
  const { playback, desk, selection, stepping } = playground;
  const heading = h("h2", {}, "Script");
  const position = h("p", { class: "hint" });
  const error = h("p", { class: "error", role: "alert" });
  const discard = button("Discard my text", dropDraft);
  // Leaving the editor would apply what is about to be discarded.
  discard.addEventListener("pointerdown", (event) => event.preventDefault());
  const [steps, counters] = [stepControls(playground), counterTable(playground)];
  const buttons = [...steps.buttons, button("Apply script", apply), discard];
  const actions = h("div", { class: "row" }, ...buttons);
  const section = h("section", { class: "script" }, heading, position, actions, error);
  const element = h("div", {}, section, counters.element);
  let box: TextBox | undefined;
  let boxKind: string | undefined;
  /** Whose script is shown. */
  let shown: { subject: Subject; place: string; name: string; script: string } | undefined;

  function onChange(text: string) {
    if (!shown) return;
    playback.pause();
    desk.setDraft(shown.name, { text, base: shown.script });
    box?.use((editor) => editor.markLine(undefined));
    discard.hidden = false;
  }

  async function apply() {
    const draft = shown && desk.draft(shown.name);
    if (!shown || !draft) return;
    const { subject, place, name } = shown;
    try {
      await playback.revise((session) => {
        const { tick } = session.set_script(subject, draft.text);
        if (desk.draft(name) === draft) desk.setDraft(name, undefined);
        return tick;
      });
      showMistake(undefined);
    } catch (cause) {
      const mistake = mistakeOf(cause);
      showMistake(mistake);
      // The inspector may be on its way to another cell.
      playground.notify(`The script ${place} is not applied, but kept. ${mistake.message}`, {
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

  function show({ script, script_line: line, thing }: Inspected) {
    const { cell, subject } = selection;
    const { game, state } = playback;
    element.hidden = script === null;
    if (script === null || !subject) return;
    const isProgram = fieldsOf(game, thing.element).some(({ kind }) => kind.type === "script");
    const language = isProgram ? "script" : "text";
    if (!box || boxKind !== `${game.name} ${language}`) {
      boxKind = `${game.name} ${language}`;
      box?.element.remove();
      const listeners = { onChange, onBlur: apply, onCaret: steps.setCaretLine };
      box = new TextBox({ label: "Script", language, game: game.name, ...listeners });
      heading.after(box.element);
    }
    const name = cell ? `script ${state.board} ${cell.x} ${cell.y}` : "script world";
    if (name !== shown?.name) showMistake(undefined);
    shown = { subject, place: cell ? `at ${cell.x}, ${cell.y}` : "of the world", name, script };
    const draft = desk.draft(name);
    const runner = runnerAt(stepping.runners(), subject);
    box.text = draft?.text ?? script;
    discard.hidden = !draft;
    box.use((editor) => editor.markLine(draft || line === null ? undefined : line + 1));
    steps.show(draft ? undefined : runner);
    counters.show(runner);
    setText(position, draft ? "This text is not applied yet." : steps.position());
  }
  return {
    element,
    show,
    hasDraft: () => Boolean(shown && desk.draft(shown.name)),
    goTo: (line: number) => box?.use((editor) => editor.goTo(line)),
  };
}
