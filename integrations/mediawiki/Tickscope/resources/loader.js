// Loads the embed once a page has an example. The embed itself must not pass through
// ResourceLoader, where it would hang other modules. MediaWiki 1.39 takes no syntax after ES2015.

const { hash } = require("./release.json");
const { playground, words } = require("./settings.json");

const SHAPES = ["bare", "speed", "stop", "variants"];

let loading;

/** Resolves once <tick-scope> works. From then on, the embed finds each new block by itself. */
function load() {
  if (!loading) loading = new Promise(addScript);
  return loading;
}

function addScript(onload, onerror) {
  const pages = mw.config.get("wgArticlePath");
  const settings = { base: playground, pages, words: JSON.stringify(words) };
  for (const name of Object.keys(settings)) {
    $("<meta>", { name: `tickscope-${name}`, content: settings[name] }).appendTo(document.head);
  }
  const folder = `${mw.config.get("wgExtensionAssetsPath")}/Tickscope/site/embed/`;
  const src = `${folder}tickscope-embed.js?${hash}`;
  const script = document.createElement("script");
  document.head.append(Object.assign(script, { type: "module", src, onload, onerror }));
}

/** An embed of a scene, shaped by a tag's attributes or a block's `dataset`. */
function embedOf(scene, attributes) {
  const embed = document.createElement("tick-scope");
  embed.setAttribute("scene", scene);
  for (const name of SHAPES) {
    if (attributes[name] !== undefined) embed.setAttribute(name, attributes[name]);
  }
  return embed;
}

function titleOf(scene) {
  const line = /^[ \t]*title[ \t]+(.+)/im.exec(scene);
  return line ? line[1].trim() : "";
}

mw.hook("wikipage.content").add(($content) => {
  if ($content.find("pre.tickscope").length > 0) load();
});

module.exports = { load, embedOf, titleOf };
