// A photo on which the corners of a kingdom are marked: by dragging, or with the arrow keys.

/** @import { Context, Corners, Point, Widget } from "../types.js" */

import { element, setVariables, shape } from "../dom.js";
import { framed } from "./pictures.js";

const KEY_STEP = 0.01;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Context} context
 * @param {Corners} first
 * @returns {Widget<Corners>}
 */
export function corners(context, first) {
  let { points, shape: size } = first;
  /** @type {number | undefined} */
  let held;
  const photo = Object.assign(element("img", "filling"), { alt: "", draggable: false });
  const lines = shape("svg", { class: "filling", viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  const rings = first.labels.map((ariaLabel) =>
    Object.assign(element("button", "ring"), { ariaLabel }),
  );
  const area = element("div", "fitted", photo, lines, ...rings);
  const target = framed("corners", area);
  photo.onload = () =>
    setVariables(area, { across: photo.naturalWidth, down: photo.naturalHeight });

  function draw() {
    for (const [at, [x, y]] of points.entries()) setVariables(rings[at], { x, y });
    lines.replaceChildren(
      ...gridLines(points, size).map(([[x1, y1], [x2, y2]]) => shape("line", { x1, y1, x2, y2 })),
    );
  }

  /**
   * @param {number} at
   * @param {Point} to
   */
  function move(at, [x, y]) {
    points[at] = [Math.min(1, Math.max(0, x)), Math.min(1, Math.max(0, y))];
    draw();
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  function pointOf({ x, y }) {
    const { left, top, width, height } = area.getBoundingClientRect();
    return [(x - left) / width, (y - top) / height];
  }

  target.addEventListener("pointerdown", (event) => {
    if (!photo.naturalWidth || !context.taps.counts(event, true)) return;
    const [x, y] = pointOf(event);
    const distances = points.map(([ownX, ownY]) => Math.hypot(ownX - x, ownY - y));
    held = distances.indexOf(Math.min(...distances));
    target.setPointerCapture(event.pointerId);
    move(held, [x, y]);
  });
  target.addEventListener("pointermove", (event) => {
    if (held !== undefined) move(held, pointOf(event));
  });
  target.addEventListener("lostpointercapture", (event) => {
    if (held !== undefined) context.taps.send(event, first.id, points);
    held = undefined;
  });
  for (const [at, ring] of rings.entries()) {
    ring.addEventListener("keydown", ({ key }) => {
      const [right, down] = ARROWS[key] ?? [0, 0];
      move(at, [points[at][0] + right * KEY_STEP, points[at][1] + down * KEY_STEP]);
    });
    ring.addEventListener("keyup", (event) => {
      if (event.key in ARROWS) context.taps.send(event, first.id, points);
    });
  }
  return {
    element: target,
    update(node) {
      if (held === undefined) points = node.points;
      size = node.shape;
      context.files.show(photo, node.file);
      draw();
    },
  };
}

/**
 * The lines of a grid between four corners, in perspective. A corner is as much nearer as the
 * triangle of the other three is smaller.
 * @param {Point[]} points
 * @param {[number, number]} size
 */
function gridLines(points, [rows, columns]) {
  const depths = points.map((_, at) => {
    const [[ax, ay], [bx, by], [cx, cy]] = [1, 2, 3].map((step) => points[(at + step) % 4]);
    return Math.max(1e-6, Math.abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)));
  });
  /** @type {(from: number, to: number, share: number) => number[]} */
  const between = (from, to, share) => {
    const [near, far] = [(1 - share) * depths[from], share * depths[to]];
    return [0, 1].map(
      (axis) => (points[from][axis] * near + points[to][axis] * far) / (near + far),
    );
  };
  /** @param {number} count */
  const shares = (count) => Array.from({ length: count + 1 }, (_, at) => at / count);
  return [
    ...shares(rows).map((share) => [between(0, 3, share), between(1, 2, share)]),
    ...shares(columns).map((share) => [between(0, 1, share), between(3, 2, share)]),
  ];
}
