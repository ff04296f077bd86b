// Makes each <pre class="tickscope"> a live example.
// biome-ignore-all lint/complexity/useArrowFunction: a gadget must be ES5
// biome-ignore-all lint/style/useTemplate: a gadget must be ES5

(function () {
  // The address that "Open in playground" leads to, or "none".
  var PLAYGROUND = "none";
  // The page that holds tickscope-standalone.js.
  var SCRIPT_PAGE = "MediaWiki:Tickscope-standalone.js";
  var CACHE_SECONDS = 86400;
  var isLoaded = false;

  mw.hook("wikipage.content").add(function ($content) {
    // Once loaded, the embed finds the blocks of each later preview by itself.
    if (isLoaded || $content.find("pre.tickscope").length === 0) return;
    isLoaded = true;
    $("<meta>", { name: "tickscope-base", content: PLAYGROUND }).appendTo(document.head);
    var query = {
      title: SCRIPT_PAGE,
      action: "raw",
      ctype: "text/javascript",
      maxage: CACHE_SECONDS,
    };
    mw.loader.load(mw.config.get("wgScript") + "?" + $.param(query));
  });
})();
