// Real builds of MkDocs and mdBook, set up with the very lines of docs/embedding.md.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { ensureMdBook, ensureMkDocs } from "../../scripts/lib/hosts.js";
import {
  AWKWARD,
  assertOpensInPlayground,
  assertRuns,
  assertStaysText,
  FOUNDING,
  observe,
  press,
  reachTick,
  shown,
} from "../browser/support/embed.js";
import { newPage, root, serve } from "../browser/support/harness.js";

const SCENES = Object.values(FOUNDING).map((scene) => scene.replaceAll(/^legend /gm, "legend\t"));
const CHAPTER = `# Rules\n\n${[AWKWARD, ...SCENES].map((scene) => `\`\`\`tickscope\n${scene}\`\`\`\n`).join("\n")}`;

const MANUAL = new MarkdownIt().parse(readFileSync(join(root, "docs/embedding.md"), "utf8"), {});

/** The manual's block of code that holds this word. */
const recipe = (word) =>
  MANUAL.find(({ type, content }) => type === "fence" && content.includes(word)).content;

/** Builds a project that has the site in `sources`, and opens the page at `path`. */
async function buildAndOpen(t, { program, sources, files, path }) {
  // Made first, so that it closes before its files go.
  const page = await newPage(t);
  const folder = mkdtempSync(join(tmpdir(), "tickscope-book-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  cpSync(join(root, "pkg/site"), join(folder, sources, "tickscope"), { recursive: true });
  execFileSync(program, ["build"], { cwd: folder, stdio: "pipe" });

  await page.goto((await serve(folder)) + path);
  await shown(page);
  const [awkward, ...others] = await page.locator("tick-scope").all();
  await assertStaysText(awkward);
  assert.equal(others.length, SCENES.length);
  for (const [index, embed] of others.entries()) await assertRuns(embed, SCENES[index]);
  await assertOpensInPlayground(awkward);
  return { page, embed: awkward };
}

for (const [name, extra] of Object.entries({ plain: "", superfences: recipe("custom_fences") })) {
  test(`MkDocs runs a fenced block: ${name}`, async (t) => {
    // With highlighting, its theme would load a script from another host.
    const base = "site_name: Rules\ntheme:\n  name: mkdocs\n  highlightjs: false\n";
    await buildAndOpen(t, {
      program: await ensureMkDocs(),
      sources: "docs",
      files: {
        "mkdocs.yml": base + recipe("extra_javascript") + extra,
        "docs/index.md": "# Home",
        "docs/deep/rules.md": CHAPTER,
      },
      path: "site/deep/rules/",
    });
  });
}

test("mdBook runs a fenced block, and arrow keys in it turn no chapter", async (t) => {
  const { page, embed } = await buildAndOpen(t, {
    program: await ensureMdBook(),
    sources: "src",
    files: {
      "book.toml": '[book]\ntitle = "Rules"\n',
      "theme/head.hbs": recipe("path_to_root"),
      "src/SUMMARY.md": "- [Rules](deep/rules.md)\n- [Next](next.md)\n",
      "src/deep/rules.md": CHAPTER,
      "src/next.md": "# Next",
    },
    path: "book/deep/rules.html",
  });
  const { player } = await observe(embed);
  await embed.getByRole("slider").press("ArrowRight");
  await press(embed, "Take over");
  await page.keyboard.press("ArrowRight");
  await reachTick(embed, 30);
  assert.equal((await observe(embed)).player.x, player.x + 1);

  await page
    .getByRole("heading", { name: "Rules" })
    .last()
    .click({ position: { x: 400, y: 5 } });
  await page.keyboard.press("ArrowRight");
  await page.waitForURL("**/next.html");
});
