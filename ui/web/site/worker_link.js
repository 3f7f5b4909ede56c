// The way from the page to Python in the worker.

/** @import { Link, PageEvent, Purpose, Screen } from "../page/types.js" */
/** @import { Keeping } from "./keeping.js" */
/** @import { PageCalls, WorkerCalls } from "./types.js" */

import { proxy, transfer, wrap } from "comlink";
import { action, cover, hideNotice, isRefused, words } from "../page/notice.js";
import { Camera } from "./camera.js";

const PING_MILLISECONDS = 2000;
/** Counted, and not timed, since a phone that sleeps stops the page and the worker alike. */
const PINGS_TO_MISS = 10;

/** @implements {Link} */
export class WorkerLink {
  holdsUnsavedSteps = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {import("comlink").Remote<WorkerCalls>} */
  #python = wrap(this.#worker);
  #camera = new Camera(
    (report) => this.#call(() => this.#python.reportCamera(report)),
    async (frame) =>
      void (await this.#call(() => this.#python.takeFrame(transfer(frame, [frame])))),
  );
  #keeping;
  /** @type {Promise<void> | undefined} */
  #started;
  #pinging = 0;
  video = this.#camera.video;

  /** @param {Keeping} keeping */
  constructor(keeping) {
    this.#keeping = keeping;
  }

  /** @param {(screen: Screen) => void} show */
  async start(show) {
    /** @type {PageCalls} */
    const page = {
      show: (screen) => show(JSON.parse(screen)),
      openCamera: (preferred) => void this.#camera.open(preferred),
      closeCamera: () => this.#camera.close(),
      install: () => this.#keeping.install(),
      noteSave: (hasSucceeded) => {
        this.holdsUnsavedSteps = !hasSucceeded;
        if (hasSucceeded) this.#keeping.askOnce();
      },
      crash: () => this.#crash(),
    };
    const facts = { hasCamera: "mediaDevices" in navigator, languages: [...navigator.languages] };
    this.#started = new Promise((resolve, reject) => {
      this.#worker.onerror = reject;
      this.#python.start(proxy(page), facts).then(resolve, reject);
    });
    await this.#started;
    this.#keeping.listen((report) => this.#call(() => this.#python.reportKeeping(report)));
    this.#watchWorker();
  }

  close() {
    clearInterval(this.#pinging);
    this.#camera.close();
    this.#worker.terminate();
  }

  /** @param {PageEvent} event */
  send(event) {
    return this.#call(async () => JSON.parse(await this.#python.handle(JSON.stringify(event))));
  }

  /**
   * @param {File[]} files
   * @param {Purpose} purpose
   */
  sendFiles(files, purpose) {
    if (isRefused(files, purpose)) return;
    for (const file of files) this.#call(() => this.#python.receive(file, purpose));
  }

  /** @param {string} id */
  async file(id) {
    const bytes = await this.#call(() => this.#python.file(id));
    return bytes ? new Blob([bytes]) : null;
  }

  /** A worker that hangs, or that the phone has ended, sends no word of it. */
  #watchWorker() {
    let missed = 0;
    this.#pinging = setInterval(async () => {
      if (++missed === PINGS_TO_MISS) cover(this.#unlessUnsaved(words.stuck), retry());
      if (missed > 1) return;
      const isAlive = await this.#call(() => this.#python.ping().then(() => true));
      if (isAlive && missed >= PINGS_TO_MISS) hideNotice();
      missed = 0;
    }, PING_MILLISECONDS);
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
    return hasStarted ? call().catch((error) => this.#crash(error)) : null;
  }

  /** @param {string} promise A sentence which says that the game is kept. */
  #unlessUnsaved(promise) {
    return this.holdsUnsavedSteps ? words.stoppedUnsaved : promise;
  }

  /** @param {unknown} [error] */
  #crash(error) {
    clearInterval(this.#pinging);
    fail(this.#unlessUnsaved(words.crashed), error);
    return null;
  }
}

export function retry() {
  return action(words.retry, () => location.reload());
}

/**
 * Says that the app cannot go on, and offers to start it again.
 * @param {string} sentence
 * @param {unknown} [error]
 */
export function fail(sentence, error) {
  console.error(error ?? sentence);
  cover(sentence, retry());
}
