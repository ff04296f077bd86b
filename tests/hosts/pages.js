// One table of markup drives both the embed, on the real hosts, and `tickscope check`.
// Each row gets a scene of its own width with a false claim, so both say which rows they found.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { tickscope } from "../browser/support/harness.js";

const MARKDOWN = ["mkdocs", "mdbook"];
const FENCED = [...MARKDOWN, "vitepress"];
const WEB = ["html", ...MARKDOWN];

const indent = (text, margin = "    ") => text.replace(/^(?=.)/gm, margin);
const fence = (text, info = "tickscope") => `\`\`\`${info}\n${text}\n\`\`\``;
const lines = (scene, wrap) => scene.split("\n").map(wrap).join("");
const element = (attributes) => `<tick-scope ${attributes}></tick-scope>`;

/**
 * `page` writes the markup, given `scene`, `link` and a `name` for the row's `files`. It `plays` on
 * some hosts, is `passedOver` on some, and on some it `fails` with an error in its place.
 */
const ROWS = {
  "a fence": { plays: FENCED, page: ({ scene }) => fence(scene) },
  "a link in a fence": { plays: FENCED, page: ({ link }) => fence(link) },
  "a fence of tildes in a quotation": {
    plays: FENCED,
    page: ({ scene }) => indent(`~~~tickscope\n${scene}\n~~~`, "> "),
  },
  "a fence in a list": {
    plays: FENCED,
    page: ({ scene }) => `1. One\n\n${indent(fence(scene))}`,
  },
  ...Object.fromEntries(
    ["!!! note", '=== "Tab"', "??? example", '???+ tip "Open"'].map((opening) => [
      `a fence under ${opening}`,
      {
        plays: ["mkdocs"],
        passedOver: ["mdbook"],
        page: ({ scene }) => `${opening}\n\n${indent(fence(scene))}`,
      },
    ]),
  ),
  "a fence in a tab in a note": {
    plays: ["mkdocs"],
    page: ({ scene }) => `!!! note\n${indent(`=== "Tab"\n${indent(fence(scene), "\t")}`)}`,
  },
  "indented code in a note": {
    passedOver: MARKDOWN,
    page: ({ scene }) =>
      `!!! note\n\n    Text\n\n${indent(indent(`<tick-scope>${scene}</tick-scope>`))}`,
  },
  "a fence in a footnote": {
    plays: MARKDOWN,
    page: ({ scene, name }) =>
      `Text[^${name}]\n\n[^${name}]:\n    A note.\n\n${indent(fence(scene))}`,
  },
  "a fence in a definition": {
    plays: MARKDOWN,
    page: ({ scene }) => `Term\n:   Meaning\n\n${indent(fence(scene))}`,
  },
  "a fence with a class": {
    plays: ["mkdocs"],
    passedOver: ["mdbook"],
    page: ({ scene }) => fence(scene, "{ .tickscope }"),
  },
  "a fence right inside a tag": {
    plays: ["mkdocs"],
    passedOver: ["mdbook", "vitepress"],
    page: ({ scene }) => `<div>\n${fence(scene)}\n</div>`,
  },
  "a fence in VitePress's container": {
    plays: ["vitepress"],
    page: ({ scene }) => `::: tip\n${fence(scene)}\n:::`,
  },
  "a fence with VitePress's options": {
    plays: ["vitepress"],
    passedOver: ["mdbook"],
    page: ({ scene }) => fence(scene, "tickscope:line-numbers {2}"),
  },
  "VitePress's import, in a list": {
    plays: ["vitepress"],
    passedOver: ["mdbook"],
    page: ({ name }) => `- One\n\n  <<< @/deep/${name}.txt{1,2 tickscope} [Title]`,
    files: ({ scene, name }) => ({ [`${name}.txt`]: scene }),
  },
  "VitePress's import of a region, by the file's ending": {
    plays: ["vitepress"],
    page: ({ name }) => `<<< ./${name}.tickscope#own`,
    files: ({ scene, name }) => ({
      [`${name}.tickscope`]: `no\n# region own\n${scene}\n# endregion own\nno`,
    }),
  },
  "VitePress's import, quoted and in another language": {
    passedOver: ["vitepress"],
    page: ({ name }) => `${fence("<<< ./lost.txt{tickscope}", "md")}\n\n<<< ./${name}.txt`,
    files: ({ scene, name }) => ({ [`${name}.txt`]: scene }),
  },
  "VitePress's include of lines that hold a fence": {
    plays: ["vitepress"],
    passedOver: MARKDOWN,
    page: ({ name }) => `<!--@include: ./${name}.txt{2,6}-->`,
    files: ({ scene, name }) => ({ [`${name}.txt`]: `<!--\n${fence(scene)}\n${fence("no")}` }),
  },
  "a fence of another language": {
    passedOver: FENCED,
    page: ({ scene }) => fence(scene, "text"),
  },
  "a quoted fence": {
    passedOver: FENCED,
    page: ({ scene }) => `\`\`\`\`text\n${fence(scene)}\n\`\`\`\``,
  },
  "a fence in a comment": {
    passedOver: FENCED,
    page: ({ scene }) => `<!--\n\n${fence(scene)}\n\n-->`,
  },
  "a fence in indented code": { passedOver: MARKDOWN, page: ({ scene }) => indent(fence(scene)) },
  "a tag in indented code": {
    passedOver: MARKDOWN,
    page: ({ link }) => indent(element(`link="${link}"`)),
  },
  "a tag in a code span": {
    passedOver: MARKDOWN,
    page: ({ link }) => `\`${element(`link="${link}"`)}\``,
  },
  "mdBook's include": {
    plays: ["mdbook"],
    fails: ["mkdocs", "vitepress"],
    page: ({ name }) => fence(`{{#include ${name}.txt}}`),
    files: ({ scene, name }) => ({ [`${name}.txt`]: scene }),
  },
  "mdBook's include of an anchor": {
    plays: ["mdbook"],
    page: ({ name }) => fence(`{{#include ${name}.txt:own}}`),
    files: ({ scene, name }) => ({
      [`${name}.txt`]: `no\nANCHOR: own\n${scene}\nANCHOR_END: own\nno`,
    }),
  },
  "mdBook's include of lines that hold a fence": {
    plays: ["mdbook"],
    page: ({ name }) => `{{#include ${name}.txt:2:6}}`,
    files: ({ scene, name }) => ({ [`${name}.txt`]: `<!--\n${fence(scene)}\n${fence("no")}` }),
  },
  "MkDocs' snippet, in a note": {
    plays: ["mkdocs"],
    page: ({ name }) => `!!! note\n\n${indent(fence(`--8<-- "deep/${name}.txt"`))}`,
    files: ({ scene, name }) => ({ [`${name}.txt`]: scene }),
  },
  "MkDocs' list of snippets, with a section": {
    plays: ["mkdocs"],
    page: ({ name }) => fence(`--8<--\ndeep/${name}.txt:own\n--8<--`),
    files: ({ scene, name }) => ({
      [`${name}.txt`]: `no\n# --8<-- [start:own]\n${scene}\n# --8<-- [end:own]\nno`,
    }),
  },

  "the element's text": {
    plays: WEB,
    page: ({ scene }) => `<tick-scope>\n${scene}\n</tick-scope>`,
  },
  "the element around <pre><code>": {
    plays: WEB,
    page: ({ scene }) => `<div><tick-scope><pre><code>${scene}</code></pre></tick-scope></div>`,
  },
  "scene=, before all else": {
    plays: WEB,
    page: ({ scene }) =>
      `<tick-scope title="a > b" link="x" scene='${scene.replaceAll("\n", "&#10;")}'>No scripts</tick-scope>`,
  },
  "link=": { plays: WEB, page: ({ link }) => element(`LINK=${link}`) },
  "a link in src=": { plays: WEB, page: ({ link }) => element(`src="${link}"`) },
  "src=": {
    plays: WEB,
    page: ({ name, host }) => element(`src="${host === "mkdocs" ? "../" : ""}${name}.scene?v=1"`),
    files: ({ scene, name }) => ({ [`${name}.scene`]: scene }),
  },
  "a src= that leads nowhere": { fails: WEB, page: () => element('src="lost.scene"') },
  "an empty element": { fails: WEB, page: () => element("") },
  "pre.tickscope": {
    plays: [...WEB, "wiki"],
    page: ({ scene }) =>
      `<pre id="a" class='wide tickscope'>\n${scene.replace("g", "&#103;")}\n</pre>`,
  },
  "a class that only starts so": {
    passedOver: [...WEB, "wiki"],
    page: ({ scene }) => `<pre class="tickscope-quote" data-class="tickscope">${scene}</pre>`,
  },
  "code.language-tickscope": {
    plays: WEB,
    page: ({ scene }) =>
      `<pre><button>Copy</button><code class="language-tickscope">${scene}</code></pre>`,
  },
  "a highlighter's <div> around the block": {
    plays: ["html"],
    page: ({ scene }) =>
      `<div class="language-tickscope"><span>tickscope</span><pre><code>${scene}</code></pre></div>`,
  },
  "a highlighter's <br> after each line": {
    plays: ["html"],
    page: ({ scene }) =>
      `<pre class="language-tickscope"><code>${lines(scene, (it) => `<span>${it}<br></span>`)}</code></pre>`,
  },
  "a highlighter's <div> for each line": {
    plays: ["html"],
    page: ({ scene }) =>
      `<pre><code class="language-tickscope">${lines(scene, (it) => `<div>${it}</div>`)}</code></pre>`,
  },
  "a highlighter that names the language in an attribute": {
    plays: ["html"],
    page: ({ scene }) =>
      `<pre data-language="tickscope"><code>${lines(scene, (it) => `<div><div>${it}</div></div>`)}</code></pre>`,
  },
  "shapes as a scene's lines": {
    plays: FENCED,
    page: ({ scene }) => fence(`${scene}\nembed bare\nembed speed 2`),
  },
  "shapes on the element": {
    plays: WEB,
    page: ({ link }) => element(`link=${link} bare speed="0.5" stop="" variants="seed 1 2"`),
  },
  "shapes on a block": {
    plays: [...WEB, "wiki"],
    page: ({ scene }) =>
      `<pre class="tickscope" data-bare="" data-speed="" data-stop="9" speed="fast">${scene}</pre>`,
  },
  ...Object.fromEntries(
    ['bare="maybe"', 'speed="fast"', 'stop="0"', 'variants="seed 1"'].flatMap((wrong) => [
      [`${wrong} on a link`, { fails: WEB, page: ({ link }) => element(`link=${link} ${wrong}`) }],
      [
        `${wrong} on a block`,
        {
          fails: [...WEB, "wiki"],
          page: ({ scene }) => `<pre class="tickscope" data-${wrong}>${scene}</pre>`,
        },
      ],
      [
        `${wrong} on the tag`,
        { fails: ["wiki"], page: ({ scene }) => `<tickscope ${wrong}>${scene}</tickscope>` },
      ],
    ]),
  ),
  "a wrong shape after a fence's class": {
    fails: ["mkdocs"],
    page: ({ scene }) => fence(scene, '{ .tickscope data-speed="fast" }'),
  },
  "an iframe": {
    plays: ["html"],
    page: ({ link }) =>
      `<iframe title="a" src="/site/embed/?theme=dark#${link.split("#")[1]}"></iframe>`,
  },
  ...Object.fromEntries(
    ["template", "textarea", "noscript", 'script type="text/plain"', "div contenteditable"].map(
      (tag) => [
        `a block in <${tag}>`,
        {
          passedOver: ["html"],
          page: ({ scene }) =>
            `<${tag}><pre class="tickscope">${scene}</pre></${tag.split(" ")[0]}>`,
        },
      ],
    ),
  ),
  "a block that VisualEditor holds as one piece": {
    passedOver: ["html"],
    page: ({ scene }) =>
      `<div contenteditable><div contenteditable="false"><pre class="tickscope">${scene}</pre></div></div>`,
  },
  "a gallery link with a wrong parameter": {
    fails: ["html"],
    page: () => element('link="?scene=forest-fire&amp;sed=7"'),
  },
  "a block in a comment": {
    passedOver: [...WEB, "wiki"],
    page: ({ scene }) => `<!-- <pre class="tickscope">${scene}</pre> -->`,
  },

  ...onWiki("plays", {
    "the tag": ({ scene }) => `<TickScope style="float: right">${scene}</tickscope >`,
    "the tag in a table and a reference": ({ scene }) =>
      `{|\n| <ref><tickscope>${scene}</tickscope></ref>\n|}`,
    "the tag after a space": ({ scene }) => ` <tickscope>${scene}</tickscope>`,
    "#tag with a style": ({ link }) => `{{#tag:tickscope|${link}|style=float:right}}`,
    "#tag with <nowiki>": ({ scene }) =>
      `{{#tag:tickscope|<nowiki>${scene}\ntitle }} | =</nowiki>}}`,
    "#tag with {{!}}, = and a comment": ({ scene }) =>
      `{{ #tag: tickscope |title a{{!}}b=c [[d|e]]\n<!-- | }} -->\n${scene}}}`,
    "#tag:pre": ({ link }) => `{{#tag:pre|${link}|class=tickscope}}`,
    "<pre> with <nowiki>": ({ scene }) => `<pre class="tickscope"><nowiki>${scene}</nowiki></pre>`,
    "a parameter's default": ({ link }) => `{{#tag:tickscope|{{{example|${link}}}}}}`,
    "a scene through a template": ({ scene }) => `{{Example|1=${scene}}}`,
    "a link through two templates": ({ link }) => `{{infobox_item\n| example = ${link}\n}}`,
    "a template's own lines around an argument": ({ width }) => `{{Strip|${width}}}`,
    "the tag in a template's argument": ({ scene }) => `{{Box|<tickscope>${scene}</tickscope>}}`,
    "shapes on the tag": ({ scene }) => `<tickscope bare speed=2 stop="">${scene}</tickscope>`,
    "the ready template": ({ scene }) =>
      `{{Tickscope|scene=<nowiki>${scene}</nowiki>|bare=|stop=9|float=right|image=Absent.gif}}`,
    "a template that includes itself": ({ link }) => `{{Loop|${link}}}`,
    "the case of #switch that is fallen into": ({ link }) =>
      `{{#switch:{{lc:B}}|a=no|b|c={{Example|1=${link}}}|{{Example}}}}`,
    "the default of #switch": ({ link }) =>
      `{{#switch:z|#default={{Example|1=${link}}}|a={{Example}}}}`,
    "the branch of #if that is taken": ({ scene }) => `{{#if:a|<tickscope>${scene}</tickscope>}}`,
  }),
  ...onWiki("passedOver", {
    "the tag in <nowiki>": ({ scene }) => `<nowiki><tickscope>${scene}</tickscope></nowiki>`,
    "the tag in <pre>": ({ scene }) =>
      `<pre style="color: red"><tickscope>${scene}</tickscope></pre>`,
    "the tag in <syntaxhighlight>": ({ scene }) =>
      `<syntaxhighlight lang="text"><tickscope>${scene}</tickscope></syntaxhighlight>`,
    "the tag in <includeonly>": ({ scene }) =>
      `<includeonly><tickscope>${scene}</tickscope></includeonly>`,
    "#tag:pre without the class": ({ link }) => `{{#tag:pre|${link}}}`,
    "a template that only quotes": ({ scene }) => `{{Box|${scene}}}`,
    "a template that leaves its example out": ({ link }) => `{{Infobox item|other=${link}}}`,
    "the branch of #if that is not": ({ scene }) => `{{#if:|<tickscope>${scene}</tickscope>}}`,
  }),
  ...onWiki("fails", {
    "an empty tag": () => "<tickscope />",
    "a comment in the tag itself": ({ scene }) => `<tickscope><!-- a -->\n${scene}</tickscope>`,
    "a wrong shape through the ready template": ({ link }) => `{{Tickscope|1=${link}|speed=fast}}`,
    "a template without its argument": () => "{{Example}}",
  }),
};

