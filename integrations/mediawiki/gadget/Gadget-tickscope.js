// Makes each <pre class="tickscope"> a live example. MediaWiki 1.39 takes only ES5 here.

(function () {
  // The address that "Open in playground" leads to, or "none".
  var PLAYGROUND = "none";
  // Any of the embed's words in this wiki's language, such as { play: "Abspielen" }.
  var WORDS = {};
  // The toolbar's button, and the scene that it inserts.
  var BUTTON = "Insert a live example";
  var STARTER = "game megazeux\nlegend T tree\nlegend ^ fire\nboard\nTT^TTTTT\nend";
  // The page that holds tickscope-standalone.js.
  var SCRIPT_PAGE = "MediaWiki:Tickscope-standalone.js";

  var CACHE_SECONDS = 86400;
  // An example's picture gives way to its embed once that is there, but not in print.
  var PICTURE_STYLES =
    ".tickscope-picture:has(+ * > tick-scope) { display: none !important }" +
    ".tickscope-picture + :has(> tick-scope) { display: block !important }";
  var isLoaded = false;

  // A phone may run both Common.js and Mobile.js.
  if (mw.config.get("tickscopeGadget")) return;
  mw.config.set("tickscopeGadget", true);

  mw.hook("wikipage.content").add(function ($content) {
    // Once loaded, the embed finds the blocks of each later preview by itself.
    if (isLoaded || $content.find("pre.tickscope").length === 0) return;
    isLoaded = true;
    $(document.head).append(
      $("<meta>", { name: "tickscope-base", content: PLAYGROUND }),
      $("<meta>", { name: "tickscope-pages", content: mw.config.get("wgArticlePath") }),
      $("<meta>", { name: "tickscope-words", content: JSON.stringify(WORDS) }),
      $("<style>", { media: "screen", text: PICTURE_STYLES })
    );
    var query = {
      title: SCRIPT_PAGE,
      action: "raw",
      ctype: "text/javascript",
      maxage: CACHE_SECONDS,
    };
    mw.loader.load(mw.config.get("wgScript") + "?" + $.param(query));
  });

  mw.hook("wikiEditor.toolbarReady").add(function ($textarea) {
    if (mw.config.get("wgPageContentModel") !== "wikitext") return;
    var block = {
      pre: '<pre class="tickscope">\n',
      peri: STARTER,
      post: "\n</pre>",
      ownline: true,
    };
    var action = { type: "encapsulate", options: block };
    var tools = { tickscope: { label: BUTTON, type: "button", oouiIcon: "play", action: action } };
    mw.loader.load("oojs-ui.styles.icons-media");
    $textarea.wikiEditor("addToToolbar", { section: "main", group: "insert", tools: tools });
  });
})();
