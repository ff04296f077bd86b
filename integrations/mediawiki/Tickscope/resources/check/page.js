// Special:CheckExamples: runs the claims of every example, and lists what fails.

const { load } = require("ext.tickscope");
const { listPages, examplesOn } = require("./pages.js");

const start = new OO.ui.ButtonWidget({
  label: mw.msg("tickscope-check-start"),
  flags: ["primary", "progressive"],
});
const stop = new OO.ui.ButtonWidget({ label: mw.msg("tickscope-check-stop"), disabled: true });
const progress = new OO.ui.ProgressBarWidget().toggle(false);
const $progressText = $("<p>").hide();
const $summary = $("<div>", { role: "status" });
const $rows = $("<tbody>");
const $table = $("<table>", { class: "wikitable" }).hide();

/** The counts of the check that is under way. One that was stopped finds that it no longer is. */
let current;

const numbered = (key, ...numbers) =>
  mw.msg(key, ...numbers.map((number) => mw.language.convertNumber(number)));

function checkAll() {
  const run = { pages: 0, examples: 0, met: 0, failed: 0, unchecked: 0 };
  setRun(run);
  $rows.empty();
  $table.hide();
  $summary.empty();
  Promise.all([listPages(), load()])
    .then(([pages]) => inTurn(run, pages, (page) => checkPage(run, page, pages.length)))
    .then(
      () => finish(run, run.failed + run.unchecked > 0 ? "error" : "success"),
      () => finish(run, "error", mw.msg("tickscope-check-broken"))
    );
}

/** One at a time, to spare both the server and the browser. */
function inTurn(run, items, visit) {
  const next = (before, item, index) => before.then(() => run === current && visit(item, index));
  return items.reduce(next, Promise.resolve());
}

function checkPage(run, page, total) {
  progress.setProgress((100 * run.pages++) / total);
  const counts = [run.pages, total].map((number) => mw.language.convertNumber(number));
  $progressText.text(mw.msg("tickscope-check-progress", ...counts, page.title));
  const checkExample = ({ title, verdict }, index) => {
    const name = title || numbered("tickscope-check-numbered", index + 1);
    return verdict().then((found) => addRow(run, page, name, tally(run, found)));
  };
  const addUnread = () => {
    run.unchecked++;
    addRow(run, page, "", [mw.msg("tickscope-check-unread")]);
  };
  return examplesOn(page).then((examples) => inTurn(run, examples, checkExample), addUnread);
}

/** Counts a verdict, and gives what is wrong in it. */
function tally(run, { error, claims, changed }) {
  run.examples++;
  if (error) {
    run.unchecked++;
    return [mw.msg("tickscope-check-error", error)];
  }
  const failed = claims.filter(({ met }) => !met);
  run.met += claims.length - failed.length;
  const findings = failed.map(({ line, tick, expected, actual }) =>
    mw.msg("tickscope-check-claim", line, tick, expected, actual)
  );
  if (changed !== undefined) findings.push(numbered("tickscope-check-changed", changed));
  run.failed += findings.length;
  return findings;
}

function addRow(run, { title }, name, findings) {
  if (run !== current || findings.length === 0) return;
  const link = (text, query) => $("<a>", { href: mw.util.getUrl(title, query), text });
  const edit = link(mw.msg("tickscope-check-edit"), { action: "edit" });
  $("<tr>")
    .append(
      $("<td>").append(link(title), " ", mw.message("parentheses", edit).parseDom()),
      $("<td>", { text: name, dir: "auto" }),
      $("<td>").append(findings.map((text) => $("<div>", { text })))
    )
    .appendTo($rows);
  $table.show();
}

function finish(run, type, reason) {
  if (run !== current) return;
  setRun(undefined);
  const { pages, examples, met, failed, unchecked } = run;
  const sentences = [
    reason || (pages === 0 && mw.msg("tickscope-check-none")),
    pages > 0 && numbered("tickscope-check-summary", pages, examples, met, failed),
    unchecked > 0 && numbered("tickscope-check-unchecked", unchecked),
  ];
  const label = sentences.filter(Boolean).join(" ");
  $summary.append(new OO.ui.MessageWidget({ type, label }).$element);
}

function setRun(run) {
  current = run;
  start.setDisabled(Boolean(run));
  stop.setDisabled(!run);
  progress.toggle(Boolean(run)).setProgress(false);
  $progressText.empty().toggle(Boolean(run));
}

start.on("click", checkAll);
stop.on("click", () => finish(current, "warning", mw.msg("tickscope-check-stopped")));

const headings = ["tickscope-check-page", "tickscope-check-example", "tickscope-check-finding"];
const $headings = $("<tr>").append(
  headings.map((key) => $("<th>", { scope: "col", text: mw.msg(key) }))
);
$(() => {
  $("#tickscope-check").append(
    $("<div>").append(start.$element, stop.$element),
    progress.$element,
    $progressText,
    $summary,
    $table.append($("<thead>").append($headings), $rows)
  );
});
