/** In characters. Copying a longer text would hold up a page: to the wasm, a worker or a database. */
export const LONG_TEXT = 2_000_000;
