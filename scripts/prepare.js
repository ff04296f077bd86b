// npm runs this before it packs the package, and for an install from a git URL. It also runs it
// after a plain install in this checkout, where nothing needs to be built.

import { realpathSync } from "node:fs";
import { sep } from "node:path";
import { main, root } from "./lib/shell.js";
import { ALL_TARGETS, build } from "./lib/targets.js";

const { INIT_CWD = root, npm_command: command = "" } = process.env;
const calledFromCheckout = (realpathSync(INIT_CWD) + sep).startsWith(root + sep);
const isPacking = ["pack", "publish"].includes(command);
// npm hands no options to the build of a git URL.
const quick = process.env.TICKSCOPE_QUICK === "1";

if (isPacking || !calledFromCheckout) await main(() => build(ALL_TARGETS, { quick }));
