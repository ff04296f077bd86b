/** `src/clip/request.rs` explains each part, and gives the defaults. */
export interface ClipRequest {
  format: "gif" | "png";
  first?: number;
  last?: number;
  crop?: "view" | "action" | { cells: Rect };
  scale?: number;
  bare?: boolean;
}

export interface Span {
  first: number;
  last: number;
}

export interface Clip {
  bytes: Uint8Array<ArrayBuffer>;
  size: Size;
  scale: number;
  /** The board's pixel at the top left of the first frame. */
  origin: Point;
  span: Span;
  frames: number;
  alt: string;
  /** Of a link to the first tick. */
  fragment: string;
  warnings: string[];
}
