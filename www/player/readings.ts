// What was last read from a session, so that a frame asks the wasm for each thing once.

import type { Game, Key, RunState, SceneInfo, SettingState } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";

export class Readings {
  game: Game;
  info: SceneInfo;
  state: RunState;
  /** Those that written rules ask about, which need no player. */
  writtenKeys: readonly Key[] = [];
  /** Read only when someone asks. */
  settings: SettingState[] | undefined;

  constructor(session: Session) {
    this.info = session.info();
    this.game = this.#catalogueOf(session);
    this.state = session.state();
  }

  refresh(session: Session, isEdited: boolean | undefined) {
    if (isEdited) this.info = session.info();
    if (this.info.declarations !== this.game.declarations) this.game = this.#catalogueOf(session);
    this.state = session.state();
    this.settings = undefined;
  }

  #catalogueOf(session: Session): Game {
    const game = session.game();
    this.writtenKeys = game.keys.filter(({ name }) => game.written.keys.includes(name));
    return { ...game, declarations: this.info.declarations };
  }
}
