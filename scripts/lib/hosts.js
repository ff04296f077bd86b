// Finds or installs the programs that the embed is tested in.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached } from "./cache.js";
import { installDebianPackages } from "./setup.js";
import { Failure, findOnPath, outputOf, run, say } from "./shell.js";

/**
 * The Debian release that has each version of MediaWiki.
 * @type {Record<string, string>}
 */
export const MEDIAWIKI_RELEASES = { 1.39: "bookworm", 1.43: "trixie" };

/** Debian's package for each PHP extension that MediaWiki needs. None brings a web server. */
const PHP_EXTENSIONS = {
  intl: "php-intl",
  mbstring: "php-mbstring",
  pdo_sqlite: "php-sqlite3",
  xml: "php-xml",
};

const MKDOCS = ["mkdocs==1.6.*", "mkdocs-material==9.*", "pymdown-extensions==10.*"];
const MDBOOK = "0.5";
const VITEPRESS = "1.6";

export async function ensurePhp() {
  const present = outputOf("php", ["-m"])?.split("\n") ?? [];
  if (Object.keys(PHP_EXTENSIONS).every((name) => present.includes(name))) return;
  await installDebianPackages(["php-cli", ...Object.values(PHP_EXTENSIONS)]);
}

/**
 * A folder that holds Debian's packages of MediaWiki. They are unpacked, since installing them
 * would start Apache, and could give only one version.
 * @param {string} version
 */
export function ensureMediaWiki(version) {
  const release = MEDIAWIKI_RELEASES[version];
  if (!release) {
    const known = Object.keys(MEDIAWIKI_RELEASES).join(" and ");
    throw new Failure(`no MediaWiki ${version} is at hand; there are ${known}`);
  }
  return cached(`mediawiki-${version}`, async (folder) => {
    say(`unpacking MediaWiki ${version} from Debian ${release} into ${folder}`);
    await unpackDebianPackages(release, ["mediawiki", "mediawiki-classes"], folder);
  });
}

/**
 * Asks this system's own mirror, with package lists apart from the system's.
 * @param {string} release
 * @param {string[]} packages
 * @param {string} folder
 */
async function unpackDebianPackages(release, packages, folder) {
  // It has the keys of other releases, and installing it reads the lists that name the mirror.
  await installDebianPackages(["debian-archive-keyring"]);
  const suites = { Debian: release, "Debian-Security": `${release}-security` };
  const sources = Object.entries(suites).flatMap(([label, suite]) => {
    const query = ["indextargets", "--format", "$(REPO_URI)", `Label: ${label}`];
    const [mirror] = outputOf("apt-get", query)?.split("\n") ?? [];
    return mirror ? `deb ${mirror} ${suite} main` : [];
  });
  if (sources.length === 0) throw new Failure("this test needs Debian's apt sources");

  const work = join(folder, "apt");
  mkdirSync(join(work, "lists/partial"), { recursive: true });
  writeFileSync(join(work, "sources.list"), sources.join("\n"));
  const options = [
    `Dir::Etc::SourceList=${work}/sources.list`,
    "Dir::Etc::SourceParts=-",
    `Dir::State::Lists=${work}/lists`,
    `Dir::Cache=${work}`,
  ].flatMap((option) => ["-o", option]);
  run("apt-get", ["-qq", ...options, "update"]);
  run("apt-get", ["-qq", ...options, "download", ...packages], { cwd: work });
  for (const file of readdirSync(work).filter((name) => name.endsWith(".deb"))) {
    run("dpkg-deb", ["--extract", join(work, file), folder]);
  }
  rmSync(work, { recursive: true });
}

/** The path of `mkdocs`. */
export async function ensureMkDocs() {
  const folder = await cached("mkdocs-1.6-material-9", (folder) => {
    say(`installing MkDocs into ${folder}`);
    run("python3", ["-m", "venv", folder]);
    run(join(folder, "bin/pip"), ["install", "--quiet", ...MKDOCS]);
  });
  return join(folder, "bin/mkdocs");
}

/** The path of `mdbook`. */
export async function ensureMdBook() {
  const folder = await cached(`mdbook-${MDBOOK}`, (folder) => {
    say(`installing mdBook ${MDBOOK} into ${folder}`);
    if (findOnPath("micromamba")) {
      run("micromamba", ["create", "-yq", "-p", folder, "-c", "conda-forge", `mdbook=${MDBOOK}`]);
    } else {
      run("cargo", ["install", "--locked", "--root", folder, `mdbook@^${MDBOOK}`]);
    }
  });
  return join(folder, "bin/mdbook");
}

/** A `node_modules` that holds VitePress. */
export async function ensureVitePress() {
  const folder = await cached(`vitepress-${VITEPRESS}`, (folder) => {
    say(`installing VitePress ${VITEPRESS} into ${folder}`);
    const quietly = ["--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts"];
    run("npm", ["install", "--prefix", folder, ...quietly, `vitepress@${VITEPRESS}`]);
  });
  return join(folder, "node_modules");
}

/** The path of a Firefox: the one that `FIREFOX` names, one on PATH, or else Debian's. */
export async function ensureFirefox() {
  const find = () => process.env.FIREFOX ?? findOnPath("firefox", "firefox-esr");
  if (!find()) await installDebianPackages(["firefox-esr"]);
  const path = find();
  if (!path) throw new Failure("Firefox is not on PATH: set FIREFOX to its full path");
  return path;
}
