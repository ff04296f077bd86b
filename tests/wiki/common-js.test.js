// A wiki without the Gadgets extension, set up with the very line of docs/mediawiki.md.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRuns, GLADE, shown } from "../browser/support/embed.js";
import { newPage, PHONE } from "../browser/support/harness.js";
import { recipeIn } from "../hosts/recipes.js";
import { built } from "./either-route.js";
import { startWiki } from "./wiki.js";

const wiki = await startWiki();
wiki.save("MediaWiki:Tickscope-standalone.js", built("tickscope-standalone.js"));
wiki.save("MediaWiki:Gadget-tickscope.js", built("mediawiki/gadget/Gadget-tickscope.js"));
for (const name of ["Common", "Mobile"]) {
  wiki.save(`MediaWiki:${name}.js`, recipeIn("mediawiki", "mw.loader.load"));
}
wiki.save("Fire", `<pre class="tickscope">\n${GLADE}</pre>`);

const DEVICES = { desktop: {}, phone: { ...PHONE, userAgent: "Phone" } };

for (const [device, options] of Object.entries(DEVICES)) {
  test(`on a ${device} it plays`, async (t) => {
    const page = await newPage(t, options);
    await page.goto(wiki.address("Fire"));
    await shown(page);
    await assertRuns(page.locator("tick-scope"), GLADE);
    assert.equal(await page.locator(".skin-minerva").count(), device === "phone" ? 1 : 0);
    assert.equal(await page.locator("meta[name=tickscope-base]").count(), 1);
  });
}
