// Writes the module that www/embed/game-builds.d.ts declares.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "./builds.js";
import { Failure, root } from "./shell.js";

const NAME = "virtual:game-builds";

/** The bindings' own takes every kind of source. This takes a response, of whatever MIME type. */
const INSTANTIATE = `async ({ module_or_path: response }) => {
  const typed = new Response((await response).body, { headers: { "content-type": "application/wasm" } });
  const { instance, module } = await WebAssembly.instantiateStreaming(typed, __wbg_get_imports());
  __wbg_finalize_init(instance, module);
}`;

/**
 * How the lines begin that some games' small builds do not read.
 * @type {{ starts: string[], by: (game: string) => boolean }[]}
 */
const LACKED = [
  {
    starts: listed("src/text/definitions.rs", "KEYWORDS", /(?<=")[a-z-]+(?=")/g),
    by: (game) => game !== "sandbox",
  },
  {
    starts: listed(
      "src/games/megazeux/robotic/scene/catalogue.rs",
      "LINES",
      /(?<=line\(\s*")[a-z-]+/g,
    ),
    by: (game) => game === "megazeux",
  },
  // See WATCHES_FIELDS in src/lib.rs.
  { starts: ["(at .*)?watch (each|cell)"], by: (game) => game !== "spelunky" },
];

/**
 * The keywords in one of the Rust's constants.
 * @param {string} path
 * @param {string} constant
 * @param {RegExp} keyword
 */
function listed(path, constant, keyword) {
  const source = readFileSync(join(root, path), "utf8");
  const found = new RegExp(`const ${constant}:[^=]*=([^;]*);`).exec(source)?.[1]?.match(keyword);
  if (!found) throw new Failure(`${path} has no keywords in a constant ${constant}`);
  return found;
}

/**
 * @param {string[]} wasms the folder of the whole build, then those of the games
 * @returns {import("vite").Plugin}
 */
export function gameBuilds([whole, ...folders]) {
  return {
    name: NAME,
    resolveId: (id) => (id === NAME ? id : null),
    load: (id) => (id === NAME ? writeModule(folders.filter((folder) => folder !== whole)) : null),
  };
}

/** @param {string[]} folders */
function writeModule(folders) {
  const bindings = folders.map((folder) => asFunction(join(folder, "tickscope.js")));
  const distinct = [...new Set(bindings)];
  const imports = folders.map((folder, place) => {
    const address = JSON.stringify(`${folder}/tickscope_bg.wasm?url&no-inline`);
    return `import address${place} from ${address};`;
  });
  const entries = bindings.map((own, place) => {
    const [game = "", bind] = [GAMES[place], `bind[${distinct.indexOf(own)}]()`];
    return `["${game}", { address: address${place}, bindings: ${bind}, ${lacksOf(game)} }]`;
  });
  return `${imports.join("\n")}\nconst bind = [${distinct}];\nexport default new Map([${entries}]);`;
}

/**
 * A scene with one of these lines goes straight to the whole build. One that is missed costs only a
 * download, since a small build refuses it and the whole one is then asked.
 * @param {string} game
 */
function lacksOf(game) {
  const starts = LACKED.filter(({ by }) => by(game)).flatMap(({ starts }) => starts);
  return `lacks: /^[^\\S\\r\\n]*(${starts.join("|")})\\s/im`;
}

/**
 * A module of bindings holds one instance. As a function, one copy of its code serves many.
 * What an embed never uses is cut, to save half a kilobyte.
 * @param {string} path
 */
function asFunction(path) {
  const body = readFileSync(path, "utf8")
    .replace(/^export (\{.*)?/gm, "")
    // `Run` drops a session with its instance, and only `guard` replaces that.
    .replace(/if \(this\.__wbg_inst !== undefined[^}]*\}|__wbg_call_guard\(\);/g, "")
    // It also frees each session itself.
    .replace(/const SessionFinalization = .*?\n\}\);/s, "")
    .replace(/^.*(SessionFinalization\.|'__wbg_inst'|Symbol\.dispose).*/gm, "")
    // A small build's texts are short, so the plain way to pass them will do.
    .replace("if (realloc === undefined)", "if (true)")
    .replaceAll(", wasm.__wbindgen_realloc", "")
    .replace("if (!('encodeInto' in cachedTextEncoder))", "if (false)");
  return `() => {${body}\nreturn { instantiate: ${INSTANTIATE}, reset: __wbg_reset_state, Session }; }`;
}
