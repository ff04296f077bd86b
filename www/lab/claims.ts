// The scene's claims, met or failed, and a way to add one that is true now.

import { CircleCheck, CircleX, Plus, Trash2 } from "lucide";
import { button, fill, formatCount, h, icon, iconButton, setText } from "../core/dom.ts";
import type { ClaimsTask, Verdict } from "../core/types.ts";
import { messageOf } from "../core/wasm.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { PAGE, pager } from "../playground/tabs/pager.ts";
import { Job } from "./job.ts";
import { changeDetector, counted, jump, tickButton } from "./parts.ts";

const NO_CLAIMS =
  "A claim says what is so at some tick. It is kept in the scene, and checked after each change.";
const HOW_TO_ADD = "Click what is true now to add it. Select a cell or a thing for more.";

export function claimsView(playground: Playground): TabView {
  const { playback } = playground;
  const summary = h("p", { class: "hint", role: "status" });
  const list = h("ul", { class: "claims", "aria-label": "Claims" });
  const form = claimForm(playground);
  const areOtherVerdicts = changeDetector();

  const pages = pager((step) => showPage(start + step * PAGE));
  let listed: Verdict[] = [];
  let start = 0;

  const job = new Job<ClaimsTask, Verdict[]>(playback, {
    advance: (task, budget) => task.advance(budget),
    read: (task) => task.verdicts(),
    show(verdicts, isOver) {
      const failed = verdicts.filter(({ met }) => !met);
      const failedFirst = [...failed, ...verdicts.filter(({ met }) => met)];
      listed = verdicts.length > PAGE ? failedFirst : verdicts;
      showPage(start);
      setText(summary, isOver ? summarise(verdicts.length, failed.length) : "Checking…");
    },
  });

  function showPage(place: number) {
    start = pages.show(place, listed.length);
    const page = listed.slice(start, start + PAGE);
    if (areOtherVerdicts(page)) fill(list, ...page.map(item));
  }

  function item({ tick, expected, actual, met, hint }: Verdict) {
    const remove = () => playground.edit((session) => session.remove_claim(tick, expected));
    return h(
      "li",
      { class: met ? "met" : "failed" },
      icon(met ? CircleCheck : CircleX),
      h(
        "div",
        {},
        h("code", {}, expected),
        h(
          "p",
          {},
          tickButton(tick, () => void jump(playback, tick)),
          met ? " · met" : ` · failed: found ${actual}`,
        ),
        hint && h("p", {}, hint),
      ),
      iconButton(`Remove ${expected}`, Trash2, remove),
    );
  }

  playback.on("edit", () => job.stop());
  const verdicts = h("section", {}, h("h2", {}, "Claims"), summary, pages.element, list);
  return {
    element: h("div", {}, verdicts, form.element),
    update() {
      if (!job.hasTask && !playback.fault) {
        job
          .start((session) => session.claims_task())
          .catch((refusal) => setText(summary, messageOf(refusal)));
      }
      form.update();
    },
    hide: () => job.isWorking && job.stop(),
  };
}

function summarise(count: number, failed: number) {
  if (count === 0) return NO_CLAIMS;
  const met = `${counted(count - failed, "claim")} met`;
  return failed === 0 ? `${met}.` : `${met}, ${formatCount(failed)} failed.`;
}

function claimForm({ playback, selection }: Playground) {
  const title = h("h2");
  const input = h("input", {
    type: "text",
    "aria-label": "Claim",
    placeholder: "Or write one",
    spellcheck: "false",
    autocapitalize: "none",
    onfocus: () => playback.pause(),
    oninput: () => setText(error, ""),
  });
  const hint = h("p", { class: "hint" });
  const error = h("p", { class: "error", role: "alert" });
  const proposals = h("div", { class: "proposals", role: "group", "aria-label": "True now" });
  const add = button("Add", () => {}, { icon: Plus });
  add.type = "submit";
  const areOtherProposals = changeDetector();

  async function claim(words: string) {
    try {
      await playback.edit((session) => session.add_claim(words));
      setText(error, "");
      return true;
    } catch (refusal) {
      setText(error, messageOf(refusal));
      return false;
    }
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await claim(input.value)) input.value = "";
  }

  return {
    element: h(
      "section",
      {},
      title,
      hint,
      proposals,
      h("form", { class: "row claim-form", onsubmit }, input, add),
      error,
    ),
    update() {
      setText(title, `Add one for tick ${formatCount(playback.state.tick)}`);
      // What is true while playing is no longer so by the time it is clicked.
      const isMoving = playback.isPlaying || playback.seeking;
      setText(hint, isMoving ? "Pause to see what is true." : HOW_TO_ADD);
      const { subject } = selection;
      const claims =
        (!isMoving && playback.tryRead((session) => session.true_claims(subject))) || [];
      if (!areOtherProposals(claims)) return;
      fill(proposals, ...claims.map((words) => button(words, () => claim(words))));
    },
  };
}
