// The way from the page to Python on a computer.

/** @import { Link, PageEvent, Purpose } from "./types.js" */

import { action, banner, cover, hideNotice, isRefused, progressBar, words } from "./notice.js";

/** Milliseconds. The server sends a line at least every three seconds. */
const PATIENCE = 8000;
const UPLOAD_PATIENCE = 120_000;

/** The server's own reason for saying no. */
class Refusal extends Error {}

/** @implements {Link} */
export class HttpLink {
  /** Whether screens are coming. While they are not, a lost event is no news. */
  isConnected = false;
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

  /**
   * Sends one file after another. After a failure, it offers to go on with that one.
   * @param {File[]} files
   * @param {Purpose} purpose
   */
  async sendFiles(files, purpose) {
    if (isRefused(files, purpose)) return;
    const upload = new AbortController();
    cover(
      words.sending,
      progressBar(words.sending),
      action(words.cancel, () => upload.abort()),
    );
    for (const [at, file] of files.entries()) {
      const timer = setTimeout(() => upload.abort(), UPLOAD_PATIENCE);
      try {
        await this.#fetch(purpose, upload.signal, file);
      } catch (error) {
        const retry = action(words.retry, () => this.sendFiles(files.slice(at), purpose));
        return banner(reason(error, words.notSent), retry, action(words.close, hideNotice));
      } finally {
        clearTimeout(timer);
      }
    }
    hideNotice();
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
    const { body } = await this.#fetch("screens", silence.signal);
    if (!body) throw new Error("There is no stream");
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
      const body = JSON.stringify(event);
      const response = await this.#fetch("events", AbortSignal.timeout(PATIENCE), body);
      return await response.json();
    } catch (error) {
      this.#losses++;
      if (this.isConnected) {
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
    const isJson = response.headers.get("content-type") === "application/json";
    throw new Refusal(isJson ? (await response.json()).error : await response.text());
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
export function reason(error, otherwise) {
  return error instanceof Refusal ? error.message : otherwise;
}
