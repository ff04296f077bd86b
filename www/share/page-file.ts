// One HTML file that holds a scene and all that plays it.

import { Download } from "lucide";
import { button, h, setText } from "../core/dom.ts";
import { messageOf } from "../core/wasm.ts";
import { download } from "../embed/download.ts";
import type { LinkBase } from "./link-base.ts";
import { STANDALONE, wholePage } from "./markup.ts";
import type { SharedRun } from "./shared-run.ts";
import { asSentence, hint, save } from "./snippet.ts";

const ADVICE = "One file that plays anywhere, with no network and no server.";

export function pageFileOffer(run: SharedRun, base: LinkBase) {
  const name = `${run.fileStem}.html`;
  const remark = hint(ADVICE);
  remark.role = "status";
  async function make() {
    try {
      const script = await (await download(STANDALONE)).text();
      const playground = base.isPrivate ? undefined : base.address;
      const page = wholePage(run.title, run.text.trimEnd(), script, playground);
      save(new File([page], name, { type: "text/html" }));
      setText(remark, ADVICE);
    } catch (error) {
      setText(remark, asSentence(messageOf(error)));
    }
  }
  const offer = button(`Download ${name}`, () => void make(), { icon: Download });
  offer.classList.add("download");
  return h("div", { class: "row" }, offer, remark);
}
