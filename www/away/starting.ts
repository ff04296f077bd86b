// Waiting for a worker that may fail to start, or be ended meanwhile.

/** Settles as its loading does, unless its script fails first. */
export function loaded(worker: Worker, loading: Promise<void>) {
  return new Promise<void>((resolve, reject) => {
    worker.onerror = reject;
    loading.then(resolve, reject);
  });
}

/** A worker that has been ended never answers, so this rejects in its place. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal) {
  return new Promise<T>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    work.then(resolve, reject);
  });
}
