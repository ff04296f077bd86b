// Has the service worker keep the site, and tells a tab that a release has overtaken it.

/** `root` is the way from this page to the top of the site. */
export async function keepOffline(root: string, onOvertaken?: () => void) {
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("controllerchange", async () => {
      if (onOvertaken && workers.controller && !(await isOfRelease(workers.controller)))
        onOvertaken();
    });
    const registration = await workers.register(`${root}service-worker.js`);
    document.addEventListener("visibilitychange", () => {
      // Without a network there is nothing new.
      if (!document.hidden) registration?.update().catch(() => {});
    });
  } catch {
    // Plain HTTP, a sandboxed frame and some private windows allow no worker. The page needs none.
  }
}

/** A script's name changes with anything that it loads. */
function isOfRelease(worker: ServiceWorker) {
  const { port1, port2 } = new MessageChannel();
  const scripts = [...document.scripts].map(({ src }) => src);
  worker.postMessage(
    scripts.filter((src) => src.includes("/assets/")),
    [port2],
  );
  return new Promise<boolean>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
