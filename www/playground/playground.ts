// The page's shell, and all that a plug-in may use of it. A plug-in is the default export of
// www/<folder>/plugin.ts.

import { h, setText } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import { messageOf, type Session } from "../core/wasm.ts";
import { siteHeader } from "../page/header.ts";
import { type NoticeOptions, Notices } from "../page/notices.ts";
import { type EditOptions, mindsMotion, Playback } from "../player/playback.ts";
import { Player } from "../player/player.ts";
import { sendKeysToGame } from "./focus.ts";
import { Overlays } from "./overlays.ts";
import { Panel } from "./panel.ts";
import { Outline, Selection } from "./selection.ts";
import { Shortcuts } from "./shortcuts.ts";

export type Plugin = (playground: Playground) => void;

export interface OpenOptions {
  tick?: number;
  /** By default it plays if the scene says `autoplay` and the reader does not mind motion. */
  play?: boolean;
}

export class Playground extends Emitter<{ address: [] }> {
  readonly playback: Playback;
  readonly player: Player;
  readonly panel: Panel;
  readonly selection: Selection;
  readonly overlays: Overlays;
  readonly shortcuts: Shortcuts;
  /** Above the board, after the title. */
  readonly toolbar = h("div", { class: "toolbar" });
  /** Holds the player's stage. A second element in it shares the room equally. */
  readonly stages = h("div", { class: "stages" });
  /** The address that links point to. */
  linkBase = configuredBase();
  /** What plug-ins add to links and to the page's address. Call `saveAddress` after a change. */
  readonly query = new URLSearchParams();

  readonly #header = siteHeader("./", "Playground");
  readonly #actions: { element: HTMLElement; order: number }[] = [];
  readonly #notices = new Notices();
  readonly #body: HTMLElement;

  constructor(text: string) {
    super();
    const playback = new Playback(text);
    playback.beforeEdit = (session) => session.checkpoint();
    this.playback = playback;
    this.player = new Player(playback, { showsSurroundings: true });
    this.panel = new Panel(playback);
    this.selection = new Selection(playback, this.player.board);
    this.overlays = new Overlays(this.player.board);
    sendKeysToGame(playback, this.player.board.element);
    this.shortcuts = new Shortcuts(playback);
    this.selection.on("change", () => this.panel.refresh());

    const crop = new Outline(this.player.board, "outline crop");
    this.player.board.on("draw", () => {
      crop.show(playback.info.show ? playback.state.camera : undefined);
    });

    const title = h("h1");
    const showTitle = () => {
      setText(title, playback.info.title || "Untitled scene");
      document.title = `${title.textContent} · Tickscope`;
    };
    playback.on("edit", showTitle);
    showTitle();

    this.player.stage.replaceWith(this.stages);
    this.stages.append(this.player.stage);
    const heading = h("div", { class: "heading" }, title, this.toolbar);
    const main = h("main", { class: "workbench" }, heading, this.player.element);
    this.#body = h("div", { class: "playground" }, main, this.panel.element);
  }

  /** Puts it on the page. What was open until now is nothing to undo. */
  show() {
    document.body.append(this.#header.element, this.#body, this.#notices.element);
    this.panel.show("settings");
  }

  /** Adds to the header, where lower orders come first. A phone shows only a button's icon. */
  addAction(element: HTMLElement, order: number) {
    this.#actions.push({ element, order });
    this.#actions.sort((one, other) => one.order - other.order);
    this.#header.actions.prepend(...this.#actions.map((action) => action.element));
  }

  notify(text: string, options?: NoticeOptions) {
    this.#notices.show(text, options);
  }

  /** Changes the scene, as one step of undo. A refusal becomes a notice, and gives false. */
  edit(change: (session: Session) => unknown, options?: EditOptions): boolean {
    try {
      this.playback.edit(change, options);
      return true;
    } catch (error) {
      this.notifyOfError(error);
      this.panel.refresh();
      return false;
    }
  }

  notifyOfError(error: unknown, prefix = "") {
    const message = prefix + messageOf(error);
    this.notify(message.charAt(0).toUpperCase() + message.slice(1), { kind: "error" });
  }

  /**
   * Replaces the scene, as one step of undo. A wrong one becomes a notice, and leaves what was
   * there. Resolves to whether the tick was reached.
   */
  async open(text: string, { tick = 0, play }: OpenOptions = {}): Promise<boolean> {
    const { playback } = this;
    let arrival: Promise<boolean>;
    try {
      arrival = playback.open(text, tick, { continues: !this.#body.isConnected });
    } catch (error) {
      this.notifyOfError(error, "That scene was not opened: ");
      return false;
    }
    this.#notices.clear();
    if (!(await arrival)) return false;
    if (play ?? (playback.info.autoplay && !mindsMotion())) playback.play();
    return true;
  }

  /** The whole URL of this run at this tick. */
  link(base = this.linkBase): string {
    const query = this.query.size > 0 ? `${base.includes("?") ? "&" : "?"}${this.query}` : "";
    return `${base}${query}#${this.playback.read((session) => session.link())}`;
  }

  saveAddress() {
    this.emit("address");
  }
}

function configuredBase() {
  const setting = document.querySelector<HTMLMetaElement>("meta[name=tickscope-base]")?.content;
  const base = new URL(setting?.trim() || location.pathname, location.href);
  base.hash = "";
  return base.href;
}
