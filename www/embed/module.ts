// tickscope-embed.js: a module, with the wasm in a file beside it.

import address from "#wasm/tickscope_bg.wasm?url&no-inline";
import { download } from "./download.ts";
import { install } from "./install.ts";

install({ script: import.meta.url, wasm: () => download(address) });
