import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRuns, GLADE } from "../browser/support/embed.js";
import { siteAddress } from "../browser/support/playground.js";
import {
  closeWindow,
  editNode,
  readyWindow,
  saveVisually,
  surfaceOf,
  untilEditing,
} from "./editing.js";
import { BUNDLED, built, publish, testRoute } from "./either-route.js";
import { startWiki } from "./wiki.js";

const SCRIPT_PAGE = "MediaWiki:Tickscope-standalone.js";
const script = built("tickscope-standalone.js");
const loader = built("mediawiki/gadget/Gadget-tickscope.js");
const wrap = (text, attributes = "") => `<pre class="tickscope"${attributes}>\n${text}</pre>`;

const wiki = await startWiki("Gadgets", "VisualEditor", ...BUNDLED);
wiki.save(SCRIPT_PAGE, script);
wiki.save(
  "MediaWiki:Gadget-tickscope.js",
  loader.replace('= "none"', `= "${await siteAddress()}"`),
);
wiki.save("MediaWiki:Gadgets-definition", built("mediawiki/gadget/Gadgets-definition.txt"));

testRoute(wiki, { wrap, folder: "gadget" });

test("the wiki saves the script unchanged", async () => {
  assert.ok((await wiki.textOf(SCRIPT_PAGE)) === script.trimEnd());
});

test("a block is edited in VisualEditor twice, saved, and edited and saved again", async (t) => {
  const { page, embed } = await publish(t, wiki, "Visual", `Text.\n${wrap(GLADE)}`);
  await page.evaluate(() => localStorage.setItem("ve-hideusered", "1"));
  const titled = (title) => GLADE.replace("A glade", title);
  for (const titles of [["First", "Second"], ["Third"]]) {
    await page.locator("#ca-ve-edit a").click();
    await untilEditing(page);
    const block = surfaceOf(page).locator("pre.tickscope");
    for (const title of titles) {
      await editNode(page, block);
      await readyWindow(page).getByRole("textbox").fill(titled(title).trim());
      await closeWindow(page, "Apply changes");
      await block.getByText(`title ${title}`).waitFor();
    }
    await saveVisually(page);
    const last = titles.at(-1);
    assert.equal(await wiki.textOf("Visual"), `Text.\n${wrap(titled(last))}`);
    await embed.locator(".title").getByText(last).waitFor();
    await assertRuns(embed, titled(last));
  }
});
