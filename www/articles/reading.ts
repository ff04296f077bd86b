import { keepOffline } from "../offline/keep.ts";
import { siteHeader } from "../page/header.ts";

/** Sets up a page that was built from Markdown. */
export function startReading(section: "Articles" | "Manual") {
  const root = document.body.dataset.root ?? "../";
  document.body.prepend(siteHeader(root, section).element);
  void keepOffline(root);
  if (location.hash) void returnToHeading();
}

/** The examples take their heights late, which moves the heading that an address names. */
async function returnToHeading() {
  let hasMoved = false;
  const noteMove = () => {
    hasMoved = true;
  };
  for (const event of ["wheel", "pointerdown", "keydown"]) {
    window.addEventListener(event, noteMove, { once: true, passive: true });
  }
  while (!hasMoved && document.querySelector("pre.tickscope")) {
    await new Promise(requestAnimationFrame);
  }
  await Promise.all([...document.querySelectorAll("tick-scope")].map(({ ready }) => ready));
  if (!hasMoved) document.querySelector(":target")?.scrollIntoView();
}
