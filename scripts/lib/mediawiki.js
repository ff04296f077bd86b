// Assembles the extension and the gadget.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, root, say } from "./shell.js";

const SOURCES = join(root, "integrations/mediawiki");
const FOLDER = join(root, "pkg/mediawiki");
const EXTENSION = join(FOLDER, "Tickscope");
const WORD_PREFIX = "tickscope-embed-";

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** The extension holds a copy of the site, so that a wiki has its own playground. */
export async function buildMediaWiki() {
  const site = join(root, "pkg/site");
  const script = join(site, "embed/tickscope-embed.js");
  if (!existsSync(script)) throw new Failure('the target "mediawiki" needs "site" built first');

  say("writing pkg/mediawiki/");
  rmSync(FOLDER, { recursive: true, force: true });
  for (const name of ["Tickscope", "gadget"]) {
    cpSync(join(SOURCES, name), join(FOLDER, name), { recursive: true });
  }
  cpSync(site, join(EXTENSION, "site"), { recursive: true });
  cpSync(join(root, "LICENSE"), join(EXTENSION, "LICENSE"));
  // In the script's address, it gets readers past their caches after an update.
  const hash = createHash("sha256").update(read(script)).digest("hex").slice(0, 12);
  writeFileSync(join(EXTENSION, "resources/release.json"), JSON.stringify({ hash }));
  writeWords();
  writeFileSync(join(EXTENSION, "Template.wiki"), template("extension"));
  writeFileSync(join(FOLDER, "gadget/Template.wiki"), template("gadget"));
}

/** Each of the embed's words is a message. One that qqq.json does not describe gets a plain note. */
function writeWords() {
  const folder = join(EXTENSION, "i18n/embed");
  const notes = JSON.parse(read(folder, "qqq.json"));
  const words = Object.entries(JSON.parse(read(root, "www/core/words.json")));
  /** @type {Record<string, (name: string, english: string) => string>} */
  const languages = {
    en: (_, english) => english,
    qqq: (name) => `${notes[name] ?? "Shown in a live example."} Plain text, without PLURAL.`,
  };
  for (const [language, textOf] of Object.entries(languages)) {
    const messages = words.map(([key, it]) => [WORD_PREFIX + key, textOf(WORD_PREFIX + key, it)]);
    const file = { "@metadata": { authors: [] }, ...Object.fromEntries(messages) };
    writeFileSync(join(folder, `${language}.json`), JSON.stringify(file, null, 2));
  }
}

/** @param {"extension" | "gadget"} route */
function template(route) {
  const [body, page] = [route, "documentation"].map((it) => read(SOURCES, `template/${it}.wiki`));
  return `<includeonly>${body?.trim()}</includeonly><noinclude>\n${page}</noinclude>\n`;
}
