/** Keeps the screen on while that is wanted. Browsers offer it over HTTPS only. */
export class WakeLock {
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #held;

  constructor() {
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.#renew());
  }

  /** @param {boolean} isWanted */
  set(isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#renew();
  }

  #renew() {
    this.#held?.then((lock) => lock?.release());
    const isDue = this.#isWanted && !document.hidden;
    // It is refused when the battery is low, which is the phone's to decide.
    this.#held = isDue ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
}
