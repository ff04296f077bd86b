// A <tickscope> in the page that is being edited. It looks as it will, and a click selects it.

const { load, embedOf, titleOf } = require("ext.tickscope");
const { sceneIn, textOf } = require("./tag.js");

const NAME = "mwTickscope";

function Model(...args) {
  Model.super.apply(this, args);
}
OO.inheritClass(Model, ve.dm.MWBlockExtensionNode);
Object.assign(Model.static, { name: NAME, tagName: "div", extensionName: "tickscope" });

function View(...args) {
  View.super.apply(this, args);
}
OO.inheritClass(View, ve.ce.MWBlockExtensionNode);
Object.assign(View.static, {
  name: NAME,
  primaryCommandName: NAME,
  getDescription: (model) => titleOf(sceneIn(textOf(model.getAttribute("mw")))),
});

/** These are copies: what is saved comes from the model alone. */
View.prototype.getRenderedDomElements = function (...args) {
  const elements = View.super.prototype.getRenderedDomElements.apply(this, args);
  for (const block of $(elements).find("pre.tickscope[data-scene]").toArray()) {
    const embed = embedOf(block.dataset.scene, block.dataset);
    embed.style.cssText = block.style.cssText;
    embed.inert = true;
    block.replaceWith(embed);
    // The block shows until the embed does.
    embed.append(block);
    block.removeAttribute("style");
    load();
  }
  return elements;
};

module.exports = { NAME, Model, View };
