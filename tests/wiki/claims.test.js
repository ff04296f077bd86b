// A whole wiki's claims: on its special page, and by the command from its dump.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GLADE } from "../browser/support/embed.js";
import { fragment } from "../browser/support/fragment.js";
import { newPage, tickscope } from "../browser/support/harness.js";
import { startWiki } from "./wiki.js";

const FALSE = `${GLADE.replace("A glade", "<b>Glade</b>")}expect 0 count tree 99\n`;
const tag = (scene) => `<tickscope>\n${scene}</tickscope>`;

const wiki = await startWiki("Tickscope");
wiki.save("Mended", tag(FALSE));
wiki.save("Mended", tag(GLADE));
wiki.save("Quoted", `<nowiki>${tag(FALSE)}</nowiki>`);
wiki.save("Template:Example", "{{#tag:tickscope|{{{1}}}}}");
wiki.save("Fire & ice", `${tag(GLADE)}\n{{Example|${FALSE}}}`);
wiki.save("Talk:Wrong", tag("game zork\n"));
wiki.save("Linked", tag(fragment(GLADE, 25, "1")));

const CLAIM = "at tick 0, expected count tree 99, actual 15";

test("the tracking category holds the pages with examples", async () => {
  const cmtitle = "Category:Pages with Tickscope examples";
  const { query } = await wiki.ask({ action: "query", list: "categorymembers", cmtitle });
  assert.deepEqual(query.categorymembers.map(({ title }) => title).sort(), [
    "Fire & ice",
    "Linked",
    "Mended",
    "Talk:Wrong",
    "Template:Example",
  ]);
});

test("the special page lists what fails, also when it is stopped and started again", async (t) => {
  const page = await newPage(t);
  await page.goto(wiki.address("Special:CheckExamples"));
  const press = (name) => page.getByRole("button", { name, disabled: false }).click();
  const summary = page.locator("#tickscope-check [role=status]");

  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/action=parse/, (route) => released.then(() => route.continue()));
  await press("Check all examples");
  await page.getByText("Page 1 of 5: Fire & ice").waitFor();
  await press("Stop");
  await summary.getByText("The check was stopped.").waitFor();
  await press("Check all examples");
  release();

  await summary
    .getByText("5 examples on 5 pages: 4 claims met, 2 failed. 1 could not be")
    .waitFor();
  const rows = await page
    .locator("#tickscope-check tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.equal(rows.length, 3);
  assert.deepEqual(rows[0], ["Fire & ice (edit)", "<b>Glade</b>", `Line 17: ${CLAIM}`]);
  assert.deepEqual(rows[1].at(-1), "Tick 25 is not as it was when this link was made.");
  assert.match(rows[2].join("|"), /^Talk:Wrong \(edit\)\|Example 1\|It cannot run: .*"zork"/);
  await page.getByRole("link", { name: "Fire & ice" }).click();
  await page.getByRole("heading", { name: "Fire & ice" }).waitFor();
});

test("the command finds the same in a dump of every revision", () => {
  const dump = wiki.maintain("dumpBackup", ["--full", "--quiet"]);
  assert.throws(
    () => tickscope(["check", "--json", "-"], dump, { stdio: "pipe" }),
    ({ stdout }) => {
      const { met, failures, errors } = JSON.parse(stdout);
      assert.equal(met, 4);
      assert.deepEqual(
        failures.map(({ page, message }) => [page, message]),
        [
          ["Fire & ice", CLAIM],
          ["Linked", "tick 25 is not as it was when this link was made"],
        ],
      );
      assert.deepEqual(
        errors.map(({ page, line }) => [page, line]),
        [["Talk:Wrong", 2]],
      );
      return true;
    },
  );
});
