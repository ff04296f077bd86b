/** What a file holds. `src/formats/mod.rs` explains each part. */
export interface FileContents {
  files: GameFile[];
  notices: string[];
}

export interface GameFile {
  name: string;
  kind: string;
  game: string;
  title: string;
  start: number;
  boards: BoardEntry[];
  joins_boards: boolean;
  has_face: boolean;
}

export interface BoardEntry {
  title: string;
  /** In cells; null if the board cannot be opened. */
  size: Size | null;
  fault: string | null;
}

export interface ImportChoice {
  board: number;
  crop?: Rect;
  alone?: boolean;
  plain?: boolean;
}

export interface ImportedScene {
  text: string;
  /** All that is not simulated. */
  notices: string[];
}

export interface ExportTarget {
  game: string;
  extension: string;
  label: string;
  advice: string;
}

export interface ExportedFile {
  bytes: Uint8Array<ArrayBuffer>;
  notices: string[];
}
