import { ClipboardCopy, Share2 } from "lucide";
import { button } from "../core/dom.ts";
import type { Plugin } from "../playground/playground.ts";
import { openShareDialog } from "./dialog.ts";
import { LinkBase } from "./link-base.ts";
import { findWayBack, type WayBack } from "./way-back.ts";

const plugin: Plugin = (playground) => {
  const base = new LinkBase(playground);
  const run = async (back?: WayBack) => {
    await playground.playback.pause();
    try {
      await openShareDialog(
        playground.playback,
        base,
        playground.isEditing ? "wiki" : "link",
        back,
      );
    } catch (error) {
      playground.notifyOfError(error, "The Share dialog did not open: ");
    }
  };
  const share = button("Share", () => run(), { icon: Share2, look: "primary" });
  playground.addAction(share, 40, { isOnFirstPage: true });

  const back = findWayBack();
  if (!back) return;
  const copy = button("Copy for your page", () => run(back), {
    icon: ClipboardCopy,
    look: "primary",
  });
  share.classList.remove("primary");
  copy.classList.add("way-back");
  copy.title = "This scene, in the markup of the page that it came from";
  playground.addAction(copy, 39, { isOnFirstPage: true });
};

export default plugin;
