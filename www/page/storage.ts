// Where the browser refuses storage, as in a sandboxed frame, nothing is kept and all else works.

/** `sessionStorage` belongs to one tab. */
type Place = "localStorage" | "sessionStorage";

export function recall(name: string, place: Place = "localStorage"): string | undefined {
  try {
    return window[place].getItem(`tickscope-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** No value forgets it. */
export function remember(name: string, value: string | undefined, place: Place = "localStorage") {
  try {
    if (value === undefined) window[place].removeItem(`tickscope-${name}`);
    else window[place].setItem(`tickscope-${name}`, value);
  } catch {
    // Refused, or full.
  }
}

/** Gives all that is kept under names with this start, and forgets it. */
export function takeAll(start: string): string[] {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(`tickscope-${start}`));
    const values = names.map((name) => localStorage.getItem(name) ?? "");
    for (const name of names) localStorage.removeItem(name);
    return values;
  } catch {
    return [];
  }
}
