// Open: the Recent list, and the ways to other scenes.

import { FolderOpen, LayoutGrid, Pencil, Trash2 } from "lucide";
import { button, fill, h, icon, iconButton } from "../../core/dom.ts";
import { openDialog } from "../../page/dialog.ts";
import type { Playground } from "../playground.ts";
import { UNTITLED } from "../starters.ts";
import type { Summary } from "./work.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function openRecentDialog(playground: Playground, pickFile: () => void) {
  const { desk, playback } = playground;
  playback.pause();
  desk.save();
  const pick = () => {
    dialog.close();
    pickFile();
  };
  const file = button("Open a file", pick, { icon: FolderOpen });
  const gallery = h("a", { class: "button", href: "gallery/" }, icon(LayoutGrid), "Gallery");
  const kinds = h("p", { class: "hint" }, "A scene, or a ZZT, MegaZeux or Spelunky file.");
  const list = h("ul", { class: "recent", "aria-label": "Recent" });
  const hint = h("p", { class: "hint" });
  const ways = h("div", { class: "row" }, file, kinds, gallery);
  const dialog = openDialog("Open", ways, h("h3", {}, "Recent"), hint, list);
  dialog.classList.add("wide", "open-dialog");
  file.focus();

  void desk.store.list().then((works) => {
    fill(list, ...works.map((work) => card(playground, work, () => dialog.close())));
    hint.textContent =
      works.length > 0
        ? "Your work is saved as you make it, in this browser only."
        : "Nothing yet. What you change is saved here as you make it.";
  });
}

function card(playground: Playground, work: Summary, close: () => void) {
  const { desk } = playground;
  const element = h("li");
  const name = () => work.title || UNTITLED;

  function open() {
    close();
    void playground.resume(work.id);
  }

  /** The picture, what stands beside the buttons, and the buttons. */
  function show(label: HTMLElement, ...buttons: HTMLElement[]) {
    const picture = h("img", { src: work.picture || undefined, alt: "", onclick: open });
    fill(element, picture, label, ...buttons);
  }

  function showPlain() {
    const when = work.id === desk.id ? "open now" : WHEN.format(work.changedAt);
    const label = h(
      "div",
      {},
      h("button", { type: "button", class: "recent-name", onclick: open }, name()),
      h("p", { class: "hint" }, `${work.game} · ${when}`),
    );
    const rename = iconButton(`Rename ${name()}`, Pencil, showRenaming);
    const remove = iconButton(`Delete ${name()}`, Trash2, () => void showDeleted());
    element.classList.remove("deleted");
    show(label, rename, remove);
    return { rename, remove };
  }

  function showRenaming() {
    const input = h("input", { type: "text", value: work.title, "aria-label": "Title" });
    let isOver = false;
    const end = (title: string) => {
      if (isOver) return undefined;
      isOver = true;
      if (title !== work.title) desk.rename(work.id, title).catch(fail);
      work.title = title;
      return showPlain();
    };
    input.addEventListener("blur", () => end(input.value.trim()));
    input.addEventListener("keydown", (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      end(event.key === "Enter" ? input.value.trim() : work.title)?.rename.focus();
    });
    show(input);
    input.focus();
    input.select();
  }

  async function showDeleted() {
    if (element.classList.contains("deleted")) return;
    element.classList.add("deleted");
    const restore = await desk.delete(work.id);
    const undo = button("Undo", () => {
      void restore();
      showPlain().remove.focus();
    });
    show(h("p", { role: "status" }, `Deleted “${name()}”.`), undo);
    undo.focus();
  }

  function fail(error: unknown) {
    close();
    playground.notifyOfError(error, "It was not renamed: ");
  }

  showPlain();
  return element;
}
