// Turns a view tree into elements: one kind of widget for each kind of node.

/** @import { Context, Drawn, Node, Widget } from "./types.js" */

import { element } from "./dom.js";
import {
  button,
  copyButton,
  fileButton,
  linkButton,
  pickButton,
  probeButton,
} from "./widgets/buttons.js";
import { chart, meter } from "./widgets/charts.js";
import { corners } from "./widgets/corners.js";
import { field } from "./widgets/field.js";
import { photoGrid, sideBySide } from "./widgets/grids.js";
import { cheer, group, modal, toast } from "./widgets/groups.js";
import { list } from "./widgets/lists.js";
import { icon, picture } from "./widgets/pictures.js";
import { scroll } from "./widgets/scrolling.js";
import { text } from "./widgets/text.js";
import { painter, tile, tiles } from "./widgets/tiles.js";
import { viewfinder } from "./widgets/viewfinder.js";

/**
 * @template Shown
 * @typedef {(context: Context, first: Shown) => Widget<Shown>} Maker
 */

/** @type {{ [Kind in Node["kind"]]: Maker<Extract<Node, { kind: Kind }>> }} */
const WIDGETS = {
  group,
  button,
  chart,
  cheer,
  "copy-button": copyButton,
  corners,
  field,
  "file-button": fileButton,
  icon,
  "link-button": linkButton,
  list,
  meter,
  modal,
  painter,
  "photo-grid": photoGrid,
  "pick-button": pickButton,
  picture,
  "probe-button": probeButton,
  scroll,
  "side-by-side": sideBySide,
  space: () => ({ element: element("div"), update() {} }),
  text,
  tile,
  tiles,
  toast,
  viewfinder,
};

/**
 * Makes the context in which one page or sheet is drawn.
 * @param {Omit<Context, "draw">} given
 * @returns {Context}
 */
export function renderer(given) {
  /** @type {Context} */
  const context = {
    ...given,
    draw(node, old) {
      const key = keyOf(node);
      const make = /** @type {Maker<Node>} */ (WIDGETS[node.kind]);
      const drawn = old?.key === key ? old : { ...make(context, node), key };
      askForRoom(drawn.element, node);
      drawn.update(node);
      return drawn;
    },
  };
  return context;
}

/** @param {Node} node */
function keyOf(node) {
  if (node.kind === "text") return `text ${node.level}`;
  if (node.kind === "file-button") return `${node.kind} ${node.id} ${node.file.id}`;
  return "id" in node ? `${node.kind} ${node.id}` : node.kind;
}

/**
 * @param {HTMLElement} target
 * @param {Node} node
 */
function askForRoom(target, node) {
  const { least_height, stretches, shrinks, width } = node.layout;
  target.classList.add("node");
  target.classList.toggle("stretches", stretches);
  target.classList.toggle("shrinks", shrinks);
  const unit = node.kind === "text" ? "var(--sp)" : "1px";
  target.style.width = width ? `calc(${width} * ${unit})` : "";
  target.style.minHeight = least_height ? `${least_height}px` : "";
  target.style.flexBasis = stretches ? `${least_height}px` : "";
}
