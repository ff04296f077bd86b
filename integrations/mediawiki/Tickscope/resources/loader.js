// biome-ignore-all lint/complexity/useArrowFunction: ResourceLoader takes only ES5
// biome-ignore-all lint/style/useTemplate: ResourceLoader takes only ES5

// The embed itself must not pass through ResourceLoader, where it would hang other modules.

var folder = mw.config.get("wgExtensionAssetsPath") + "/Tickscope/site/embed/";
var script;

mw.hook("wikipage.content").add(function ($content) {
  // Once loaded, the embed finds the blocks of each later preview by itself.
  if (script || $content.find("pre.tickscope").length === 0) return;
  script = document.createElement("script");
  script.type = "module";
  script.src = folder + "tickscope-embed.js?" + require("./release.json").hash;
  document.head.appendChild(script);
});