export const TEMPLATES = {
  Example: "{{#tag:tickscope|{{{1}}}}}<noinclude>\n{{Box|Give it a scene.}}</noinclude>",
  "Infobox item":
    "Notes<onlyinclude>{{#if:{{{example|}}}|{{Example|1={{{example}}}}}}}</onlyinclude>",
  Strip: `<includeonly>{{#tag:tickscope|${sceneOf("{{{1}}}")}}}</includeonly>`,
  Loop: "<includeonly>{{Example|1={{{1}}}}}{{Loop|{{{1}}}}}</includeonly>",
  Box: "<div>{{{1}}}</div>",
};

function onWiki(outcome, pages) {
  const rows = Object.entries(pages).map(([name, page]) => [name, { [outcome]: ["wiki"], page }]);
  return Object.fromEntries(rows);
}

function sceneOf(width) {
  return `game megazeux\nsize ${width} 1\nexpect 0 count space 0`;
}

/** All the rows for a host as one page, the files that go beside it, and what must be found. */
export function pageFor(host) {
  const page = { text: "", files: {}, expected: { plays: [], fails: 0 } };
  for (const [index, [title, row]] of Object.entries(ROWS).entries()) {
    const outcome = ["plays", "passedOver", "fails"].find((own) => row[own]?.includes(host));
    if (!outcome) continue;
    const [width, scene] = [index + 1, sceneOf(index + 1)];
    const parts = {
      host,
      width,
      scene,
      name: `row${width}`,
      get link() {
        return tickscope(["link", "-", "--base", "https://example.org/"], scene).trim();
      },
    };
    page.text += `Row ${width}\n\n${row.page(parts)}\n\n`;
    Object.assign(page.files, row.files?.(parts));
    if (outcome === "plays") page.expected.plays.push(title);
    if (outcome === "fails") page.expected.fails++;
  }
  return page;
}

