// What an editor does in WikiEditor and in VisualEditor.

import { newPage } from "../browser/support/harness.js";

/** Opens a page in VisualEditor, without the tips for newcomers. */
export async function openVisualEditor(t, wiki, title, options) {
  const page = await newPage(t, options);
  await page.addInitScript(() => localStorage.setItem("ve-hideusered", "1"));
  await page.goto(wiki.address(title, { veaction: "edit" }));
  await untilEditing(page);
  return page;
}

export async function untilEditing(page) {
  await page.waitForFunction(() => window.ve?.init?.target?.active);
  await surfaceOf(page).waitFor();
}

export const surfaceOf = (page) => page.locator(".ve-ce-surface [contenteditable=true]").first();

/** Selects a node, which takes no click itself, and opens what edits it. */
export async function editNode(page, node) {
  await node.scrollIntoViewIfNeeded();
  const { x, y } = await node.boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await page.locator(".ve-ui-context").getByRole("button", { name: "Edit", exact: true }).click();
}

/** The dialog or inspector that takes the keys. */
export const readyWindow = (page) => page.locator(".oo-ui-window-ready:has(textarea)");

export async function closeWindow(page, button) {
  await readyWindow(page)
    .getByRole("button", { name: button, exact: true, disabled: false })
    .click();
  await page.locator(".oo-ui-window-active").waitFor({ state: "detached" });
}

/** The page then shows to be read, without a load. */
export async function saveVisually(page) {
  await page.locator(".oo-ui-tool-name-showSave.oo-ui-widget-enabled").click();
  const save = page.locator(".ve-ui-mwSaveDialog .oo-ui-window-content-ready");
  await save.getByRole("button", { name: /^Save/, disabled: false }).click();
  await page.waitForFunction(() => !document.documentElement.matches(".ve-activated"));
}
