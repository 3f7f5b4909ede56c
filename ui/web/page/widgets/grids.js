// Square cells with outlines on them, the cells of a photo, and two grids side by side.

/** @import { Cell, Context, Drawn, Grid, PhotoGrid, SideBySide, Widget } from "../types.js" */

import { element, onResize, setAttributes, setChildren, setVariables } from "../dom.js";
import { framed } from "./pictures.js";

const LARGEST_CELL = 110;
const TOUCH = 48;

/**
 * @param {Context} context
 * @returns {Widget<PhotoGrid>}
 */
export function photoGrid(context) {
  const photo = Object.assign(element("img"), { alt: "" });
  const cells = element("div", "fitted cells");
  return {
    element: framed("", cells),
    update(node) {
      const [left, top, width, height] = node.photo.box.map((n) => `calc(${n} * var(--side))`);
      Object.assign(photo.style, { left, top, width, height });
      context.files.show(photo, node.photo.file);
      setVariables(cells, { across: node.columns, down: node.rows });
      setAttributes(cells, { role: "img", "aria-label": node.label });
      const marked = node.cells.map((_, at) => element("div", "cell", ...outlines(node, at)));
      setChildren(cells, [photo, ...marked]);
    },
  };
}

/**
 * A cell's part of the lines around its domino and what is marked. Each doubt gets a line of its own.
 * @param {Grid} grid
 * @param {number} at
 */
export function outlines({ cells, columns }, at) {
  /** @type {(Cell | undefined)[]} Above, to the right, below and to the left. */
  const neighbours = [
    cells[at - columns],
    (at + 1) % columns ? cells[at + 1] : undefined,
    cells[at + columns],
    at % columns ? cells[at - 1] : undefined,
  ];
  const { marks, seams, border } = cells[at];
  const marked = marks.flatMap((mark) => {
    const ends = neighbours.map((other) => mark === "doubt" || !other?.marks.includes(mark));
    return ["edge", "core"].map((part) => outline(`${mark} ${part}`, ends));
  });
  const borders = border ? ["edge", "core"].map((part) => outline(`border ${part}`, border)) : [];
  return [...(seams ? [outline("seam", seams)] : []), ...borders, ...marked];
}

/**
 * @param {string} kind
 * @param {boolean[]} sides Which of them get a line, clockwise from the top.
 */
function outline(kind, sides) {
  const line = element("div", `outline ${kind}`);
  setVariables(line, { sides: sides.map((isDrawn) => (isDrawn ? "solid" : "none")).join(" ") });
  return line;
}

/**
 * @param {Context} context
 * @param {SideBySide} node
 * @returns {Widget<SideBySide>}
 */
export function sideBySide(context, node) {
  /** @type {Drawn[]} */
  let grids = [];
  const pair = element("div", "filling");
  const target = element("div", "side-by-side", pair);

  /** The first gives way, so that a fingertip can still hit one cell of a painter. */
  function arrange() {
    const { rows, columns, kind } = node.second;
    const [cellWidth, cellHeight] = [target.clientWidth / columns, target.clientHeight / rows];
    const across = cellWidth > cellHeight;
    const [room, count] = across ? [target.clientWidth, columns] : [target.clientHeight, rows];
    const gap = room > 540 ? 24 : 8;
    const wanted = Math.max(kind === "painter" ? TOUCH * count : 0, (room - gap) * node.share);
    const own = Math.min(room, Math.min(LARGEST_CELL, cellWidth, cellHeight) * count, wanted);
    const rest = Math.min(room - gap - own, own * (1 / node.share - 1));
    Object.assign(pair.style, { flexDirection: across ? "row" : "column", gap: `${gap}px` });
    grids[0].element.style.flexBasis = `${rest}px`;
    grids[0].element.hidden = rest <= TOUCH;
    grids[1].element.style.flexBasis = `${own}px`;
  }

  onResize(target, arrange);
  return {
    element: target,
    update(next) {
      node = next;
      grids = [node.first, node.second].map((grid, at) => context.draw(grid, grids[at]));
      setChildren(pair, [grids[0].element, grids[1].element]);
      if (target.isConnected) arrange();
    },
  };
}
