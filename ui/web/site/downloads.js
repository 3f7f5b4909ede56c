// Downloads that give up on a connection that hangs, which a browser would wait for for minutes.

const SILENCE_MILLISECONDS = 20_000;

/** One for all downloads, since a browser lets some wait while others run. */
let silence = new AbortController();
let timer = 0;

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {(bytes: number) => void} [onBytes]
 */
export async function watchedDownload(url, options, onBytes) {
  if (silence.signal.aborted) silence = new AbortController();
  waitAfresh();
  const response = await fetch(url, { ...options, signal: silence.signal });
  if (!response.ok || !response.body) throw new Error(`${url} is missing`);
  const watch = new TransformStream({
    transform(chunk, controller) {
      waitAfresh();
      onBytes?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(watch)).arrayBuffer();
}

function waitAfresh() {
  clearTimeout(timer);
  timer = setTimeout(() => silence.abort(), SILENCE_MILLISECONDS);
}
