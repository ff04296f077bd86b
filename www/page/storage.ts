// Preferences. Where the browser refuses storage, as in a sandboxed frame, they last for one visit.

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`tickscope-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string) {
  try {
    localStorage.setItem(`tickscope-${name}`, value);
  } catch {
    // The page works the same without it.
  }
}
