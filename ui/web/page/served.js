// Starts the page for a game that is kept on a computer, and talks to that over HTTP.

/** @import { Link, PageEvent } from "./types.js" */

import { App } from "./app.js";
import {
  action,
  banner,
  cover,
  hideNotice,
  progressBar,
  refusesAsTooLarge,
  words,
} from "./notice.js";

/** Milliseconds. The server sends a line at least every three seconds. */
const PATIENCE = 8000;
const UPLOAD_PATIENCE = 120_000;
const RECONNECT_AFTER = 2000;

/** The server's own reason for saying no. */
class Refusal extends Error {}

/** @implements {Link} */
class HttpLink {
  #tab = tabId();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #losses = 0;

  /** @param {PageEvent} event */
  send(event) {
    const losses = this.#losses;
    // What waited behind an event that was lost is dropped, since it took that one for granted.
    this.#queue = this.#queue.then(() => (losses === this.#losses ? this.#post(event) : null));
    return this.#queue;
  }

  /** @param {File} photo */
  async sendPhoto(photo) {
    if (refusesAsTooLarge(photo)) return;
    const upload = new AbortController();
    const timer = setTimeout(() => upload.abort(), UPLOAD_PATIENCE);
    cover(
      words.sending,
      progressBar(words.sending),
      action(words.cancel, () => upload.abort()),
    );
    try {
      await this.#fetch("photos", upload.signal, photo);
      hideNotice();
    } catch (error) {
      const retry = action(words.retry, () => this.sendPhoto(photo));
      banner(reason(error, words.notSent), retry, action(words.close, hideNotice));
    }
    clearTimeout(timer);
  }

  /** @param {string} id */
  file(id) {
    const fetched = this.#fetch(`files/${id}`, AbortSignal.timeout(UPLOAD_PATIENCE));
    return fetched.then((response) => response.blob()).catch(() => null);
  }

  /**
   * Yields each line of the server's, and throws once it falls silent.
   * @returns {AsyncGenerator<string>}
   */
  async *lines() {
    const silence = new AbortController();
    let timer = setTimeout(() => silence.abort(), PATIENCE);
    const body = /** @type {ReadableStream} */ (
      (await this.#fetch("screens", silence.signal)).body
    );
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; ; ) {
      const { value, done } = await reader.read();
      if (done) throw new Error("The stream has ended");
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), PATIENCE);
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
  }

  /** @param {PageEvent} event */
  async #post(event) {
    try {
      const response = await this.#fetch(
        "events",
        AbortSignal.timeout(PATIENCE),
        JSON.stringify(event),
      );
      return await response.json();
    } catch (error) {
      this.#losses++;
      if (isConnected) {
        const retry = action(words.retry, () => {
          hideNotice();
          this.send(event);
        });
        banner(reason(error, words.notSent), retry, action(words.close, hideNotice));
      }
      return null;
    }
  }

  /**
   * @param {string} route
   * @param {AbortSignal} signal
   * @param {BodyInit} [body]
   */
  async #fetch(route, signal, body) {
    const method = body ? "POST" : "GET";
    const response = await fetch(`${route}?tab=${this.#tab}`, { method, body, signal });
    if (response.ok) return response;
    throw new Refusal(
      response.status === 403 ? await response.text() : (await response.json()).error,
    );
  }
}

/** A name for this tab that outlasts a reload, as when a phone unloads it for its camera. */
function tabId() {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    sessionStorage.tab ??= fresh;
    return sessionStorage.tab;
  } catch {
    return fresh; // With storage refused, a reload starts from the game's own screen.
  }
}

/**
 * @param {unknown} error
 * @param {string} otherwise
 */
function reason(error, otherwise) {
  return error instanceof Refusal ? error.message : otherwise;
}

const link = new HttpLink();
const app = new App(link);
let isConnected = false;

async function follow() {
  cover(words.starting, progressBar(words.starting));
  for (let hasNotice = true; ; ) {
    const wasConnected = await showScreens(() => hasNotice && hideNotice());
    hasNotice = !wasConnected;
  }
}

/**
 * Shows screens until the connection is lost. If there never was one, says so and pauses.
 * @param {() => void} onConnected
 * @returns {Promise<boolean>} Whether there was one. A phone that slept then just reconnects.
 */
async function showScreens(onConnected) {
  try {
    await app.sendSize();
    for await (const line of link.lines()) {
      if (!isConnected) onConnected();
      isConnected = true;
      if (line) app.show(JSON.parse(line));
    }
  } catch (error) {
    if (!isConnected) {
      await new Promise((resume) => {
        banner(
          reason(error, words.noAnswer),
          action(words.retry, () => resume(null)),
        );
        setTimeout(resume, RECONNECT_AFTER);
      });
      return false;
    }
  }
  isConnected = false;
  return true;
}

follow();
