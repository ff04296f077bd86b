// The page's shell, and all that a plug-in may use of it. A plug-in is the default export of
// www/<folder>/plugin.ts.

import { addCallouts } from "../callouts/index.ts";
import type { CalloutLayer } from "../callouts/layer.ts";
import { linkCaptions } from "../callouts/links.ts";
import { h, setText, shortened } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import type { Outcome } from "../core/types.ts";
import { messageOf, type Session } from "../core/wasm.ts";
import { siteHeader } from "../page/header.ts";
import { type NoticeOptions, Notices } from "../page/notices.ts";
import { recall, remember } from "../page/storage.ts";
import { type EditOptions, mindsMotion, type Playback } from "../player/playback.ts";
import { Player } from "../player/player.ts";
import { seekProgress } from "../player/progress.ts";
import { addTextWindow } from "../player/text-window.ts";
import { touchButtons } from "../player/touch.ts";
import { Stepping } from "../programs/stepping.ts";
import { FirstPage } from "./first-page.ts";
import { sendKeysToGame } from "./focus.ts";
import { Moment } from "./moment.ts";
import { type MovingPlayback, movingPlayback } from "./moving.ts";
import { Overlays } from "./overlays.ts";
import { Panel } from "./panel.ts";
import { Outline, Selection } from "./selection.ts";
import { settingUp } from "./setting-up.ts";
import { Shortcuts } from "./shortcuts.ts";
import { splitter } from "./splitter.ts";
import { UNTITLED } from "./starters.ts";
import { switches } from "./switches.ts";
import { Desk, type Way } from "./work/desk.ts";

const SMALL_BOARD_PIXELS = 320;

export type Plugin = (playground: Playground) => void;

export interface OpenOptions {
  tick?: number;
  /** By default it plays if the scene says `autoplay`. It never does if the reader minds motion. */
  play?: boolean;
  /** It comes from the address, so it gets no entry in the browser's history, nor one in Recent. */
  isVisit?: boolean;
}

interface Events {
  /** The address needs writing again. */
  address: [];
  /** Other work is opening, and Back should return to this. */
  depart: [];
  /** `isEditing` has changed. */
  mode: [];
}

export class Playground extends Emitter<Events> {
  readonly playback: MovingPlayback;
  readonly player: Player;
  readonly panel: Panel;
  readonly selection: Selection;
  readonly overlays: Overlays;
  readonly callouts: CalloutLayer;
  readonly shortcuts: Shortcuts;
  readonly desk: Desk;
  readonly moment: Moment;
  readonly stepping: Stepping;
  readonly firstPage: FirstPage;
  readonly notices = new Notices();
  /** Above the board, after the title. */
  readonly toolbar = h("div", { class: "toolbar for-editing" });
  /** Holds the player's stage. A second element in it shares the room equally. */
  readonly stages = h("div", { class: "stages" });
  /** The address that links point to. */
  linkBase = configuredBase();
  /** What plug-ins add to links and to the page's address. Call `saveAddress` after a change. */
  readonly query = new URLSearchParams();

  readonly #header = siteHeader("./", "Playground");
  readonly #actions: { element: HTMLElement; order: number }[] = [];
  readonly #body: HTMLElement;
  #isEditing = recall("editing") === "on";

