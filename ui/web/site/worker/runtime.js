// Fetches the site's own files.

import { watchedDownload } from "../downloads.js";

/** @param {string} name A file of Python, the networks or their runtime. */
export function runtimeUrl(name) {
  return new URL(RUNTIME_FOLDER + name, import.meta.url).href;
}

/** @type {Set<string>} */
const fetched = new Set();

/**
 * Fetches a file. A second try passes over the browser's copy, which may be what failed.
 * @param {string} url
 */
export function fetchBytes(url) {
  const cache = fetched.has(url) ? "reload" : "default";
  fetched.add(url);
  return watchedDownload(url, { cache });
}

/**
 * Makes a loader that keeps its first success, and starts again after a failure.
 * @template Value
 * @param {() => Promise<Value>} load
 */
export function untilItSucceeds(load) {
  /** @type {Promise<Value> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
