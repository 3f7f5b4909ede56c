// Gives back what a photo has left behind. WebKit would let that of twenty pile up first.

const REST_MILLISECONDS = 1000;
/** WebKit's full collection comes after two of these. */
const BAIT = [2 ** 26, 2 ** 26];

let promptedAt = 0;

/**
 * Has the garbage collected soon, by making buffers that count toward that. They take no memory,
 * since a resizable one is never cleared, and nothing touches them.
 */
export function promptCollection() {
  if (performance.now() - promptedAt < REST_MILLISECONDS) return;
  promptedAt = performance.now();
  for (const bytes of BAIT) setTimeout(() => new ArrayBuffer(bytes, { maxByteLength: bytes }));
}
