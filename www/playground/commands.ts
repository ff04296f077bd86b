// The buttons and shortcuts around the board: history, zoom, speed, sound and the header's.

import {
  Check,
  FilePlus,
  Keyboard,
  Link,
  Maximize,
  Minus,
  Pencil,
  Plus,
  Redo2,
  Undo2,
} from "lucide";
import { button, formatCount, h, iconButton, relabel } from "../core/dom.ts";
import { clamp } from "../core/geometry.ts";
import { openDialog } from "../page/dialog.ts";
import { labelled } from "../player/fields.ts";
import { overflows, zoom } from "../player/roaming.ts";
import { soundButton } from "../player/sound.ts";
import { isTooLong, TOO_LONG } from "../share/link-base.ts";
import { openNewSceneDialog } from "./new-scene.ts";
import type { Playground } from "./playground.ts";
import { reseed } from "./switches.ts";

/** Multiples of the game's own tick rate. */
const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 64];

export function addCommands(playground: Playground) {
  addTransport(playground);
  addHistory(playground);
  addZoom(playground);
  addHeaderActions(playground);
  addEdit(playground);
}

function addTransport(playground: Playground) {
  const { playback, player, shortcuts } = playground;
  const options = SPEEDS.map((speed) => h("option", { value: speed }, `${speed}×`));
  const speed = h("select", { "aria-label": "Speed", title: "Speed" }, ...options);
  const setSpeed = (index: number) => {
    speed.selectedIndex = clamp(index, 0, SPEEDS.length - 1);
    playback.speed = Number(speed.value);
  };
  speed.addEventListener("change", () => setSpeed(speed.selectedIndex));
  setSpeed(SPEEDS.indexOf(1));
  const sound = soundButton(playback);
  player.transport.extras.append(speed, sound);

  const askForTick = () => openTickDialog(playground);
  const { readout } = player.transport;
  const goTo = h("button", {
    class: "button quiet go-to-tick",
    title: "Go to a tick",
    onclick: askForTick,
  });
  readout.replaceWith(goTo);
  goTo.append(readout);

  shortcuts.add(
    { keys: ["K", "Space"], label: "Play or pause", run: () => playback.toggle() },
    { keys: ["."], label: "Step", run: () => playback.step() },
    { keys: [","], label: "Step back", run: () => playback.stepBack() },
    { keys: ["R", "Home"], label: "Reset", run: () => playground.reset() },
    { keys: ["N"], label: "Reroll the seed", run: () => reseed(playground) },
    { keys: ["G"], label: "Go to a tick", run: askForTick },
    { keys: ["["], label: "Slower", run: () => setSpeed(speed.selectedIndex - 1) },
    { keys: ["]"], label: "Faster", run: () => setSpeed(speed.selectedIndex + 1) },
    { keys: ["M"], label: "Sound on or off", run: () => sound.click() },
  );
}

function openTickDialog({ playback }: Playground) {
  playback.pause();
  const value = playback.state.tick;
  const input = h("input", {
    type: "number",
    min: 0,
    max: playback.info.tick_limit,
    value,
    required: true,
  });
  const onsubmit = () => void playback.seek(input.valueAsNumber);
  const actions = h(
    "div",
    { class: "row form-actions" },
    h("button", { class: "button primary" }, "Go"),
  );
  const form = h("form", { method: "dialog", onsubmit }, labelled("Tick", input), actions);
  openDialog("Go to a tick", form).classList.add("narrow");
  input.focus();
  input.select();
}

function addHistory(playground: Playground) {
  const { playback, desk, toolbar, shortcuts } = playground;
  const [undoLast, redoLast] = [() => playground.undo(), () => playground.redo()];
  const undo = iconButton("Undo", Undo2, undoLast);
  const redo = iconButton("Redo", Redo2, redoLast);
  const update = () => {
    // A disabled button would drop the focus.
    undo.ariaDisabled = String(!desk.can("undo"));
    redo.ariaDisabled = String(!desk.can("redo"));
  };
  playback.on("edit", update);
  playback.on("rest", update);
  desk.on("switch", update);
  desk.on("travel", update);
  toolbar.append(playground.moment.element, h("div", {}, undo, redo));
  shortcuts.add(
    { keys: ["Ctrl+Z"], label: "Undo", isForEditing: true, run: undoLast },
    { keys: ["Ctrl+Shift+Z", "Ctrl+Y"], label: "Redo", isForEditing: true, run: redoLast },
  );
}

function addZoom({ player, toolbar, shortcuts }: Playground) {
  const { board } = player;
  const fit = () => {
    board.look = undefined;
  };
  const zooms = [
    { keys: ["-"], label: "Zoom out", icon: Minus, run: () => zoom(board, -1) },
    { keys: ["+", "="], label: "Zoom in", icon: Plus, run: () => zoom(board, 1) },
    { keys: ["0"], label: "Fit the game's view", icon: Maximize, run: fit },
  ];
  const buttons = zooms.map(({ label, icon, run }) => iconButton(label, icon, run));
  const group = { class: "zoom for-editing", role: "group", "aria-label": "Zoom" };
  toolbar.before(h("div", group, ...buttons));
  shortcuts.add(...zooms);
  board.on("draw", () => board.element.classList.toggle("overflows", overflows(board)));
}

function addHeaderActions(playground: Playground) {
  const { shortcuts } = playground;
  const showKeys = () => shortcuts.showList();
  const keys = iconButton("Keyboard shortcuts", Keyboard, showKeys);
  keys.classList.add("needs-keyboard");
  const create = () => openNewSceneDialog(playground);
  const copy = () => void copyLink(playground);
  playground.addAction(button("New", create, { icon: FilePlus, look: "quiet" }), 10);
  playground.addAction(button("Copy link", copy, { icon: Link, look: "quiet" }), 30);
  playground.addAction(keys, 90);
  shortcuts.add(
    { keys: ["L"], label: "Copy link", run: copy },
    { keys: ["?"], label: "List these shortcuts", run: showKeys },
  );
}

function addEdit(playground: Playground) {
  const run = () => {
    playground.isEditing = !playground.isEditing;
  };
  const edit = button("Edit", run);
  playground.on("mode", () => {
    const { isEditing } = playground;
    relabel(edit, isEditing ? "Done" : "Edit", isEditing ? Check : Pencil);
    edit.title = isEditing ? "See it as a reader does" : "Paint, write rules, and ask why";
  });
  playground.addAction(edit, 35, { isOnFirstPage: true });
  playground.shortcuts.add({ keys: ["E"], label: "Edit, or done", run });
}

async function copyLink(playground: Playground) {
  const link = await playground.link();
  if (!link) return;
  if (isTooLong(link)) {
    return playground.notify(`${TOO_LONG} Share offers it as a file.`, { kind: "warning" });
  }
  const tick = formatCount(playground.playback.state.tick);
  try {
    await navigator.clipboard.writeText(link);
    playground.notify(`Copied a link to tick ${tick} (${formatCount(link.length)} characters).`);
  } catch {
    // Plain HTTP and some frames have no clipboard.
    const field = h("input", { type: "url", readonly: true, value: link, "aria-label": "Link" });
    const hint = h("p", { class: "hint" }, "This page may not use the clipboard: copy it here.");
    openDialog(`Link to tick ${tick}`, hint, field);
    field.select();
  }
}
