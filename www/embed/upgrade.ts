// Turns the blocks that wikis and Markdown write into elements, now and whenever one is added.

import { h } from "../core/dom.ts";
import { TAG } from "./element.ts";
import { type Runtime, whenParsed } from "./runtime.ts";
import { SHAPES, textOf } from "./source.ts";

/** `tickscope check` finds the same: see src/bin/tickscope/check/html.rs. */
const BLOCKS =
  "pre.tickscope, pre[data-language=tickscope], :is(pre, code, div).language-tickscope";

export async function upgradeBlocks(runtime: Runtime) {
  async function upgradeAll() {
    if (findBlocks().length === 0) return;
    // A browser that translates the page meanwhile would rewrite the scenes.
    for (const block of findBlocks()) boxOf(block).translate = false;
    // A block stays until its picture is ready, so that the page changes shape only once.
    // If the wasm fails, each element says so.
    await Promise.allSettled(findBlocks().map((block) => runtime.load(sceneOf(block))));
    for (const block of findBlocks()) upgrade(block);
  }

  const holdsBlock = (node: Node) =>
    node instanceof Element && (node.matches(BLOCKS) || node.querySelector(BLOCKS));

  await whenParsed();
  new MutationObserver((changes) => {
    if (changes.some(({ addedNodes }) => [...addedNodes].some(holdsBlock))) void upgradeAll();
  }).observe(document, { childList: true, subtree: true });
  await upgradeAll();
}

/** What is being edited must stay as it is, or the editor would save our element. */
function findBlocks() {
  const blocks = [...document.querySelectorAll<HTMLElement>(BLOCKS)];
  return blocks.filter(
    (block) => !block.isContentEditable && !block.closest(`${TAG}, [contenteditable]`),
  );
}

/** Anyone may write a block on a wiki, so it sets no address: only its scene, shape and place. */
function upgrade(block: HTMLElement) {
  if (!block.isConnected) return;
  const [box, scene] = [boxOf(block), sceneOf(block)];
  const { id, className, dataset } = box;
  const markup = dataset.markup ?? markupOf(box);
  const element = h(TAG, { id: id || false, class: className || false, scene, markup });
  for (const name of [...SHAPES, "image"]) {
    const value = dataset[name];
    if (value !== undefined) element.setAttribute(name, value);
  }
  element.style.cssText = box.style.cssText;
  box.replaceWith(element);
}

/** What the page's author wrote, for the way back from the playground. */
function markupOf(box: HTMLElement) {
  if ("scene" in box.dataset) return "extension";
  return box.matches(".mediawiki pre.tickscope") ? "gadget" : "markdown";
}

function boxOf(block: HTMLElement) {
  return block.parentElement?.matches("pre") ? block.parentElement : block;
}

function sceneOf(block: HTMLElement) {
  const box = boxOf(block);
  // Hosts put their own buttons in the <pre>, beside the <code>.
  return box.dataset.scene ?? textOf(box.querySelector("code") ?? box);
}
