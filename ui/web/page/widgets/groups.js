// Rows and columns, and the two groups that lie over a page.

/** @import { Group, Context, Drawn, Modal, Node, Widget } from "../types.js" */

import { element, setAttributes, setChildren } from "../dom.js";

const ALIGNS = { top: "start", centre: "center", bottom: "end", fill: "stretch" };

/**
 * @param {Context} context
 * @returns {Widget<Group<string>>}
 */
export function group(context) {
  const made = groupIn(element("div"), context);
  return {
    element: made.element,
    update(node) {
      made.update(node);
      setAttributes(made.element, {
        role: node.opacity < 1 ? "group" : null,
        "aria-disabled": node.opacity < 1 || null,
        "aria-live": node.live ? "polite" : null,
        "aria-atomic": node.live || null,
      });
    },
  };
}

/**
 * @param {Context} context
 * @param {Modal} first
 * @returns {Widget<Modal>}
 */
export function modal(context, { id }) {
  const dialog = element("div");
  const made = groupIn(dialog, context);
  let pressedBeside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedBeside = event.target === dialog));
  dialog.addEventListener("click", (event) => {
    const isBeside = pressedBeside && event.target === dialog;
    if (isBeside && context.taps.counts(event)) context.taps.send(event, id);
  });
  return {
    element: dialog,
    update(node) {
      made.update(node);
      const title = dialog.querySelector("h2")?.textContent ?? null;
      setAttributes(dialog, { role: "dialog", "aria-modal": true, "aria-label": title });
    },
  };
}

/**
 * @param {Context} context
 * @returns {Widget<Group<"toast">>}
 */
export function toast(context) {
  const bubble = Object.assign(element("div", "toast"), { role: "alert" });
  const made = groupIn(bubble, context);
  return {
    element: bubble,
    update(node) {
      const before = bubble.textContent;
      made.update(node);
      if (bubble.textContent === before) return;
      for (const fading of bubble.getAnimations()) fading.currentTime = 0;
    },
  };
}

/**
 * @param {Context} context
 * @returns {Widget<Group<"cheer">>}
 */
export function cheer(context) {
  return groupIn(element("div", "cheer"), context);
}

/**
 * Lays a group's parts out in an element.
 * @param {HTMLElement} target
 * @param {Context} context
 * @returns {Widget<Group<string>>}
 */
export function groupIn(target, context) {
  /** @type {Drawn[]} */
  let parts = [];
  return {
    element: target,
    update(node) {
      const [left, top, right, bottom] = node.padding;
      target.classList.toggle("column", node.vertical);
      target.classList.toggle("row", !node.vertical);
      Object.assign(target.style, filled(node.fill), {
        gap: `${node.gap}px`,
        padding: `${top}px ${right}px ${bottom}px ${left}px`,
        opacity: node.opacity < 1 ? node.opacity : "",
        justifyContent: node.vertical ? ALIGNS[node.align] : "",
        alignItems: node.vertical ? "" : ALIGNS[node.align],
        gridTemplateColumns: node.vertical ? "" : node.parts.map(track).join(" "),
      });
      parts = node.parts.map((part, at) => context.draw(part, parts[at]));
      setChildren(
        target,
        parts.map((part) => part.element),
      );
    },
  };
}

/**
 * The width that a part of a row gets.
 * @param {Node} part
 */
function track(part) {
  if (part.layout.width) return "max-content";
  if (part.kind === "text" && part.snug) return "minmax(0, max-content)";
  return `minmax(0, ${part.layout.weight * 10}fr)`; // Less than 1fr in all would leave room unused.
}

/** @param {Group["fill"]} fill */
function filled(fill) {
  if (!fill) return { backgroundColor: "", borderRadius: "", boxShadow: "" };
  const rim = fill.rim && `inset 0 0 0 2px ${fill.rim}`;
  const lip = fill.lip && `inset 0 -${fill.lip}px #0003`;
  return {
    backgroundColor: fill.colour,
    borderRadius: `${fill.radius}px`,
    boxShadow: [rim, lip].filter(Boolean).join(", "),
  };
}
