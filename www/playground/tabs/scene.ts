// The scene as text, kept in step with the board both ways. What is typed is a draft until the
// scene takes it, and what is painted meanwhile is merged into that.

import { FileText } from "lucide";
import { button, h, setText } from "../../core/dom.ts";
import { LINK_SHAPE } from "../../embed/source.ts";
import { openLink } from "../address.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { TUTORIAL } from "../rules.ts";
import { type Mistake, mistakeOf, TextBox } from "../text-box.ts";
import { merge, type Side } from "../work/merge.ts";

const DRAFT = "scene";
const TYPING_PAUSE_MS = 300;
const HELP = { Tutorial: TUTORIAL, Scenes: "manual/scenes.html", Rules: "manual/rules.html" };
const CLASH = "The board has changed some of the lines that you were typing in.";

export function sceneTab(playground: Playground): Tab {
  const { desk, panel } = playground;
  desk.on("draft", () => panel.flag("write", Boolean(desk.draft(DRAFT))));
  const create = () => view(playground);
  return { id: "scene", label: "Scene", icon: FileText, activity: "write", order: 40, create };
}

function view(playground: Playground): TabView {
  const { playback, desk } = playground;
  const box = new TextBox({ label: "Scene text", language: "scene", onChange, onBlur: finish });
  const error = h("p", { class: "error", role: "alert" });
  const goToMistake = button("Go to the line", () =>
    box.use((editor) => mistake && editor.goTo(mistake.line, mistake.column)),
  );
  const sides = [
    button("Keep my lines", () => apply("typed")),
    button("Keep the board's", () => apply("board")),
  ];
  const discard = button("Discard my text", discardDraft);
  const repairs = h("div", { class: "row" }, goToMistake, ...sides, discard);
  const trouble = h("div", { class: "trouble", hidden: true }, error, repairs);
  const hash = h("code");

  let mistake: Mistake | undefined;
  /** The scene that the editor's text was last brought into step with. */
  let known: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** One spell of typing is one step of undo. */
  let isSameSpell = false;
  let isApplying = false;
  /** The text or the scene has changed again meanwhile. */
  let isOutdated = false;

  function onChange(text: string) {
    desk.setDraft(DRAFT, { text, base: desk.draft(DRAFT)?.base ?? known ?? playback.text });
    clearTimeout(timer);
    timer = setTimeout(apply, TYPING_PAUSE_MS);
  }

  function finish() {
    if (timer !== undefined) apply();
    isSameSpell = false;
  }

  async function apply(side?: Side) {
    clearTimeout(timer);
    timer = undefined;
    isOutdated = isApplying;
    if (isApplying) return;
    known = playback.text;
    const draft = desk.draft(DRAFT);
    if (!draft) return show(known);
    if (LINK_SHAPE.test(draft.text)) {
      desk.setDraft(DRAFT, undefined);
      show(known);
      return void openLink(playground, draft.text.trim());
    }
    const text = merge(draft, known, side);
    if (text === undefined) return show(draft.text, { line: 0, column: 0, message: CLASH });
    const { id } = desk;
    /** A worker may take long enough for more to be typed. */
    const typedSince = () => (desk.draft(DRAFT) === draft ? undefined : desk.draft(DRAFT));
    isApplying = true;
    try {
      await playback.revise(
        (session) => {
          const { tick } = session.retype(text);
          known = session.text();
          // By the time that the page hears of the change, it is no draft.
          const later = typedSince();
          desk.setDraft(DRAFT, later && { text: later.text, base: draft.text });
          // A run that is playing shows a new rule best from its start.
          return playback.isPlaying ? 0 : tick;
        },
        { continues: isSameSpell },
      );
      isSameSpell = true;
      if (desk.id === id && !typedSince()) show(text);
    } catch (cause) {
      if (desk.id !== id || typedSince()) return;
      if (draft.base !== known) desk.setDraft(DRAFT, { text, base: known });
      show(text, mistakeOf(cause));
    } finally {
      isApplying = false;
      if (isOutdated) void apply();
    }
  }

  function show(text: string, found?: Mistake) {
    mistake = found;
    box.text = text;
    box.use((editor) => editor.showError(mistake?.line ? mistake : undefined));
    setText(error, found?.message ?? "");
    trouble.hidden = !found;
    goToMistake.hidden = !found?.line;
    for (const side of sides) side.hidden = found?.message !== CLASH;
  }

  function discardDraft() {
    const draft = desk.draft(DRAFT);
    desk.setDraft(DRAFT, undefined);
    apply();
    const run = () => {
      desk.setDraft(DRAFT, draft);
      apply();
    };
    const action = { label: "Bring it back", run };
    playground.notify("Your text was discarded.", { action, isPassing: true });
  }

  desk.on("leave", finish);
  desk.on("switch", () => {
    known = undefined;
    playground.panel.refresh();
  });

  const links = Object.entries(HELP).flatMap(([label, href], place) => [
    place > 0 && " · ",
    h("a", { href, target: "_blank" }, label),
  ]);
  const footer = h(
    "div",
    { class: "text-footer hint" },
    h("span", {}, h("span", { class: "promise" }, "It runs as you type. "), ...links),
    h("span", { title: "The state's hash at this tick" }, hash),
  );
  return {
    element: h("div", { class: "scene-text" }, box.element, trouble, footer),
    hide: finish,
    async goTo(line) {
      await apply();
      box.use((editor) => editor.goTo(line));
    },
    update() {
      if (playback.text !== known) {
        isSameSpell &&= isApplying;
        apply();
      }
      const isMoving = playback.isPlaying || playback.seeking;
      setText(hash, isMoving ? "" : (playback.tryRead((session) => session.observe().hash) ?? ""));
    },
  };
}
