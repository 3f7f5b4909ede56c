// Whether the browser will keep the saved games, and the way to install the app so that it does.

/** @import { KeepingReport } from "./types.js" */

export class Keeping {
  /** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
  #offer;
  #hasAsked = false;
  /** @type {(report: KeepingReport) => void} */
  #report = () => {};

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      this.#offer = event;
      this.#tell();
    });
    addEventListener("appinstalled", () => {
      this.#offer = undefined;
      this.#ask();
    });
  }

  /** @param {(report: KeepingReport) => void} report */
  listen(report) {
    this.#report = report;
    this.#tell();
  }

  /** Asks for the promise. Firefox puts that to the user, so it waits for something to keep. */
  askOnce() {
    if (!this.#hasAsked) this.#ask();
    this.#hasAsked = true;
  }

  install() {
    this.#offer?.prompt?.().catch(() => {});
    this.#offer = undefined; // It can be used only once.
    this.#tell();
  }

  async #ask() {
    this.#tell(await navigator.storage?.persist?.().catch(() => false));
  }

  async #tell(isGranted = false) {
    const isPromised = isGranted || !!(await navigator.storage?.persisted?.().catch(() => false));
    // Only an iPhone or an iPad has `standalone` and a touch screen.
    const isInSafari = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints;
    const installing = this.#offer ? "OFFERED" : isInSafari ? "BY_HAND" : "NONE";
    this.#report({ isPromised, installing });
  }
}
