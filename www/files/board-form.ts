// One board: its picture, the crop, what to bring along, and what is not simulated.

import { ChevronLeft } from "lucide";
import { button, fill, h } from "../core/dom.ts";
import type { ImportChoice, ImportedScene } from "../core/types.ts";
import { labelled } from "../player/fields.ts";
import { Cropper } from "./cropper.ts";
import type { OpenedFile } from "./opened-file.ts";
import { boardTitle, busyNote, errorNote, noticeList, sizeText } from "./parts.ts";

const PICTURE = { width: 1440, height: 1100 };
const PICTURE_ZOOM = 6;

export interface BoardFormOptions {
  onOpen(scene: ImportedScene): void;
  /** Goes back to the world's boards. */
  onBack: (() => void) | undefined;
}

export function boardForm(file: OpenedFile, board: number, { onOpen, onBack }: BoardFormOptions) {
  const { boards, title, joins_boards, has_face } = file.info;
  const entry = boards[board];
  if (!entry?.size) return errorNote(entry?.fault);

  const canvas = file.canvas(entry.size, PICTURE, PICTURE_ZOOM);
  const cropper = new Cropper(canvas, entry.size, prepare);
  const option = () =>
    h("input", { type: "checkbox", role: "switch", checked: true, onchange: prepare });
  const [withBoards, withFace] = [option(), option()];
  const outcome = h("div", { class: "outcome", "aria-live": "polite" });
  let latest: ImportChoice;
  let scene: ImportedScene | undefined;
  let opensWhenReady = false;

  /** Makes the scene ahead, so that its notices are there to read. */
  function prepare() {
    const { crop } = cropper;
    if (Boolean(crop) !== withBoards.disabled) withBoards.checked = !crop;
    withBoards.disabled = Boolean(crop);
    const choice = { board, crop, alone: !withBoards.checked, plain: !withFace.checked };
    [latest, scene] = [choice, undefined];
    file
      .scene(choice, () => latest === choice && outcome.isConnected)
      .then((made) => {
        scene = made;
        fill(outcome, noticeList(made.notices));
        if (opensWhenReady) onOpen(made);
      })
      .catch((error) => {
        opensWhenReady = false;
        fill(outcome, errorNote(error));
      });
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    // The notices have been read here, and need not follow.
    if (scene) return onOpen({ ...scene, notices: [] });
    opensWhenReady = true;
    fill(outcome, busyNote("Making the scene"));
    prepare();
  }

  prepare();
  // The scene's error says it better.
  file.draw(board, canvas).catch(() => {});

  const name = entry.title.trim() || onBack ? boardTitle(entry) : title.trim() || "Untitled";
  const facts = [onBack && `Board ${board}`, `${sizeText(entry.size)} cells`].filter(Boolean);
  const side = h(
    "div",
    { class: "board-side" },
    h("h3", {}, name),
    h("p", { class: "hint" }, facts.join(" · ")),
    cropper.fields,
    joins_boards && labelled("With the other boards", withBoards),
    joins_boards && h("p", { class: "hint" }, "One board alone makes a much shorter link."),
    has_face && labelled("With the world's character set and palette", withFace),
    outcome,
  );
  const actions = h(
    "div",
    { class: "row board-actions" },
    onBack && button("All boards", onBack, { icon: ChevronLeft, look: "quiet" }),
    h("button", { class: "button primary" }, "Open as a scene"),
  );
  return h("form", { class: "board-form", onsubmit }, cropper.element, side, actions);
}
