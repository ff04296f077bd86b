// Finds or installs what the build and the tests need. This runs before any npm package exists.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline/promises";
import { cached, exclusively, isCached } from "./cache.js";
import { EXE, Failure, findOnPath, outputOf, root, run, runBeside, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export const BINDGEN_SOURCES = ["main", "data", "imports", "mute"].map(
  (name) => `tools/bindgen/src/${name}.rs`,
);

/** conda-forge has no wasm target for the crate's minimum Rust version. */
const CONDA_RUST = "1.96.0";

/** @param {string} path relative to the checkout */
const read = (path) => readFileSync(join(root, path), "utf8");

/** Installs the npm packages, unless those installed are the lock file's. */
export async function ensurePackages() {
  const locked = JSON.parse(read("package-lock.json")).packages;
  const current = Object.keys(locked[""].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const { version } = locked[`node_modules/${name}`];
    return existsSync(join(root, manifest)) && JSON.parse(read(manifest)).version === version;
  });
  if (current) return;
  say("installing npm packages");
  // Without scripts, so that `prepare` cannot call this again. The last two options overrule
  // those that an outer `npm pack --dry-run` or `npm install --global` hands down.
  const options = ["--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"];
  await runBeside("npm", ["ci", "--loglevel=error", "--no-audit", "--no-fund", ...options], {
    yields: true,
  });
}

/**
 * An environment in which `cargo` can build for wasm.
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function ensureWasmToolchain() {
  const targetFolder = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (targetFolder && existsSync(targetFolder)) return process.env;

  const name = `rust-${CONDA_RUST}`;
  if (!isCached(name) && findOnPath("rustup")) {
    say(`adding Rust's ${WASM_TARGET} target with rustup`);
    if (outputOf("rustup", ["target", "add", WASM_TARGET]) !== undefined) return process.env;
  }
  const prefix = await cached(name, async (folder) => {
    if (!findOnPath("micromamba")) {
      throw new Failure(`Rust has no wasm target: see to "rustup target add ${WASM_TARGET}"`);
    }
    say(`rustup has not added it: installing Rust ${CONDA_RUST} from conda-forge into ${folder}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    const create = ["create", "-y", "-q", "-p", folder, "-c", "conda-forge"];
    await runBeside("micromamba", [...create, ...packages]);
  });
  return { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
}

/** The path of the built tools/bindgen. */
export async function ensureBindgen() {
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(read("Cargo.lock"))?.[1];
  const source = createHash("sha256").update(BINDGEN_SOURCES.map(read).join("")).digest("hex");
  const name = "tickscope-bindgen";
  const folder = await cached(`bindgen-${version}-${source.slice(0, 8)}`, async (folder) => {
    say(`compiling the wasm-bindgen ${version} helper`);
    const target = join(root, "target/bindgen");
    const options = ["--quiet", "--locked", "--package", name, "--target-dir", target];
    await runBeside("cargo", ["build", ...options], { yields: true });
    mkdirSync(folder);
    copyFileSync(join(target, "debug", name + EXE), join(folder, name + EXE));
  });
  return join(folder, name + EXE);
}

/**
 * Whether the person at the terminal agrees. Nobody there is a no.
 * @param {string} question
 */
async function isAgreed(question) {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`tickscope: ${question} [y/N] `);
  terminal.close();
  return /^y/i.test(answer.trim());
}

/**
 * Installs Debian packages. Their own services are not this function's concern.
 * @param {string[]} packages
 */
export async function installDebianPackages(packages) {
  const names = packages.join(", ");
  if (!findOnPath("apt-get")) throw new Failure(`install ${names}, then try again`);
  const asRoot = process.getuid?.() === 0 ? "env" : "sudo";
  if (asRoot === "sudo" && !(await isAgreed(`install ${names} with sudo apt-get?`))) {
    throw new Failure(`run "sudo apt-get install ${packages.join(" ")}", then try again`);
  }
  say(`installing ${names} with apt-get`);
  const apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=600"];
  await exclusively("apt", () => {
    run(asRoot, [...apt, "update"]);
    run(asRoot, [...apt, "install", "-y", "--no-install-recommends", ...packages]);
  });
}

/** The path of a Chromium: the one that `CHROMIUM` names, one on PATH, or else Debian's. */
export async function ensureChromium() {
  const find = () =>
    process.env.CHROMIUM ?? findOnPath("chromium", "chromium-browser", "google-chrome");
  if (!find()) await installDebianPackages(["chromium"]);
  const path = find();
  if (!path) throw new Failure("Chromium is not on PATH: set CHROMIUM to its full path");
  return path;
}

/** Golly's command, which the written rules are tested and timed against. */
export async function ensureGolly() {
  if (!findOnPath("bgolly")) await installDebianPackages(["golly"]);
}
