// A line to type into.

/** @import { Context, Field, Widget } from "../types.js" */

import { element, setAttributes } from "../dom.js";

/**
 * @param {Context} context
 * @param {Field} first
 * @returns {Widget<Field>}
 */
export function field(context, { id, text, placeholder, selected, keyboard }) {
  const input = Object.assign(element("input"), { value: text, placeholder });
  setAttributes(input, {
    "data-id": id,
    "aria-label": placeholder,
    autocomplete: "off",
    autocapitalize: keyboard === "name" ? "words" : "sentences",
    inputmode: keyboard === "number" ? "numeric" : "text",
    enterkeyhint: "done",
  });
  if (selected) input.addEventListener("focus", () => input.select(), { once: true });
  input.addEventListener("input", () => context.link.send({ type: "text", id, text: input.value }));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) context.taps.send(event, id);
  });
  // A screen's text may be older than what has been typed since, so it never replaces that.
  return { element: input, update() {} };
}
