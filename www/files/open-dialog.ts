// From a file to a scene: read it, show its boards, and open the one that is picked.

import { fill, h, setText } from "../core/dom.ts";
import type { FileContents, GameFile, ImportedScene } from "../core/types.ts";
import { openDialog } from "../page/dialog.ts";
import { selectControl } from "../player/fields.ts";
import type { Playground } from "../playground/playground.ts";
import { boardForm } from "./board-form.ts";
import { boardGrid } from "./board-grid.ts";
import { Clerk } from "./clerk.ts";
import { OpenedFile } from "./opened-file.ts";
import { busyNote, noticeList } from "./parts.ts";

/** A file that is read sooner shows no dialog meanwhile. */
const PATIENCE_MS = 300;

let closeLast: (() => void) | undefined;

/** Rejects if the file is refused. */
export async function openFile(playground: Playground, file: File) {
  closeLast?.();
  playground.playback.pause();
  const clerk = new Clerk();
  const body = h("div", { class: "file-browser" }, busyNote("Reading the file"));
  let dialog: HTMLDialogElement | undefined;
  const show = () => {
    dialog ??= openDialog(file.name, body);
    dialog.addEventListener("close", close);
    return dialog;
  };
  const timer = setTimeout(show, PATIENCE_MS);
  const close = () => {
    clearTimeout(timer);
    clerk.stop();
    dialog?.close();
  };
  closeLast = close;

  async function openScene({ text, notices }: ImportedScene) {
    close();
    if (!(await playground.open(text)) || notices.length === 0) return;
    playground.notify(notices.join("\n"), { kind: "warning" });
  }

  const contents = await clerk
    .ask(async (files) => await files.open(file))
    .catch((error) => {
      close();
      throw error;
    });
  if (typeof contents === "string") return openScene({ text: contents, notices: [] });
  clearTimeout(timer);
  show().classList.add("wide");
  browse(body, clerk, contents, openScene);
}

function browse(
  body: HTMLElement,
  clerk: Clerk,
  { files, notices }: FileContents,
  onOpen: (scene: ImportedScene) => void,
) {
  const summary = h("p", { class: "hint" });
  const view = h("div");
  const members = files.map(({ name }, index) => ({ name: String(index), label: name }));
  const member = selectControl("In this zip", members, (index) => showFile(Number(index)));
  const heading = h("div", { class: "file-heading" }, summary, files.length > 1 && member.element);
  fill(body, heading, noticeList(notices), view);

  function showFile(index: number) {
    const info = files[index];
    if (!info) return;
    const file = new OpenedFile(clerk, index, info);
    setText(summary, summaryOf(info));
    const showGrid = (board: number) => {
      fill(view, boardGrid(file, showBoard));
      view.querySelectorAll("button")[board]?.focus();
    };
    const showBoard = (board: number) => {
      const onBack = info.boards.length > 1 ? () => showGrid(board) : undefined;
      fill(view, boardForm(file, board, { onOpen, onBack }));
      view.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
      body.parentElement?.scrollTo(0, 0);
    };
    const focused = document.activeElement;
    (info.boards.length > 1 ? showGrid : showBoard)(info.start);
    // Arrow keys go on through the list of a zip's files.
    if (focused instanceof HTMLSelectElement) focused.focus();
  }
  showFile(0);
}

function summaryOf({ title, kind, boards }: GameFile) {
  const isWorld = boards.length > 1;
  return [isWorld && title.trim(), kind, isWorld && `${boards.length} boards`]
    .filter(Boolean)
    .join(" · ");
}
