// Stacks a screen's layers, and keeps the focus where a person would look for it.

/** @import { Context, Drawn, Link, Memory, Screen } from "./types.js" */

import { setChildren } from "./dom.js";
import { Files } from "./files.js";
import { renderer } from "./renderer.js";
import { Taps } from "./taps.js";

export class Shell {
  /** @type {Map<string, Memory>} */
  #memories = new Map();
  /** @type {Map<string, { context: Context, drawn: Drawn }>} */
  #layers = new Map();
  #front = "";
  #screens = 0;
  #root;
  #shared;

  /**
   * @param {HTMLElement} root
   * @param {Link} link
   */
  constructor(root, link) {
    this.#root = root;
    this.#shared = { link, files: new Files(link), taps: new Taps(link) };
    root.addEventListener("focusin", ({ target }) => {
      const memory = this.#memories.get(this.#front);
      if (memory && target instanceof HTMLElement) memory.focus = target.dataset.id;
    });
  }

  get revision() {
    return this.#shared.taps.revision;
  }

  /** @param {Screen} screen */
  show({ revision, steps, layers, behind }) {
    this.#shared.taps.revision = revision;
    const open = [...behind, ...layers.map(({ key }) => key)];
    this.#memories = new Map(
      open.map((key) => [key, this.#memories.get(key) ?? { offset: 0, topic: "" }]),
    );
    this.#layers = new Map(
      layers.map(({ key, tree }) => {
        const old = this.#layers.get(key);
        const memory = /** @type {Memory} */ (this.#memories.get(key));
        const context = old?.context ?? renderer({ ...this.#shared, memory });
        return [key, { context, drawn: context.draw(tree, old?.drawn) }];
      }),
    );
    const elements = [...this.#layers.values()].map(({ drawn }) => drawn.element);
    const sheet = layers.findIndex(({ tree }) => tree.kind === "modal");
    for (const [at, each] of elements.entries()) each.inert = at < sheet;
    setChildren(this.#root, elements);
    // Tests and benchmarks wait for these.
    Object.assign(this.#root.dataset, { revision, steps, screens: ++this.#screens });

    const front = Math.max(0, sheet);
    this.#front = layers[front].key;
    if (!elements[front].contains(document.activeElement)) this.#focusIn(elements[front]);
  }

  /**
   * Focuses the control that had it on this layer, or else its text field or its title.
   * @param {HTMLElement} layer
   */
  #focusIn(layer) {
    const id = this.#memories.get(this.#front)?.focus;
    const target =
      (id && layer.querySelector(`[data-id="${CSS.escape(id)}"]:enabled`)) ||
      layer.querySelector("input") ||
      layer.querySelector("h1, h2");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
}
