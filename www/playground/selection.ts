// The selected cell or loose thing, and its outline on the board.

import { h } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import type { Inspected, Point, Rect, Subject } from "../core/types.ts";
import type { Board, ClientPoint } from "../player/board.ts";
import type { Playback } from "../player/playback.ts";

export class Outline {
  readonly #board: Board;
  readonly #element: HTMLElement;

  constructor(board: Board, className: string) {
    this.#board = board;
    this.#element = h("div", { class: className, hidden: true });
    board.element.append(this.#element);
  }

  /** In the board's pixels. */
  show(area: Rect | undefined) {
    this.#element.hidden = !area?.width;
    if (!area) return;
    const { x, y, width, height } = this.#board.inBox(area);
    Object.assign(this.#element.style, {
      translate: `${x}px ${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }
}

export class Selection extends Emitter<{ change: [] }> {
  readonly #playback: Playback;
  readonly #board: Board;
  #subject: Subject | undefined;

  constructor(playback: Playback, board: Board) {
    super();
    this.#playback = playback;
    this.#board = board;
    const outline = new Outline(board, "outline selected");
    const follow = () => outline.show(this.inspect()?.bounds);
    board.on("draw", follow);
    this.on("change", follow);
    playback.on("open", () => this.select(undefined));
  }

  get subject() {
    return this.#subject;
  }

  /** Unless it is a loose thing. */
  get cell(): Point | undefined {
    const subject = this.#subject;
    return typeof subject === "object" && "cell" in subject ? subject.cell : undefined;
  }

  select(subject: Subject | undefined) {
    this.#subject = subject;
    this.emit("change");
  }

  async selectAt(pointer: ClientPoint) {
    const { x, y } = this.#board.pixelAt(pointer);
    this.select((await this.#playback.ask((session) => session.subject_at(x, y))) ?? undefined);
  }

  /** Null while the subject does not exist. Undefined without one, or while it cannot be read. */
  inspect(): Inspected | null | undefined {
    const subject = this.#subject;
    return subject && this.#playback.tryRead((session) => session.inspect(subject));
  }
}
