import { h } from "../core/dom.ts";
import type { GameFile, ImportChoice, Size } from "../core/types.ts";
import { gameNamed } from "../page/wasm.ts";
import type { Clerk } from "./clerk.ts";

/** One game's file, which the clerk's worker holds. */
export class OpenedFile {
  readonly info: GameFile;
  readonly #clerk: Clerk;
  readonly #index: number;

  constructor(clerk: Clerk, index: number, info: GameFile) {
    this.info = info;
    this.#clerk = clerk;
    this.#index = index;
  }

  /** A board's size in its game's pixels. */
  pixels(cells: Size): Size {
    const { cell } = gameNamed(this.info.game);
    return { width: cells.width * cell.width, height: cells.height * cell.height };
  }

  /** A blank canvas in the board's shape that fits the box, enlarged by whole steps up to `zoom`. */
  canvas(cells: Size, box: Size, zoom: number) {
    const { width, height } = this.pixels(cells);
    const fit = Math.min(box.width / width, box.height / height, zoom);
    const scaled = (side: number) => Math.ceil(side * (Math.floor(fit) || fit));
    return h("canvas", { width: scaled(width), height: scaled(height) });
  }

  /** Nothing is drawn on a canvas that has left the page. */
  async draw(board: number, canvas: HTMLCanvasElement) {
    const size = { width: canvas.width, height: canvas.height };
    const isShown = () => canvas.isConnected;
    const picture = await this.#clerk.ask(
      (files) => files.preview(this.#index, board, size),
      isShown,
    );
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    picture.close();
    canvas.classList.add("drawn");
  }

  scene(choice: ImportChoice, isWanted: () => boolean) {
    return this.#clerk.ask((files) => files.scene(this.#index, choice), isWanted);
  }
}
