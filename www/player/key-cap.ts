/** `KeyT` as `T`, `ArrowUp` as an arrow, `ShiftLeft` as `Shift`. */
export function keyCap(code: string) {
  const arrows: Record<string, string> = { Up: "↑", Down: "↓", Left: "←", Right: "→" };
  const name = code.replace(/^(Key|Digit|Arrow)/, "");
  return arrows[name] ?? name.replace(/(Left|Right)$/, "").replace(/^Numpad/, "Num ");
}
