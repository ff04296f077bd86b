// A scene as it stands. What is read from its session is kept, so that a frame asks for it once.

import { Emitter } from "../core/emitter.ts";
import { Trap } from "../core/instances.ts";
import { Run } from "../core/run.ts";
import type { Game, Key, RunState, SceneInfo, SettingState } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";

export interface Events {
  /** A change is coming that is a step of undo. */
  undoable: [];
  /** Another scene has taken this one's place. `edit` follows. */
  open: [];
  /** The scene's text has changed. */
  edit: [];
  /** The state has changed. While playing, this comes at most once for each animation frame. */
  frame: [];
  /** One tick has been played or stepped. A listener may pause. Seeks do not send it. */
  tick: [];
  sounds: [sounds: readonly number[]];
  /** `isPlaying`, `seeking`, `window` or `fault` has changed. */
  status: [];
  /** Time has come to rest at another tick, after a pause, a step or a seek. */
  rest: [];
  /** A run in a worker has answered a new question. `frame` has come too. */
  answer: [];
  /** The playground's run has gone to a worker. The tasks of its session are lost. */
  move: [];
  dispose: [];
}

export abstract class OpenScene extends Emitter<Events> {
  /** Set on a `Mirror`, which stands for a run in a worker. */
  declare readonly isAway?: boolean;
  protected readonly run: Run;
  #game!: Game;
  #info!: SceneInfo;
  #state!: RunState;
  /** Those that written rules ask about, which need no player. */
  #writtenKeys: readonly Key[] = [];
  /** Read only when someone asks. */
  #settings: SettingState[] | undefined;

  /** Throws an Error with `line` and `column` if the scene is wrong. */
  constructor(text: string) {
    super();
    this.run = new Run(text, (trap) => this.recover(trap));
    this.read((session) => this.refresh(session, true));
  }

  get game() {
    return this.#game;
  }

  get info() {
    return this.#info;
  }

  get state() {
    return this.#state;
  }

  /** What is not simulated, as of this tick. */
  get notices(): readonly string[] {
    return this.#state.notices ?? this.#info.notices;
  }

  /** The scene. It survives a trap. */
  get text() {
    return this.run.text;
  }

  get usableKeys() {
    return this.#state.has_player ? this.#game.keys : this.#writtenKeys;
  }

  /** As it is at this tick. */
  setting(name: string): SettingState | undefined {
    this.#settings ??= this.tryRead((session) => session.settings());
    return this.#settings?.find((setting) => setting.name === name);
  }

  /** Asks the session something. The call must leave its scene and its tick as they are. */
  read<T>(ask: (session: Session) => T): T {
    return this.run.use(ask);
  }

  /**
   * As `read`, for a view that asks again at each `frame`. It gives nothing after a trap, which the
   * player reports, and while a worker has yet to answer.
   */
  tryRead<T>(ask: (session: Session) => T): T | undefined {
    try {
      return this.read(ask);
    } catch (error) {
      if (!(error instanceof Trap)) throw error;
    }
  }

  /**
   * As `tryRead`, for a question that is asked once. With a worker, it is run again from its start
   * for each call that it makes, so whatever else it does must come after the last of those.
   */
  async ask<T>(question: (session: Session) => T) {
    return this.tryRead(question);
  }

  protected refresh(session: Session, isEdited?: boolean) {
    if (isEdited) this.#info = session.info();
    const { declarations } = this.#info;
    if (declarations !== this.#game?.declarations) {
      const game = { ...session.game(), declarations };
      this.#game = game;
      this.#writtenKeys = game.keys.filter(({ name }) => game.written.keys.includes(name));
    }
    this.#state = session.state();
    this.#settings = undefined;
  }

  /** The run is back at tick 0 after a trap, which is given if it was its own. */
  protected abstract recover(ownTrap: Trap | undefined): void;
}