  constructor(text: string) {
    super();
    const playback = movingPlayback(text);
    playback.on("undoable", () => this.notices.clearPassing());
    this.playback = playback;
    this.player = new Player(playback, {
      showsSurroundings: true,
      reset: () => this.reset(),
      change: (name, value) => this.set(name, value, { isFromStart: true }),
      keepCaptions: () => this.edit((session) => session.keep_notes()),
    });
    this.player.stage.append(seekProgress(playback), settingUp(playback));
    addTextWindow(playback, this.player);
    this.player.element.append(touchButtons(playback));
    this.panel = new Panel(playback, () => this.desk.isSwitching);
    this.selection = new Selection(playback, this.player.board);
    this.overlays = new Overlays(this.player.board);
    this.callouts = addCallouts(playback, this.player);
    linkCaptions(playback, this.player.element);
    sendKeysToGame(playback, this.player.board.element);
    this.shortcuts = new Shortcuts(this);
    this.desk = new Desk(this);
    this.moment = new Moment(this);
    this.stepping = new Stepping(this);
    this.firstPage = new FirstPage(this);
    this.selection.on("change", () => this.panel.refresh());
    this.desk.on("switch", () => this.panel.refresh());

    const crop = new Outline(this.player.board, "outline crop");
    this.player.board.on("draw", () => {
      crop.show(playback.info.show ? playback.state.camera : undefined);
      const { width, height } = playback.state.camera;
      this.stages.style.setProperty("--shape", `${width} / ${height}`);
      this.stages.classList.toggle("small", width <= SMALL_BOARD_PIXELS);
    });

    this.player.stage.replaceWith(this.stages);
    this.stages.append(this.player.stage);
    const heading = h("div", { class: "heading" }, title(playback), this.toolbar);
    this.#body = h(
      "main",
      { class: "playground" },
      this.firstPage.lede,
      heading,
      this.player.element,
      switches(this),
      h("div", { class: "side" }, this.panel.element, this.notices.element),
    );
    this.panel.element.before(splitter(this.#body, this.panel));
  }

  /** Whether the workbench is open. Otherwise it is the first page. */
  get isEditing() {
    return this.#isEditing;
  }

  set isEditing(isEditing: boolean) {
    if (isEditing === this.#isEditing) return;
    this.#isEditing = isEditing;
    remember("editing", isEditing ? "on" : undefined);
    this.#showMode();
  }

  /** Puts it on the page. */
  show() {
    document.body.append(this.#header.element, this.#body);
    this.#showMode();
  }

  /** Adds to the workbench's header, where lower orders come first. */
  addAction(element: HTMLElement, order: number, { isOnFirstPage = false } = {}) {
    element.classList.toggle("for-editing", !isOnFirstPage);
    this.#actions.push({ element, order });
    this.#actions.sort((one, other) => one.order - other.order);
    this.#header.actions.prepend(...this.#actions.map((action) => action.element));
  }

  notify(text: string, options?: NoticeOptions) {
    this.notices.show(text, options);
  }

  notifyOfError(error: unknown, prefix = "") {
    const message = prefix + messageOf(error);
    this.notify(message.charAt(0).toUpperCase() + message.slice(1), { kind: "error" });
  }

  /** Changes the scene, as one step of undo. A refusal becomes a notice, and resolves to false. */
  edit(change: (session: Session) => unknown, options?: EditOptions) {
    return this.#attempt(this.playback.edit(change, options));
  }

  /** As `edit`, for a change that says which tick to go to. */
  async revise(change: (session: Session) => Outcome | number, options?: EditOptions) {
    let outcome: Partial<Outcome> = {};
    const isMade = await this.#attempt(
      this.playback.revise((session) => {
        const result = change(session);
        outcome = typeof result === "number" ? { tick: result } : result;
        return outcome.tick ?? 0;
      }, options),
    );
    if (outcome.subject) this.selection.select(outcome.subject);
    return isMade;
  }

  /** A setting changes at this moment on the first page, and as the author chooses elsewhere. */
  async set(name: string, value: string, options: EditOptions & { isFromStart?: boolean } = {}) {
    const { isFromStart = this.isEditing && this.moment.when === "start" } = options;
    const { isPlaying, seeking, state } = this.playback;
    const tick = seeking?.target ?? state.tick;
    const isMade = await this.revise((session) => {
      if (!isFromStart) return session.set(name, value);
      session.set_from_start(name, value);
      // A paused board shows the difference best where it is, and a playing one from its start.
      return isPlaying ? 0 : tick;
    }, options);
    if (isMade && !this.isEditing) this.desk.noteChoice(name, value);
  }

  /** Goes back to tick 0, with the switches as they are now. */
  async reset() {
    const { playback } = this;
    if (!this.isEditing) await this.firstPage.reset();
    else if (playback.tryRead((session) => session.switched())?.length) {
      await this.revise((session) => session.reset());
    } else await playback.seek(0);
  }

  undo() {
    this.#travel("undo");
  }

  redo() {
    this.#travel("redo");
  }

  /**
   * Opens a scene as new work. A wrong one becomes a notice, and leaves what was there. Resolves
   * to whether the tick was reached.
   */
  async open(text: string, options: OpenOptions = {}): Promise<boolean> {
    const { playback } = this;
    const { tick, play, isVisit } = options;
    try {
      const start = { tick, isListed: !isVisit, onOpen: () => isVisit || this.emit("depart") };
      if (!(await this.desk.begin(text, start))) return false;
    } catch (error) {
      this.notifyOfError(error, "That scene was not opened: ");
      return false;
    }
    if ((play ?? playback.info.autoplay) && !mindsMotion()) playback.play();
    return true;
  }

  /** Opens work from Recent. */
  async resume(id: string) {
    await this.desk.resume(id, () => this.emit("depart"));
  }

  /** The whole URL of this run at this tick. It leaves out the boards that the run is never on. */
  linkIn(session: Session, base = this.linkBase): string {
    const query = this.query.size > 0 ? `${base.includes("?") ? "&" : "?"}${this.query}` : "";
    return `${base}${query}#${session.cut()?.link ?? session.link()}`;
  }

  link() {
    return this.playback.ask((session) => this.linkIn(session));
  }

  saveAddress() {
    this.emit("address");
  }

  #travel(way: Way) {
    this.playback.pause();
    this.notices.clearPassing();
    void this.desk.travel(way);
  }

  async #attempt(change: Promise<void>) {
    try {
      await change;
      return true;
    } catch (error) {
      this.notifyOfError(error);
      this.panel.refresh();
      return false;
    }
  }

  #showMode() {
    document.body.classList.toggle("editing", this.#isEditing);
    this.panel.isOpen = this.#isEditing;
    this.emit("mode");
  }
}

function title(playback: Playback) {
  const name = h("h1", { dir: "auto" });
  const game = h("span");
  const show = () => {
    setText(name, shortened(playback.info.title) || UNTITLED);
    setText(game, playback.game.label);
    document.title = `${name.textContent} · Tickscope`;
  };
  playback.on("edit", show);
  show();
  return h("div", { class: "scene-title" }, name, game);
}

function configuredBase() {
  const setting = document.querySelector<HTMLMetaElement>("meta[name=tickscope-base]")?.content;
  const base = new URL(setting?.trim() || location.pathname, location.href);
  base.hash = "";
  return base.href;
}
