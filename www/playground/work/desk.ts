// The work that is open. It is saved as it changes, and makes way for another without loss.

import { h } from "../../core/dom.ts";
import { Emitter } from "../../core/emitter.ts";
import { movingPlayback } from "../moving.ts";
import type { Playground } from "../playground.ts";
import { throttle } from "../throttle.ts";
import { Store } from "./store.ts";
import { type Draft, newId, newWork, sign, type Trial, type Work } from "./work.ts";

const SAVE_REST_MS = 300;
const PICTURE = { width: 256, height: 160 };

export type Way = "undo" | "redo";

interface Events {
  /** Other work is about to take its place. */
  leave: [];
  /** Other work is open, or the same under another id. */
  switch: [];
  /** What can be undone and redone has changed. */
  travel: [];
  draft: [];
}

export class Desk extends Emitter<Events> {
  readonly store = new Store();
  readonly #playground: Playground;
  readonly #saveSoon = throttle(() => this.save(), SAVE_REST_MS);
  /** None until the address has been opened. */
  #work: Work | undefined;
  #writer = newId();
  /** `place` is the tick and the selection. */
  #unsaved: "change" | "place" | undefined;
  #isSwitching = false;
  #isTravelling = false;
  /** The ids of the works that Undo has gone back out of. */
  #undone: string[] = [];

