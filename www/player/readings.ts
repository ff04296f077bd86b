// What was last read from a session, so that a frame asks the wasm for each thing once.

import type { Game, RunState, SceneInfo, SettingState } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";

export class Readings {
  game: Game;
  info: SceneInfo;
  state: RunState;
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
    return { ...session.game(), declarations: this.info.declarations };
  }
}
