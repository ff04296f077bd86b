import { Share2 } from "lucide";
import { button } from "../core/dom.ts";
import type { Plugin } from "../playground/playground.ts";
import { openShareDialog } from "./dialog.ts";
import { LinkBase } from "./link-base.ts";

const plugin: Plugin = (playground) => {
  const base = new LinkBase(playground);
  const run = () => {
    playground.playback.pause();
    try {
      openShareDialog(playground.playback, base, playground.isEditing ? "wiki" : "link");
    } catch (error) {
      playground.notifyOfError(error, "The Share dialog did not open: ");
    }
  };
  const share = button("Share", run, { icon: Share2, look: "primary" });
  playground.addAction(share, 40, { isOnFirstPage: true });
};

export default plugin;
