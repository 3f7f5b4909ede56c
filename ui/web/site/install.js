// Has the service worker keep the whole site.

/**
 * Resolves once the site can start: from the browser's own copy, if it allows one.
 * @param {(share: number) => void} onProgress Called during the first visit's download.
 */
export async function install(onProgress) {
  try {
    const scope = new URL(".", location.href).href;
    // Not `register`, which would wait for an update that is being fetched.
    const known = await navigator.serviceWorker.getRegistration();
    if (known?.scope !== scope || !known.active) await installFirst(onProgress);
    else known.active.postMessage(import.meta.url);
  } catch {
    // Over plain HTTP, or with storage refused, the site still runs from the network.
  }
}

/** @param {(share: number) => void} onProgress */
async function installFirst(onProgress) {
  onProgress(0);
  navigator.serviceWorker.onmessage = ({ data }) => onProgress(data);
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.installing ?? registration.waiting;
  if (worker) await settled(worker);
  navigator.serviceWorker.onmessage = null;
}

/**
 * Resolves once a worker is in charge, or has failed.
 * @param {ServiceWorker} worker
 */
function settled(worker) {
  return new Promise((resolve) => {
    worker.onstatechange = () => {
      if (worker.state === "activated" || worker.state === "redundant") resolve(null);
    };
  });
}