const titlesOf = (widths) => widths.sort((a, b) => a - b).map((it) => Object.keys(ROWS)[it - 1]);

/** Writes files into a folder that lasts as long as the test. */
export function folderOf(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "tickscope-pages-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** The rows whose false claim the command reports, and how many errors it does. */
export function foundByCheck(...paths) {
  let outcome;
  assert.throws(
    () => tickscope(["check", ...paths], "", { stdio: "pipe" }),
    (error) => {
      outcome = error;
      return error.status > 0;
    },
  );
  const widths = [...outcome.stdout.matchAll(/, actual (\d+)$/gm)].map(([, it]) => Number(it));
  const fails = Number(/(\d+) inputs? could not be checked/.exec(outcome.stderr)?.[1] ?? 0);
  return { plays: titlesOf(widths), fails };
}

/** The rows that run in the page and its frames, and how many boxes say that one cannot. */
export async function foundByEmbed(page) {
  const seen = [];
  for (const frame of page.frames()) {
    await frame.waitForFunction(() => {
      const blocks = document.querySelectorAll(
        "pre.tickscope, pre[data-language=tickscope], :not(tick-scope).language-tickscope",
      );
      const embeds = [...document.querySelectorAll("tick-scope")];
      const isShown = (embed) => {
        if (embed.shadowRoot?.querySelector(".card")) return true;
        embed.scrollIntoView();
      };
      return (
        [...blocks].every((it) => it.closest("[contenteditable]")) &&
        embeds.length &&
        embeds.every(isShown)
      );
    });
    const widthOf = (embeds) => embeds.map((embed) => embed.observe()?.counts.space ?? 0);
    seen.push(...(await frame.$$eval("tick-scope", widthOf)));
  }
  return { plays: titlesOf(seen.filter(Boolean)), fails: seen.filter((width) => !width).length };
}
