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
