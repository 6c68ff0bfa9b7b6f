// Makes the page work without a connection, from its first visit on.

export async function prepareForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
    document.documentElement.toggleAttribute("data-offline", true);
  } catch {
    // Without HTTPS or storage there is no service worker, and the page needs its server as any does.
  }
}
