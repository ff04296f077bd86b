// Assembles the extension and the gadget.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, root, say } from "./shell.js";

/** The extension holds a copy of the site, so that a wiki has its own playground. */
export async function buildMediaWiki() {
  const site = join(root, "pkg/site");
  const script = join(site, "embed/tickscope-embed.js");
  if (!existsSync(script)) throw new Failure('the target "mediawiki" needs "site" built first');

  say("writing pkg/mediawiki/");
  const folder = join(root, "pkg/mediawiki");
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(root, "integrations/mediawiki"), folder, { recursive: true });
  cpSync(site, join(folder, "Tickscope/site"), { recursive: true });
  cpSync(join(root, "LICENSE"), join(folder, "Tickscope/LICENSE"));
  // In the script's address, it gets readers past their caches after an update.
  const hash = createHash("sha256").update(readFileSync(script)).digest("hex").slice(0, 12);
  writeFileSync(join(folder, "Tickscope/resources/release.json"), JSON.stringify({ hash }));
}
