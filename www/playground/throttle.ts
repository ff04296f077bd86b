/** Slow work gets at most this share of the time. */
const LARGEST_SHARE = 0.1;

/** `work` runs at once if it has rested, and otherwise once, when the rest is over. */
export function throttle(work: () => void, restMs: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isWanted = false;

  function run() {
    const start = performance.now();
    isWanted = false;
    clearTimeout(timer);
    timer = undefined;
    work();
    timer = setTimeout(wake, Math.max(restMs, (performance.now() - start) / LARGEST_SHARE));
  }

  function wake() {
    timer = undefined;
    if (isWanted) run();
  }

  return () => {
    if (timer === undefined) run();
    else isWanted = true;
  };
}

/** While `work` is under way, only the last of the calls that come is kept, to follow it. */
export function latestOnly<Details extends unknown[]>(
  work: (...details: Details) => Promise<unknown>,
) {
  let isWorking = false;
  let next: Details | undefined;
  return async (...details: Details) => {
    next = details;
    if (isWorking) return;
    isWorking = true;
    try {
      for (let own: Details | undefined = next; own; own = next) {
        next = undefined;
        await work(...own);
      }
    } finally {
      isWorking = false;
    }
  };
}