  constructor(playground: Playground) {
    super();
    this.#playground = playground;
    const { playback, selection } = playground;
    playback.on("edit", () => this.#noteChange());
    playback.on("rest", () => this.#notePlace());
    selection.on("change", () => this.#notePlace());

    const leave = () => {
      if (playback.isPlaying) this.#unsaved ??= "place";
      this.save();
      this.store.leave();
    };
    window.addEventListener("pagehide", leave);
    window.addEventListener("beforeunload", (event) => {
      // An edit that a worker has yet to make cannot be saved.
      if (playback.isBusy && !playback.isPreparing) event.preventDefault();
    });
    document.addEventListener("visibilitychange", () => document.hidden && leave());
    this.#reportTrouble();
  }

  get id() {
    return this.#work?.id;
  }

  /** The scene is another's already, and the drafts are not yet. */
  get isSwitching() {
    return this.#isSwitching;
  }

  get trial() {
    return this.#work?.contents.trial;
  }

  set trial(trial: Trial | undefined) {
    if (this.#work && !this.#isSwitching) this.#work.contents.trial = trial;
  }

  /** A reader's switch outlasts Reset. */
  noteChoice(name: string, value: string) {
    if (!this.trial) return;
    this.trial.choices[name] = value;
    this.#noteChange();
  }

  draft(name: string): Draft | undefined {
    return this.#work?.contents.drafts[name];
  }

  setDraft(name: string, draft: Draft | undefined) {
    const drafts = this.#work?.contents.drafts;
    if (!drafts || drafts[name] === draft) return;
    if (draft) drafts[name] = draft;
    else delete drafts[name];
    this.#noteChange();
    this.emit("draft");
  }

  /**
   * Opens a scene as new work. A wrong one is rejected. Resolves to whether the tick was reached.
   * `onOpen` is called once it is certain that the open work makes way.
   */
  async begin(text: string, { tick = 0, isListed = false, onOpen = () => {} } = {}) {
    const open = await this.#playground.playback.prepare({ text, tick });
    if (!open) return false;
    const work = newWork({ text, tick, drafts: {}, previous: this.id }, isListed);
    const arrival = this.#switchTo(work, open, onOpen);
    this.#undone = [];
    if (isListed) this.#noteChange({ isListed });
    return arrival;
  }

  /** Tells whether there is such work, and it opened. */
  async resume(id: string, onOpen = () => {}): Promise<boolean> {
    if (id === this.id) return true;
    const work = await this.store.get(id);
    if (!work) return false;
    try {
      const open = await this.#playground.playback.prepare(work.contents);
      if (open) void this.#switchTo(work, open, onOpen);
      return Boolean(open);
    } catch (error) {
      this.#playground.notifyOfError(error, `“${work.title}” was not opened: `);
      return false;
    }
  }

  /** The work that was changed last. */
  async latest() {
    const [summary] = await this.store.list();
    return summary && this.store.get(summary.id);
  }

  can(way: Way) {
    const beyond = way === "undo" ? this.#work?.contents.previous : this.#undone.at(-1);
    return beyond !== undefined || this.#hasStep(way);
  }

  /** Past the work's own first step, Undo goes on into the work that was open before. */
  async travel(way: Way) {
    const playground = this.#playground;
    const [work, undone] = [this.#work, this.#undone];
    // A worker's answer is of before the edits that it has yet to make.
    if (playground.playback.isBusy || this.#hasStep(way)) {
      await playground.revise((session) => session[way]() ?? session.now(), { continues: true });
      this.#undone = undone;
      return this.emit("travel");
    }
    const beyond = way === "undo" ? work?.contents.previous : undone.pop();
    if (!work || !beyond || this.#isTravelling) return;
    this.#isTravelling = true;
    const isThere = await this.resume(beyond);
    this.#isTravelling = false;
    if (way === "undo" && isThere) {
      undone.push(work.id);
      playground.notify("This is the scene that was open before. Redo returns to the other.");
    } else if (way === "undo") work.contents.previous = undefined;
    this.emit("travel");
  }

  /** Gives the scene another title. */
  async rename(id: string, title: string) {
    if (id === this.id) {
      await this.#playground.edit((session) => session.set_title(title));
      return this.save();
    }
    const work = await this.store.get(id);
    if (!work) return;
    const playback = movingPlayback();
    try {
      await (await playback.prepare({ text: work.contents.text, tick: 0 }))?.();
      await playback.edit((session) => session.set_title(title));
      work.title = playback.info.title;
      work.contents.text = playback.text;
    } finally {
      playback.dispose();
    }
    sign(work, newId());
    await this.store.put(work);
  }

  /** Gives what takes that back. Open work stays open, and is listed again if it is changed. */
  async delete(id: string): Promise<() => Promise<void>> {
    this.save();
    const work = await this.store.get(id);
    await this.store.delete(id);
    const list = (isListed: boolean) => {
      if (this.#work?.id === id) this.#work.isListed = isListed;
    };
    list(false);
    return async () => {
      list(true);
      if (work) await this.store.put(work);
    };
  }

  /** At once, where it would be saved in a moment. */
  save() {
    const work = this.#work;
    const unsaved = this.#unsaved;
    if (!work || !unsaved) return;
    this.#unsaved = undefined;
    const { playback, player, selection } = this.#playground;
    const { contents } = work;
    contents.tick = playback.seeking?.target ?? playback.state.tick;
    contents.selection = selection.subject;
    const isChanged = unsaved === "change";
    if (isChanged) {
      contents.text = playback.text;
      contents.history = playback.tryRead((session) => session.save_history());
      work.title = playback.info.title;
      work.game = playback.game.label;
      if (work.isListed) work.picture = pictureOf(player.board.canvas);
      sign(work, this.#writer);
    }
    // What has only been watched opens afresh from its address.
    if (work.changedAt > 0) void this.store.put(work, { isChanged });
  }

  /** Saves it even if it has only been watched. */
  keep() {
    if (this.#work?.changedAt === 0) this.#unsaved = "change";
    this.#unsaved ??= "place";
    this.save();
  }

  #hasStep(way: Way) {
    return Boolean(this.#playground.playback.tryRead((session) => session[`can_${way}`]()));
  }

  #switchTo(work: Work, open: () => Promise<boolean>, onOpen: () => void) {
    const { playback, selection } = this.#playground;
    this.emit("leave");
    // Undo and Back may return to it.
    this.keep();
    this.#isSwitching = true;
    let arrival: Promise<boolean>;
    const stopListening = playback.on("open", onOpen);
    try {
      arrival = open();
      selection.select(work.contents.selection);
    } finally {
      stopListening();
      this.#isSwitching = false;
    }
    if (this.#work) this.#playground.notices.clear();
    this.#work = work;
    this.#writer = newId();
    this.emit("switch");
    this.emit("draft");
    return arrival;
  }

  #noteChange({ isListed = this.#playground.isEditing } = {}) {
    if (!this.#work || this.#isSwitching) return;
    this.#work.isListed ||= isListed;
    this.#unsaved = "change";
    this.#undone = [];
    // By then the board has been drawn.
    queueMicrotask(this.#saveSoon);
  }

  #notePlace() {
    if (this.#isSwitching) return;
    this.#unsaved ??= "place";
    queueMicrotask(this.#saveSoon);
  }

  #reportTrouble() {
    const warn = (text: string) => this.#playground.notify(text, { kind: "warning" });
    const stopListening = this.store.on("failure", (error) => {
      stopListening();
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? "This browser's storage is full" : "This browser refuses storage";
      warn(`${cause}, so your work may be lost with this tab. Copy a link to keep it.`);
    });
    this.store.on("fork", (id, newId) => {
      if (this.#work?.id !== id) return;
      this.#work.id = newId;
      this.emit("switch");
      warn("Another tab has changed this scene too. Open lists both versions.");
    });
  }
}

function pictureOf(board: HTMLCanvasElement) {
  const scale = Math.min(1, PICTURE.width / board.width, PICTURE.height / board.height);
  const [width, height] = [Math.ceil(board.width * scale), Math.ceil(board.height * scale)];
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) return "";
  context.imageSmoothingQuality = "medium";
  context.drawImage(board, 0, 0, width, height);
  return canvas.toDataURL();
}
