// The way from the page to Python in the worker.

/** @import { Link, PageEvent, Purpose, Screen } from "../page/types.js" */
/** @import { PageCalls, WorkerCalls } from "./types.js" */

import { proxy, transfer, wrap } from "comlink";
import { action, cover, hideNotice, refusesAsTooLarge, words } from "../page/notice.js";
import { Camera } from "./camera.js";

/** @implements {Link} */
export class WorkerLink {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {import("comlink").Remote<WorkerCalls>} */
  #python = wrap(this.#worker);
  #camera = new Camera(
    (report) => this.#python.reportCamera(report),
    (frame) => this.#python.takeFrame(transfer(frame, [frame])),
  );
  /** @type {Promise<void> | undefined} */
  #started;
  video = this.#camera.video;

  /** @param {(screen: Screen) => void} show */
  start(show) {
    let isFirst = true;
    /** @type {PageCalls} */
    const page = {
      show(screen) {
        if (isFirst) hideNotice();
        isFirst = false;
        show(JSON.parse(screen));
      },
      openCamera: (preferred) => void this.#camera.open(preferred),
      closeCamera: () => this.#camera.close(),
      askToPersist: () => void navigator.storage?.persist?.(),
      crash: () => fail(words.crashed),
    };
    this.#started = new Promise((resolve, reject) => {
      this.#worker.onerror = reject;
      this.#python
        .start(proxy(page), "mediaDevices" in navigator, [...navigator.languages])
        .then(resolve, reject);
    });
    return this.#started;
  }

  /** @param {PageEvent} event */
  send(event) {
    return this.#call(async () => JSON.parse(await this.#python.handle(JSON.stringify(event))));
  }

  /**
   * @param {File} file
   * @param {Purpose} purpose
   */
  sendFile(file, purpose) {
    if (!refusesAsTooLarge(file, purpose)) this.#call(() => this.#python.receive(file, purpose));
  }

  /** @param {string} id */
  async file(id) {
    const bytes = await this.#call(() => this.#python.file(id));
    return bytes ? new Blob([bytes]) : null;
  }

  /**
   * @template Answer
   * @param {() => Promise<Answer>} call
   */
  async #call(call) {
    const hasStarted = await this.#started?.then(
      () => true,
      () => false,
    );
    return hasStarted ? call().catch((error) => fail(words.crashed, error)) : null;
  }
}

/**
 * Says that the app cannot go on, and offers to start it again.
 * @param {string} sentence
 * @param {unknown} [error]
 */
export function fail(sentence, error) {
  console.error(error ?? sentence);
  const retry = action(words.retry, () => location.reload());
  cover(sentence, retry);
  return null;
}
