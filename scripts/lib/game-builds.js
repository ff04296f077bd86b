// Writes the module that www/embed/game-builds.d.ts declares.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "./builds.js";

const NAME = "virtual:game-builds";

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
    const build = `{ address: address${place}, bindings: bind[${distinct.indexOf(own)}]() }`;
    return `["${GAMES[place]}", ${build}]`;
  });
  return `${imports.join("\n")}\nconst bind = [${distinct}];\nexport default new Map([${entries}]);`;
}

/**
 * A module of bindings holds one instance. As a function, one copy of its code serves many.
 * @param {string} path
 */
function asFunction(path) {
  const body = readFileSync(path, "utf8").replace(/^export (\{.*)?/gm, "");
  return `() => {${body}\nreturn { instantiate: __wbg_init, reset: __wbg_reset_state, Session }; }`;
}
