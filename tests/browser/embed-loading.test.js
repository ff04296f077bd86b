// What a page loads, under whatever the server and the browser allow.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertOpensInPlayground,
  assertRuns,
  element,
  expected,
  FOUNDING,
  GLADE,
  html,
  observe,
  openHost,
  playgroundLink,
  press,
  reachTick,
  serveHost,
  shown,
  step,
} from "./support/embed.js";
import { assertAccessible, newPage, root } from "./support/harness.js";

const SCENES = Object.values(FOUNDING);
const wasms = readdirSync(join(root, "pkg/embed")).filter((name) => name.endsWith(".wasm"));
const hasOneWasm = wasms.length === 1;

/** Counts instances. While `window.trap` is set, the next tick traps as a fault in a rule would. */
function watchInstances() {
  window.instances = 0;
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  const seen = new WeakMap();
  const watched = (exports) => {
    window.instances += 1;
    window.memory = exports.memory;
    const session_step = (...args) => {
      if (!window.trap) return exports.session_step(...args);
      window.trap = false;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    return { ...exports, session_step };
  };
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      if (!seen.has(this)) seen.set(this, watched(get.call(this)));
      return seen.get(this);
    },
  });
}

test("50 embeds share one download and one instance, and one bad scene stops no other", async (t) => {
  const scenes = Array.from({ length: 50 }, (_, index) => SCENES[index % SCENES.length]);
  scenes[17] = "game megazeux\nlegend T tre";
  const body = scenes.map((scene) => element(scene)).join("");
  const { page, requests } = await openHost(t, body, { init: watchInstances });
  for (const [index, embed] of (await page.locator("tick-scope").all()).entries()) {
    if (index === 17) assert.match(await embed.getByRole("alert").textContent(), /Line 2/);
    else await assertRuns(embed, scenes[index]);
  }
  assert.equal(await page.evaluate(() => instances), 1);
  assert.equal(requests.filter((address) => address.endsWith(".wasm")).length, 1);
});

test("pkg/embed/ works alone, with the script and one wasm", async (t) => {
  const head = '<script type="module" src="tickscope-embed.js"></script>';
  const server = { folder: "pkg/embed" };
  const { page, embed, requests } = await openHost(t, element(GLADE), { head, server });
  await assertRuns(embed, GLADE);
  assert.ok(requests.every((address) => address.startsWith(page.url())));
  // The whole build's bindings are a chunk.
  const files = [".js", ...(hasOneWasm ? [".js"] : []), ".wasm"];
  assert.deepEqual(requests.slice(1).map(extname).sort(), files);
});

const skip = hasOneWasm && "one quick wasm stands in for all the builds";
const CHANGED_FIRE = `${GLADE}change fire\nturn each tree in corners into fire\nend\n`;
const LIFE = "game sandbox\nsize 4 4\nelement spark\nbecome empty\nend\nput 1 1 spark\n";
const WITH_OPTION = "game zzt\noption share 9 from 0 to 50\nscatter lion share\n";

for (const [what, scenes, builds] of [
  ["MegaZeux", [GLADE, FOUNDING.Fire], ["megazeux"]],
  ["ZZT, with an option", [FOUNDING.Bomb, WITH_OPTION], ["zzt"]],
  ["Spelunky", [FOUNDING["Fish Bone"]], ["spelunky"]],
  ["the sandbox", [LIFE], ["sandbox"]],
  ["two games", [GLADE, FOUNDING.Bomb], ["megazeux", "zzt"]],
  ["three games", SCENES, ["whole"]],
  ["a changed rule after the game's own", [GLADE, CHANGED_FIRE], ["whole"]],
  [
    "Robotic",
    ['game megazeux\nscript "a"\ngo NORTH 1\nend script\nsize 3 3\nput 1 2 robot script "a"'],
    ["whole"],
  ],
  ["a watched field", [`${GLADE}at 2 watch each fire stage`], ["whole"]],
]) {
  test(`a page of ${what} fetches only ${builds.join(" and ")}`, { skip }, async (t) => {
    const { page, requests } = await openHost(t, scenes.map((scene) => element(scene)).join(""));
    for (const [index, embed] of (await page.locator("tick-scope").all()).entries()) {
      await assertRuns(embed, scenes[index]);
    }
    const fetched = requests.flatMap(
      (address) => /tickscope-(\w+)-.*wasm$/.exec(address)?.[1] ?? [],
    );
    assert.deepEqual(fetched.sort(), builds);
  });
}

