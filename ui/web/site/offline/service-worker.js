// Keeps one version of the site, whole, and answers from it. A page that is running when a new
// version takes charge keeps its own files, so the new one shows at the next start.

/** @import { SiteFile } from "../types.js" */

import { watchedDownload } from "../downloads.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites, and other copies of this one, may share the origin and so its caches. */
const PREFIX = `${scope} `;
const CACHE = PREFIX + APP_FOLDER;
const TOTAL_BYTES = SITE_FILES.reduce((sum, file) => sum + file.size, 0);

let fetchedBytes = 0;
let toldPercent = 0;

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(deleteOlder(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

/** If any file fails, so does the installation, and the version before stays in charge. */
async function keepAll() {
  const isNew = !(await caches.has(CACHE));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(
      SITE_FILES.map(async (file) => {
        // A folder's name changes with its contents, so a file that is kept under it still holds.
        const kept = file.path.includes("/") && (await caches.match(scope + file.path));
        await cache.put(scope + file.path, kept || (await download(file)));
      }),
    );
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
  worker.skipWaiting();
}

/** @param {SiteFile} file */
async function download({ path, type, sha256 }) {
  const bytes = await watchedDownload(scope + path, { cache: "no-cache" }, count);
  const isRight = sha256
    ? sha256 === (await digest(bytes))
    : new TextDecoder().decode(bytes).includes(APP_FOLDER);
  if (!isRight) throw new Error(`${path} is of another version`);
  // With our own type, since not every host knows those of modules and WebAssembly.
  return new Response(bytes, { headers: { "Content-Type": type } });
}

/** @param {ArrayBuffer} bytes */
async function digest(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/** @param {number} bytes */
async function count(bytes) {
  fetchedBytes += bytes;
  const percent = Math.floor((100 * fetchedBytes) / TOTAL_BYTES);
  if (percent === toldPercent) return;
  toldPercent = percent;
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(scope)) page.postMessage(percent / 100);
  }
}

/**
 * Deletes the older versions, once the only tab runs this one. Those after it are newer.
 * @param {string} script The address of the script that the tab runs.
 */
async function deleteOlder(script) {
  if (!script.startsWith(scope + APP_FOLDER)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const own = await caches.match(address, { cacheName: CACHE });
  return own ?? (await caches.match(address)) ?? fetch(request);
}
