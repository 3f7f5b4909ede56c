// Tiles in the project's art: one alone, a kingdom, and a kingdom to paint on.

/** @import { Cell, Context, Face, Grid, Painter, Tile, Tiles, Widget } from "../types.js" */

import { artUrl, element, setAttributes, setChildren, setVariables } from "../dom.js";
import { isByKey } from "../taps.js";
import { outlines } from "./grids.js";
import { framed, symbol } from "./pictures.js";

/** Of a cell. A stroke that only clips a cell by this much does not paint it. */
const CORNER_SLACK = 0.12;
/** How finely a stroke is followed, so that a quick one skips no cell. */
const STEPS_PER_CELL = 4;

/** @returns {Widget<Tile>} */
export function tile() {
  const square = element("div", "fitted");
  setVariables(square, { across: 1, down: 1 });
  return {
    element: framed("", square),
    update(node) {
      if (square.ariaLabel === node.label && square.dataset.art === node.art) return;
      setAttributes(square, { role: "img", "aria-label": node.label, "data-art": node.art ?? "" });
      square.replaceChildren(...faceParts(node));
    },
  };
}

/** @returns {Widget<Tiles>} */
export function tiles() {
  const { cells, show } = cellsOf("div");
  return {
    element: framed("", cells),
    update(node) {
      setAttributes(cells, { role: "img", "aria-label": node.label });
      show(node);
    },
  };
}

/**
 * Each cell is a button, for keys and screen readers. A finger's stroke is followed across them.
 * @param {Context} context
 * @param {Painter} node
 * @returns {Widget<Painter>}
 */
export function painter(context, node) {
  const { link, taps } = context;
  const { cells, show } = cellsOf("button");
  /** @type {{ pointer: number, cells: number[], last: PointerEvent } | undefined} */
  let stroke;

  /**
   * @param {number} x
   * @param {number} y
   */
  function cellAt(x, y, slack = 0) {
    const { left, top, width } = cells.getBoundingClientRect();
    const [across, down] = [x - left, y - top].map((pixels) => (pixels / width) * node.columns);
    const isClear = [across % 1, down % 1].every((part) => part >= slack && part <= 1 - slack);
    const isInside = isClear && across < node.columns && down < node.rows;
    return isInside ? Math.floor(down) * node.columns + Math.floor(across) : undefined;
  }

  async function preview() {
    const asked = stroke;
    if (!asked) return;
    const value = [...asked.cells];
    const answer = await link.send({
      type: "preview",
      id: node.id,
      revision: taps.revision,
      value,
    });
    if (answer && asked === stroke) show({ ...node, cells: /** @type {Cell[]} */ (answer) });
  }

  cells.addEventListener("pointerdown", (event) => {
    const cell = cellAt(event.x, event.y);
    if (stroke || event.button || cell === undefined || !taps.counts(event, true)) return;
    stroke = { pointer: event.pointerId, cells: [cell], last: event };
    cells.setPointerCapture(event.pointerId);
  });
  cells.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    const { last, cells: painted } = stroke;
    const [right, down, before] = [event.x - last.x, event.y - last.y, painted.length];
    const length = (Math.hypot(right, down) / cells.clientWidth) * node.columns;
    const steps = 1 + Math.floor(STEPS_PER_CELL * length);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = cellAt(last.x + right * share, last.y + down * share, CORNER_SLACK);
      if (cell !== undefined && cell !== painted.at(-1)) painted.push(cell);
    }
    stroke.last = event;
    if (painted.length > before) preview();
  });
  cells.addEventListener("pointerup", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    taps.send(event, node.id, stroke.cells);
    stroke = undefined;
  });
  cells.addEventListener("pointercancel", () => {
    stroke = undefined;
    show(node);
  });
  cells.addEventListener("click", (event) => {
    const cell = [...cells.children].indexOf(/** @type {Element} */ (event.target));
    if (isByKey(event) && cell >= 0) taps.send(event, node.id, [cell]);
  });
  return {
    element: framed("painter", cells),
    update(next) {
      node = next;
      show(node);
      for (const [at, cell] of [...cells.children].entries()) {
        setAttributes(cell, { "data-id": `${node.id}:${at}` });
      }
    },
  };
}

/**
 * The cells of a grid. Those that look the same as before are left alone.
 * @param {"div" | "button"} tag
 */
function cellsOf(tag) {
  const cells = element("div", "fitted cells");
  let shown = "";
  /** @param {Grid} grid */
  function show(grid) {
    const looks = JSON.stringify([grid.columns, grid.cells]);
    if (looks === shown) return;
    shown = looks;
    setVariables(cells, { across: grid.columns, down: grid.rows });
    const made = grid.cells.map((cell, at) => {
      const target = cells.children[at] ?? element(tag, "cell slot");
      setAttributes(target, { "aria-label": cell.label ?? null });
      target.replaceChildren(...cellParts(grid, at));
      return target;
    });
    setChildren(cells, made);
  }
  return { cells, show };
}

/**
 * @param {Grid} grid
 * @param {number} at
 */
function cellParts(grid, at) {
  const { marks, faded, crossed, tag, plate } = grid.cells[at];
  const parts = faceParts(grid.cells[at], faded);
  if (crossed) parts.push(symbol("close", "cross"));
  if (marks.includes("doubt")) parts.push(element("div", "badge doubt", symbol("question")));
  if (marks.includes("fault")) parts.push(element("div", "badge fault", symbol("warning")));
  parts.push(...outlines(grid, at));
  if (tag) {
    parts.push(element("div", tag.high ? "tag high" : "tag"));
    setAttributes(parts[parts.length - 1], { "data-words": tag.words });
  }
  if (plate) {
    const label = element("div", plate.high ? "plate high" : "plate");
    setAttributes(label, { "data-words": plate.words });
    setVariables(label, { size: plate.size });
    parts.push(label);
  }
  return parts;
}

/** @param {Face} face */
function faceParts({ art, tokens = [] }, faded = false) {
  if (!art) return [];
  const picture = element("div", faded ? "art faded" : "art");
  setVariables(picture, { art: `url("${artUrl(art)}")` });
  const figures = tokens.map(({ art, left, width }) => {
    const figure = element("div", "token");
    setVariables(figure, { art: `url("${artUrl(art)}")`, left, width });
    return figure;
  });
  return [picture, ...figures];
}
