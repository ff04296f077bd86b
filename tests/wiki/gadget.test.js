import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../browser/support/harness.js";
import { testRoute } from "./either-route.js";
import { startWiki } from "./wiki.js";

const read = (path) => readFileSync(join(root, "pkg", path), "utf8");

const SCRIPT_PAGE = "MediaWiki:Tickscope-standalone.js";
const script = read("tickscope-standalone.js");
const loader = read("mediawiki/gadget/Gadget-tickscope.js");

const wiki = await startWiki("Gadgets");
wiki.save(SCRIPT_PAGE, script);
wiki.save("MediaWiki:Gadget-tickscope.js", loader.replace('= "none"', '= "/playground/"'));
wiki.save("MediaWiki:Gadgets-definition", read("mediawiki/gadget/Gadgets-definition.txt"));

testRoute(wiki, (text, attributes = "") => `<pre class="tickscope"${attributes}>\n${text}</pre>`);

test("the wiki saves the script unchanged", async () => {
  const response = await fetch(wiki.address(SCRIPT_PAGE, "raw"));
  assert.ok((await response.text()) === script.trimEnd());
});
