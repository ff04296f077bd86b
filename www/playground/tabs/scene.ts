// The scene as text, kept in step with the board both ways.

import { FileText } from "lucide";
import { button, h, setText } from "../../core/dom.ts";
import { guard, messageOf, Session } from "../../core/wasm.ts";
import { openLink } from "../address.ts";
import { CodeEditor } from "../code-editor.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";

const TYPING_PAUSE_MS = 300;

export function sceneTab(playground: Playground): Tab {
  return { id: "scene", label: "Scene", icon: FileText, order: 50, create: () => view(playground) };
}

function view(playground: Playground): TabView {
  const { playback } = playground;
  const editor = new CodeEditor("Scene text");
  const error = h("p", { class: "error", role: "alert" });
  const hash = h("code");
  let place = { line: 0, column: 0 };
  const goToError = button("Go to the line", () => editor.goTo(place.line, place.column));
  const discard = button("Discard my text", () => follow());
  const repairs = h("div", { class: "row", hidden: true }, goToError, discard);

  /** The scene that the editor's text stands for. The text itself may be spelt otherwise. */
  let known: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** One spell of typing is one step of undo. */
  let isSameSpell = false;

  function showError(cause?: unknown) {
    place = { line: 0, column: 0, ...(cause as object) };
    setText(error, cause ? messageOf(cause) : "");
    editor.mark(place.line);
    editor.input.setAttribute("aria-invalid", String(Boolean(cause)));
    goToError.hidden = !place.line;
    repairs.hidden = !cause;
  }

  function apply() {
    clearTimeout(timer);
    const { text } = editor;
    if (guard(() => Session.is_link(text))) {
      timer = undefined;
      follow();
      return void openLink(playground, text);
    }
    try {
      const { tick } = playback.state;
      const load = (session: Session) => {
        session.load(text);
        return tick;
      };
      void playback.replace(load, { continues: isSameSpell });
      known = playback.text;
      isSameSpell = true;
      showError();
    } catch (cause) {
      showError(cause);
    }
    timer = undefined;
    playground.panel.refresh();
  }

  function follow() {
    known = playback.text;
    isSameSpell = false;
    editor.text = known;
    showError();
  }

  editor.input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(apply, TYPING_PAUSE_MS);
  });
  editor.input.addEventListener("blur", () => {
    if (timer !== undefined) apply();
    isSameSpell = false;
  });

  return {
    element: h(
      "div",
      { class: "scene-text" },
      h("h2", {}, "Scene text"),
      h(
        "p",
        { class: "hint" },
        "All that you paint, switch and press is written here. Type, and the board follows.",
      ),
      editor.element,
      error,
      repairs,
      h("p", { class: "hint" }, "Hash at this tick: ", hash),
    ),
    update() {
      const hasDraft = timer !== undefined || !repairs.hidden;
      if (!hasDraft && playback.text !== known) follow();
      const isMoving = playback.isPlaying || playback.seeking;
      setText(
        hash,
        isMoving
          ? "pause to see it"
          : (playback.tryRead((session) => session.observe().hash) ?? ""),
      );
    },
  };
}