test("a small build's link opens its run, and the whole build words its mistakes", {
  skip,
}, async (t) => {
  const { page, embed } = await openHost(t, element(GLADE));
  await assertRuns(embed, GLADE);
  await assertOpensInPlayground(embed);
  await embed.evaluate((own) => own.setAttribute("scene", "game megazeux\nlegend T tre"));
  assert.match(await page.getByRole("alert").textContent(), /did you mean "tree"/);
});

test("a page without a scene downloads no wasm", async (t) => {
  const page = await newPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(await serveHost(html("")), { waitUntil: "networkidle" });
  assert.ok(await page.evaluate(() => Boolean(customElements.get("tick-scope"))));
  assert.ok(!requests.some((address) => address.endsWith(".wasm")));
});

test("after a trap every embed has its scene and its tick, and runs on", async (t) => {
  const scenes = [GLADE, ...SCENES];
  const body = scenes.map((scene) => element(scene)).join("");
  const { page, embed: trapped } = await openHost(t, body, { init: watchInstances });
  const embeds = await page.locator("tick-scope").all();
  for (const embed of embeds) await step(embed, 10);
  await trapped.getByRole("switch").uncheck();
  scenes[0] += "at 10 set fire-burns-trees off";

  await page.evaluate(() => Object.assign(window, { trap: true }) && undefined);
  await press(trapped, "Step");
  await trapped.getByRole("alert").getByText("The scene is intact").waitFor();
  assert.equal(await page.evaluate(() => instances), 2);
  for (const [index, embed] of embeds.entries()) {
    await embed.scrollIntoViewIfNeeded();
    await reachTick(embed, 10);
    await step(embed, 30);
    assert.deepEqual(await observe(embed), expected(scenes[index], 40));
  }
});

test("pictures survive the growth of the wasm's memory", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE), { init: watchInstances });
  const picture = () => embed.locator(".board canvas").evaluate((own) => own.toDataURL());
  const first = await picture();
  await step(embed, 30);
  assert.notEqual(await picture(), first);
  await page.evaluate(() => memory.grow(100));
  await press(embed, "Reset");
  assert.equal(await picture(), first);
});

test("it runs under a strict CSP, and without localStorage", async (t) => {
  const scripts = "default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";
  const policies = {
    '<script type="module" src="/embed/tickscope-embed.js"></script>': `${scripts}; connect-src 'self'`,
    '<script src="/tickscope-standalone.js"></script>': `${scripts}; sandbox allow-scripts`,
  };
  for (const [head, policy] of Object.entries(policies)) {
    const headers = { "content-security-policy": `${policy}; require-trusted-types-for 'script'` };
    const body = `<pre class="tickscope">${GLADE}</pre>`;
    const { embed } = await openHost(t, body, { head, server: { headers } });
    await assertRuns(embed, GLADE);
    assert.equal(await embed.evaluate((own) => getComputedStyle(own).display), "grid");
  }
});

test("a CSP that forbids wasm is named in the box", async (t) => {
  const server = { headers: { "content-security-policy": "script-src 'self'" } };
  const { embed } = await openHost(t, element(GLADE), { server, expectedErrors: /unsafe-eval/ });
  assert.match(await embed.getByRole("alert").textContent(), /Content Security Policy/i);
});

