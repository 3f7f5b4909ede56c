// A lying bar, whose figure stands beside it as text, and a chart of lines.

/** @import { Chart, Meter, Widget } from "../types.js" */

import { element, setAttributes, setVariables, shape } from "../dom.js";

/** @returns {Widget<Meter>} */
export function meter() {
  const target = element("div", "meter");
  return {
    element: target,
    update: ({ fraction, colour }) => setVariables(target, { fraction, colour }),
  };
}

/** @returns {Widget<Chart>} */
export function chart() {
  const drawing = shape("svg", { role: "img" });
  return {
    element: element("div", "chart", drawing),
    update({ curves, label }) {
      setAttributes(drawing, { "aria-label": label });
      const rules = [0, 0.5, 1].map((down) => line([0, down], [1, down], { class: "rule" }));
      drawing.replaceChildren(...rules, ...curves.flatMap(curve));
    },
  };
}

/** @param {Chart["curves"][number]} shown */
function curve({ points, colour, bold }) {
  const stroke = { stroke: colour, "stroke-width": bold ? 3.2 : 2 };
  return points.flatMap((point, at) => [
    line(points[at - 1] ?? point, point, stroke),
    shape("circle", { cx: share(point[0]), cy: share(point[1]), r: bold ? 4 : 2.5, fill: colour }),
  ]);
}

/**
 * @param {[number, number]} from
 * @param {[number, number]} to
 * @param {Record<string, string | number>} attributes
 */
function line([x1, y1], [x2, y2], attributes) {
  const ends = { x1: share(x1), y1: share(y1), x2: share(x2), y2: share(y2) };
  return shape("line", { ...ends, ...attributes });
}

/** @param {number} fraction */
function share(fraction) {
  return `${fraction * 100}%`;
}
