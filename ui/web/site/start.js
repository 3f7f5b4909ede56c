// Starts the page of the static site, where Python runs in a worker.

import { App } from "../page/app.js";
import { cover, progressBar, words } from "../page/notice.js";
import { install } from "./install.js";
import { fail, WorkerLink } from "./worker_link.js";

/** A WebAssembly module with one SIMD instruction, which the networks' runtime needs. */
const USES_SIMD = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

function isSupported() {
  const simd = Uint8Array.from(atob(USES_SIMD), (letter) => letter.charCodeAt(0));
  return "OffscreenCanvas" in window && "WebAssembly" in window && WebAssembly.validate(simd);
}

/**
 * Resolves once this is the only tab that runs the app, which it then stays until it is closed.
 * Plain HTTP has no locks. There a second tab runs, and `worker/storage.js` keeps it from harm.
 */
function beOnlyTab() {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const held = navigator.locks.request("kingdomino", { ifAvailable: true }, (lock) => {
      if (lock) {
        resolve(null);
        return new Promise(() => {});
      }
      cover(words.otherTab);
      // A reload, since the other tab may have put a new version in place.
      navigator.locks.request("kingdomino", () => location.reload());
    });
    held.catch(resolve); // Where storage is refused, so are locks.
  });
}

async function start() {
  if (!isSupported()) return cover(words.unsupported);
  cover(words.starting, progressBar(words.starting));
  await beOnlyTab();
  const bar = progressBar(words.downloading);
  await install((share) => {
    if (!bar.isConnected) cover(words.downloading, bar);
    bar.value = share;
  });
  const link = new WorkerLink();
  const app = new App(link);
  await link.start((screen) => app.show(screen));
}

start().catch((error) => fail(words.failed, error));
