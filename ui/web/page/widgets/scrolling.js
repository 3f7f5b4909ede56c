// Scrolling that keeps its place, also while its page lies behind another.

/** @import { Context, Drawn, Memory, Scroll, Widget } from "../types.js" */

import { element, setAttributes, setChildren } from "../dom.js";

/**
 * @param {Context} context
 * @returns {Widget<Scroll>}
 */
export function scroll(context) {
  const target = element("div", "scroll");
  const showTopic = keepPosition(target, context.memory);
  /** @type {Drawn | undefined} */
  let content;
  return {
    element: target,
    update(node) {
      content = context.draw(node.content, content);
      setChildren(target, [content.element]);
      // With no control in it, the keyboard needs to reach the region itself.
      setAttributes(target, { tabindex: target.querySelector(":enabled") ? null : 0 });
      showTopic(node.topic);
    },
  };
}

/**
 * Has an element remember how far it is scrolled.
 * @param {HTMLElement} target
 * @param {Memory} memory
 * @returns {(topic: string) => void} To call with each update. A new topic starts at the top.
 */
export function keepPosition(target, memory) {
  target.addEventListener("scroll", () => {
    if (target.isConnected) memory.offset = target.scrollTop;
  });
  return (topic) => {
    const isNew = topic !== memory.topic;
    if (isNew) Object.assign(memory, { topic, offset: 0 });
    // Once the whole screen is in the document.
    if (target.isConnected ? isNew : memory.offset) {
      queueMicrotask(() => target.scrollTo(0, memory.offset));
    }
  };
}
