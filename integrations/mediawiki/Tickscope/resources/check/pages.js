// The wiki's pages that have examples, and the verdict on each example.

const { embedOf, titleOf } = require("ext.tickscope");

const TEMPLATES = mw.config.get("wgNamespaceIds").template;

const api = new mw.Api({ parameters: { formatversion: 2 } });

/** Unlike jQuery's, a native promise does not log the errors that it passes on. */
const ask = (query) => Promise.resolve(api.get(query));

/** Each has its `pageid`, `ns` and `title`. */
function listPages(found = [], next = {}) {
  const query = { list: "pageswithprop", pwppropname: "tickscope", pwplimit: "max" };
  return ask(Object.assign(query, next)).then((answer) => {
    const pages = found.concat(answer.query.pageswithprop);
    if (answer.continue) return listPages(pages, answer.continue);
    return pages.sort((a, b) => a.title.localeCompare(b.title));
  });
}

/** Each has its `title`, which may be empty, and `verdict()`. */
function examplesOn({ pageid, ns }) {
  return ask({ action: "parse", pageid, prop: "text" }).then(({ parse }) => {
    // Such a document loads and runs nothing.
    const page = new DOMParser().parseFromString(parse.text, "text/html");
    const examples = Array.from(page.querySelectorAll("pre.tickscope"), (block) => {
      const { scene = block.textContent } = block.dataset;
      const verdict = () => embedOf(scene, block.dataset).verdict();
      return { scene, title: titleOf(scene), verdict };
    });
    // On a template's own page, its parameters are unfilled.
    return examples.filter(({ scene }) => ns !== TEMPLATES || !/{{{|^\s*$/.test(scene));
  });
}

module.exports = { listPages, examplesOn };
