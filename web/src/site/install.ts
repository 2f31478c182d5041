// Registers the service worker that keeps the site for offline use.

/** So that fetching the rest of the site does not compete with the first frames. */
const delayMilliseconds = 1000;

/** A page shown inside another site's frame leaves nothing behind. Where workers are refused the site stays online. */
export function keepForOffline(): void {
  if (window.top !== window) return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register("service-worker.js");
    } catch {}
  }, delayMilliseconds);
}
