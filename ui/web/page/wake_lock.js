/** Keeps the screen on while that is wanted. Browsers offer it over HTTPS only. */
export class WakeLock {
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #held;

  constructor() {
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.#follow());
    // WebKit grants a first one only just after a tap, which may be over when the screen comes.
    addEventListener("click", () => this.#follow(), { capture: true });
  }

  /** @param {boolean} isWanted */
  set(isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#follow();
  }

  #follow() {
    if (!this.#isWanted || document.hidden) {
      this.#held?.then((lock) => lock?.release());
      this.#held = undefined;
    } else {
      this.#held ??= this.#request();
    }
  }

  /** It is also refused or ended when the battery is low. The next tap then asks again. */
  #request() {
    const forget = () => {
      if (this.#held === held) this.#held = undefined;
      return undefined;
    };
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    const held = navigator.wakeLock
      ?.request("screen")
      .then((lock) => Object.assign(lock, { onrelease: forget }), forget);
    return held;
  }
}
