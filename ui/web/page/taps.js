/** @import { Link } from "./types.js" */

const DOUBLE_TAP_MILLISECONDS = 300;
const DOUBLE_TAP_PIXELS = 24;

/** Sends taps, each with the revision of the screen that the finger came down on. */
export class Taps {
  /** The revision of the screen in view. */
  revision = 0;
  #pressedRevision = 0;
  #isQuick = false;
  #isTouch = false;
  /** @type {PointerEvent | undefined} */
  #lastLift;
  /** @type {EventTarget | null} */
  #lastTapped = null;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
    addEventListener("pointerup", (event) => (this.#lastLift = event), { capture: true });
  }

  /**
   * Whether an event counts. The second half of a double tap does only on a control that
   * `repeats`, and never on one that the first half brought under the finger.
   * @param {MouseEvent} event
   */
  counts(event, repeats = false) {
    const isSecond = !isByKey(event) && this.#isQuick && (this.#isTouch || event.detail > 1);
    if (isSecond && !(repeats && event.currentTarget === this.#lastTapped)) return false;
    this.#lastTapped = event.currentTarget;
    return true;
  }

  /**
   * @param {Event} event
   * @param {string} id
   * @param {unknown} [value]
   */
  send(event, id, value) {
    const revision = isByKey(event) ? this.revision : this.#pressedRevision;
    this.#link.send({ type: "tap", id, revision, value });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const last = this.#lastLift;
    this.#pressedRevision = this.revision;
    this.#isTouch = event.pointerType !== "mouse";
    this.#isQuick =
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PIXELS;
  }
}

/**
 * Whether it came from a key, a screen reader or a dialog, and so from no finger.
 * @param {Event} event
 */
export function isByKey(event) {
  return !(event instanceof MouseEvent) || (event.type === "click" && event.detail === 0);
}
