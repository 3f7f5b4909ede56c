import { artUrl } from "./dom.js";

/** Sounds at a change of turn. */
export class Chime {
  #sound = Object.assign(new Audio(), { preload: "none", src: artUrl("chime.wav") });
  /** @type {number | undefined} */
  #count;

  constructor() {
    // Safari plays only what was loaded during a tap.
    addEventListener("click", () => this.#sound.load(), { once: true, capture: true });
  }

  /** @param {number} count How often it should have sounded by now. */
  follow(count) {
    if (count > (this.#count ?? count)) this.#sound.play().catch(() => {}); // It may be muted.
    this.#count = count;
  }
}
