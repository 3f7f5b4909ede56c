// Text that wraps, and that shows any name as it was typed.

/** @import { Context, Text, Widget } from "../types.js" */

import { element } from "../dom.js";

/** By level. */
const TAGS = /** @type {const} */ (["p", "h1", "h2"]);

/**
 * @param {Context} _context
 * @param {Text} first
 * @returns {Widget<Text>}
 */
export function text(_context, { level }) {
  const target = element(TAGS[level], "text");
  if (level) target.tabIndex = -1; // A new screen puts the focus on its title.
  return {
    element: target,
    update(node) {
      if (target.textContent !== node.words) target.textContent = node.words;
      target.classList.toggle("one-line", node.one_line);
      target.classList.toggle("snug", node.snug);
      Object.assign(target.style, {
        color: node.colour,
        fontSize: `calc(${node.size} * var(--sp))`,
        fontWeight: node.bold ? "bold" : "normal",
        textAlign: node.centred ? "center" : "start",
      });
    },
  };
}
