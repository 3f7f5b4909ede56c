// A long list that has buttons only for the items near the view.

/** @import { Group, Context, List, Widget } from "../types.js" */

import { element, onResize, setChildren, setVariables } from "../dom.js";
import { keepPosition } from "./scrolling.js";

const SPARE_ITEMS = 4;

/**
 * @param {Context} context
 * @param {List} node
 * @returns {Widget<List>}
 */
export function list(context, node) {
  const sheet = element("div");
  const target = element("div", "scroll list", sheet);
  const showTopic = keepPosition(target, context.memory);
  /** @type {Group[]} By index, as far as they have been fetched. */
  let items = [];
  /** @type {Map<number, { button: HTMLElement, item: Group }>} */
  let shown = new Map();
  let isAsking = false;

  /** @param {number} index */
  function rowAt(index) {
    const old = shown.get(index);
    if (old?.item === items[index]) return old;
    const button = old?.button ?? element("button");
    button.dataset.id = `${node.id}:${index}`;
    button.onclick = (event) => {
      if (context.taps.counts(event)) context.taps.send(event, node.id, index);
    };
    setVariables(button, { index });
    button.replaceChildren(context.draw(items[index]).element);
    return { button, item: items[index] };
  }

  function fill() {
    const step = sheet.clientHeight / node.count;
    if (!step) return;
    const first = Math.max(0, Math.floor(target.scrollTop / step) - SPARE_ITEMS);
    const end = Math.ceil((target.scrollTop + target.clientHeight) / step) + SPARE_ITEMS;
    const wanted = Array.from({ length: Math.min(node.count, end) - first }, (_, at) => first + at);
    shown = new Map(wanted.filter((index) => items[index]).map((index) => [index, rowAt(index)]));
    setChildren(
      sheet,
      [...shown.values()].map(({ button }) => button),
    );
    const missing = wanted.find((index) => !items[index]);
    if (missing !== undefined && !isAsking) fetchFrom(missing);
  }

  /** @param {number} first */
  async function fetchFrom(first) {
    const asked = items;
    isAsking = true;
    const answer = await context.link.send({
      type: "items",
      id: node.id,
      revision: context.taps.revision,
      first,
    });
    isAsking = false;
    for (const [at, item] of /** @type {Group[]} */ (answer ?? []).entries())
      asked[first + at] = item;
    if (answer || asked !== items) fill();
  }

  target.addEventListener("scroll", fill);
  onResize(target, fill);
  return {
    element: target,
    update(next) {
      node = next;
      items = [...node.items];
      setVariables(target, { count: node.count, margin: `${node.margin}px` });
      showTopic(node.topic);
      if (target.isConnected) fill();
    },
  };
}
