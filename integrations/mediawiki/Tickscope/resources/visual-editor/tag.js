// Reads a <tickscope> tag as src/Tag.php does.

const WHOLE_TAG = /^\s*<tickscope(\s[^>]*)?>\n?([\s\S]*?)\n?<\/tickscope\s*>\s*$/i;

/** Such a document loads and runs nothing. */
const parse = (html) => new DOMParser().parseFromString(`<body>${html}`, "text/html").body;

/** What stands between the tags, by VisualEditor's data on them. */
function textOf({ body }) {
  return body ? body.extsrc : "";
}

/** An entity stands for its character. */
function sceneIn(text) {
  return text.replace(/&#?\w+;/g, (entity) => parse(entity).textContent);
}

/** The `text` and `attributes` of a whole tag, which is what the playground gives to copy. */
function readTag(wikitext) {
  const match = WHOLE_TAG.exec(wikitext);
  const element = match && parse(`<div${match[1] || ""}>`).firstElementChild;
  if (!element) return undefined;
  const attributes = {};
  for (const { name, value } of Array.from(element.attributes)) attributes[name] = value;
  return { text: match[2], attributes };
}

module.exports = { textOf, sceneIn, readTag };
