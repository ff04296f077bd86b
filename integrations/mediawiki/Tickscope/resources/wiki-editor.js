// WikiEditor's button: it puts the tag around the selection, or around a small scene.

mw.hook("wikiEditor.toolbarReady").add(($textarea) => {
  const peri = mw.message("tickscope-starter").plain();
  const options = { pre: "<tickscope>\n", peri, post: "\n</tickscope>", ownline: true };
  const tickscope = {
    label: mw.msg("tickscope-insert"),
    type: "button",
    oouiIcon: "play",
    action: { type: "encapsulate", options },
  };
  $textarea.wikiEditor("addToToolbar", { section: "main", group: "insert", tools: { tickscope } });
});
