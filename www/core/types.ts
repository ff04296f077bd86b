// The shapes that cross from the wasm, which are generated from its Rust types.
// Those that are renamed here would hide one of the DOM's, or say too little on their own.

import type * as wasm from "#wasm/tickscope.js";

export type * from "#wasm/tickscope.js";
export type {
  Choice as ImportChoice,
  Contents as FileContents,
  Element as GameElement,
  Report as OddsReport,
  Request as ClipRequest,
  Sample as OddsSample,
  Target as ExportTarget,
  Window as GameWindow,
} from "#wasm/tickscope.js";

/** A scene's catalogue, and the text that declares it. */
export type Game = wasm.Catalogue & Pick<wasm.SceneInfo, "declarations">;
export type Clip = wasm.WithBytes<wasm.Clip>;
export type ExportedFile = wasm.WithBytes<wasm.ExportedFile>;
export type OddsFigures = Pick<wasm.Sample, "counts" | "player">;
