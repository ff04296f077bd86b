// The editor's look. Each colour follows the page's `color-scheme`, through its tokens.

import { EditorView } from "@codemirror/view";

const FORCED_COLORS = "@media (forced-colors: active)";

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", background: "var(--surface)", fontSize: "13px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55", overscrollBehavior: "contain" },
  ".cm-content": {
    padding: "8px 0",
    caretColor: "var(--text)",
    outline: "none",
    fontVariantLigatures: "none",
  },
  ".cm-line": { padding: "0 12px 0 6px" },
  ".cm-lineWrapping .cm-line:not(.cm-row)": { paddingLeft: "calc(6px + 6ch)", textIndent: "-6ch" },
  // Wide rows scroll, and the other lines still wrap at the box's edge.
  ".cm-lineWrapping": { minWidth: 0 },
  ".cm-row": { whiteSpace: "pre" },
  ".cm-gutters": { border: "none", color: "var(--muted)", background: "var(--surface)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "36px", padding: "0 8px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "color-mix(in srgb, var(--text) 4%, transparent)" },
  "&.cm-focused .cm-activeLineGutter": {
    color: "var(--text)",
    boxShadow: "inset 2px 0 var(--accent)",
  },
  ".cm-line.cm-marked": {
    background: "var(--accent-soft)",
    boxShadow: "inset 2px 0 var(--accent)",
  },
  ".cm-lintRange-error": {
    padding: 0,
    background: "color-mix(in srgb, var(--bad) 12%, transparent)",
    textDecoration: "underline wavy var(--bad)",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  },
  // A smaller size makes iOS zoom in on the caret.
  "@supports (-webkit-touch-callout: none)": { "&": { fontSize: "16px" } },
  [FORCED_COLORS]: {
    "&.cm-focused": { outline: "2px solid Highlight", outlineOffset: "-2px" },
    ".cm-line.cm-marked": { outline: "1px dashed", outlineOffset: "-1px" },
  },
});

const words = EditorView.theme({
  // A name is not broken at its hyphens.
  ".cm-keyword, .cm-joint, .cm-thing, .cm-name, .cm-value": { whiteSpace: "pre" },
  ".cm-keyword": { color: "light-dark(#a83a0a, #ffa366)", fontWeight: 600 },
  ".cm-joint": { color: "light-dark(#a83a0a, #ffa366)" },
  ".cm-thing": { color: "light-dark(#0f6a4a, #72d9ae)" },
  ".cm-name": { color: "light-dark(#1c56b3, #8cbcff)" },
  ".cm-value": { color: "light-dark(#8434a8, #d9a6f5)" },
  ".cm-text": { color: "light-dark(#66551a, #dccb94)" },
  ".cm-comment": { color: "var(--muted)", fontStyle: "italic" },
  ".cm-blank": { color: "var(--muted)" },
  ".cm-player": { fontWeight: 700 },
  // The thing's own hue, at a lightness that can be read.
  ".cm-tinted": {
    color:
      "light-dark(oklch(from var(--tint) 0.47 calc(c * 1.4) h), oklch(from var(--tint) 0.8 calc(c * 1.4) h))",
    fontWeight: 600,
  },
});

const popups = EditorView.theme({
  ".cm-tooltip": {
    border: "1px solid var(--strong-line)",
    borderRadius: "var(--radius)",
    color: "var(--text)",
    background: "var(--surface)",
    boxShadow: "var(--shadow)",
  },
  ".cm-tooltip-hover": { maxWidth: "min(400px, 100vw - 16px)", overflow: "hidden" },
  ".cm-tooltip-section:not(:first-child)": { borderTop: "1px solid var(--line)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    minWidth: "min(300px, 100vw - 16px)",
    maxWidth: "min(380px, 100vw - 16px)",
    maxHeight: "16.5em",
    padding: "4px",
    fontFamily: "var(--mono)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
    padding: "0 8px",
    borderRadius: "5px",
    lineHeight: "calc(var(--control) - 8px)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    color: "var(--text)",
    background: "var(--accent-soft)",
  },
  ".cm-completionMatchedText": { color: "var(--accent)", fontWeight: 700, textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "1ch", color: "var(--muted)", fontStyle: "normal" },
  ".cm-picture": {
    display: "inline-flex",
    justifyContent: "center",
    width: "16px",
    marginRight: "8px",
    verticalAlign: "middle",
  },
  ".cm-tooltip.cm-completionInfo": {
    left: "-1px",
    width: "calc(100% + 2px)",
    padding: 0,
    whiteSpace: "normal",
  },
  ".cm-help": { display: "grid", gap: "8px", maxWidth: "340px", padding: "8px 12px" },
  ".cm-help.cm-usages": { gap: "2px", maxWidth: "none" },
  ".cm-help-entry": { display: "flex", gap: "10px", alignItems: "center" },
  ".cm-help code": { padding: 0, background: "none", font: "600 12.5px var(--mono)" },
  ".cm-help p": { margin: "2px 0 0", color: "var(--muted)" },
  ".cm-diagnostic.cm-diagnostic-error": {
    margin: 0,
    padding: "8px 12px",
    border: "none",
    color: "var(--bad)",
  },
  ".cm-diagnosticAction, .cm-button": {
    padding: "3px 10px",
    border: "1px solid var(--strong-line)",
    borderRadius: "6px",
    color: "var(--text)",
    background: "var(--sunken)",
    font: "inherit",
  },
  ".cm-diagnosticAction": { display: "block", margin: "6px 0 0" },
  ".cm-panels.cm-panels-top": {
    borderBottom: "1px solid var(--line)",
    color: "var(--text)",
    background: "var(--sunken)",
  },
  ".cm-textfield": {
    width: "auto",
    border: "1px solid var(--strong-line)",
    borderRadius: "6px",
    background: "var(--surface)",
    font: "inherit",
  },
  ".cm-panel.cm-search [name=close]": { color: "var(--text)", fontSize: "18px" },
  ".cm-searchMatch": { background: "color-mix(in srgb, var(--warn) 25%, transparent)" },
  ".cm-searchMatch-selected": { outline: "1px solid var(--warn)" },
  [FORCED_COLORS]: {
    ".cm-tooltip-autocomplete li[aria-selected], .cm-searchMatch": {
      outline: "2px solid Highlight",
      outlineOffset: "-2px",
    },
  },
});

export const theme = [frame, words, popups];