test("a wasm of the wrong MIME type still loads, and a missing one is named", async (t) => {
  const answering = (status) => (request, response) => {
    if (!request.url.endsWith(".wasm")) return false;
    response.writeHead(status, { "content-type": "application/octet-stream" });
    response.end(readFileSync(join(root, "pkg", request.url)));
    return true;
  };
  const body = `<pre class="tickscope">${GLADE}</pre>`;
  await assertRuns(
    (await openHost(t, body, { server: { intercept: answering(200) } })).embed,
    GLADE,
  );
  const missing = { server: { intercept: answering(404) }, expectedErrors: /404/ };
  const { embed } = await openHost(t, body, missing);
  assert.match(await embed.getByRole("alert").textContent(), /\.wasm: the server answered 404/);
});

test("a cached script whose files have made way for a later release's still plays", async (t) => {
  const script = readFileSync(join(root, "pkg/embed/tickscope-embed.js"), "utf8");
  const older = script.replace(/(tickscope-[\w-]+?)(\.wasm|\.js|["`])/g, (all, name, end) =>
    /^tickscope-(embed|[a-z]+)$/.test(name) ? all : `${name}-old${end}`,
  );
  const intercept = (request, response) => {
    if (request.url !== "/embed/tickscope-embed.js") return false;
    response.writeHead(200, { "content-type": "text/javascript" });
    return Boolean(response.end(older));
  };
  const { page, requests } = await openHost(t, element(GLADE) + element(FOUNDING.Bomb), {
    server: { intercept },
    expectedErrors: /404/,
  });
  assert.ok(requests.some((address) => address.endsWith("-old.wasm")));
  await assertRuns(page.locator("tick-scope").first(), GLADE);
  await assertRuns(page.locator("tick-scope").last(), FOUNDING.Bomb);
});

test("a script that is loaded with a query finds its chunks, and is fetched once", async (t) => {
  const head = '<script type="module" src="/embed/tickscope-embed.js?2"></script>';
  const { embed, requests } = await openHost(t, element(GLADE, 'stop="9"'), { head });
  await assertRuns(embed, GLADE);
  assert.equal(requests.filter((address) => address.includes("tickscope-embed.js")).length, 1);
});

test("the standalone script runs from file://, in a page of any encoding", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tickscope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = readFileSync(join(root, "pkg/tickscope-standalone.js"), "utf8");
  assert.doesNotMatch(script, /[^\t\n -~]|<\/script/i);
  writeFileSync(join(folder, "standalone.js"), script);
  writeFileSync(
    join(folder, "page.html"),
    html(element(GLADE), '<script src="standalone.js"></script>'),
  );
  const page = await newPage(t);
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  await shown(page);
  await assertRuns(page.locator("tick-scope"), GLADE);
});

test("the iframe page fills a sandboxed frame, and follows its fragment", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE) + element(FOUNDING.Fire));
  const [first, second] = await playgroundLink(page).evaluateAll((all) =>
    all.map(({ hash }) => hash),
  );
  await embed.evaluate((own, hash) => {
    own.parentElement.innerHTML = `<iframe sandbox="allow-scripts" width="500" height="400"
      style="border: 0" src="/site/embed/${hash}"></iframe>`;
  }, first);
  const framed = page.frameLocator("iframe").locator("tick-scope");
  await framed.getByText("A glade").waitFor();
  await assertRuns(framed, GLADE);
  assert.deepEqual(
    await framed.locator(".card").boundingBox(),
    await page.locator("iframe").boundingBox(),
  );

  await framed.evaluate((_, hash) => location.assign(hash), second);
  await framed.getByText("A glade").waitFor({ state: "detached" });
  await assertRuns(framed, FOUNDING.Fire);
});

test("the iframe page is accessible, goes dark when told, and leads to its playground", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE));
  const hash = await playgroundLink(embed).evaluate((own) => own.hash);
  await page.goto(`${page.url()}site/embed/?theme=dark${hash}`);
  await embed.locator(".dark .card").waitFor();
  await assertAccessible(page);
  await step(embed, 3);
  await assertOpensInPlayground(embed);
});
