// The camera's live picture, with outlines and a caption over it.

/** @import { Context, Drawn, Overlay, Viewfinder, Widget } from "../types.js" */

import { element, setAttributes, setChildren, shape } from "../dom.js";

const REFRESH_MILLISECONDS = 150;

/**
 * @param {Context} context
 * @returns {Widget<Viewfinder>}
 */
export function viewfinder(context) {
  const { link } = context;
  const video = link.video ?? element("video");
  const lines = shape("svg", { class: "filling", "aria-hidden": "true" });
  const caption = Object.assign(element("div", "caption"), { role: "status" });
  const target = element("div", "viewfinder", video, lines, caption);
  /** @type {Drawn | undefined} */
  let words;
  video.className = "filling";

  /** @param {Overlay} overlay */
  function show(overlay) {
    const [width, height] = [video.videoWidth || 1, video.videoHeight || 1];
    setAttributes(lines, { viewBox: `0 0 ${width} ${height}` });
    lines.replaceChildren(
      ...overlay.outlines.flatMap((outline) => {
        const points = outline.points
          .map(([x, y]) => [within(x) * width, within(y) * height])
          .join(" ");
        return [
          shape("polygon", { points, stroke: "currentColor", "stroke-width": 6 }),
          shape("polygon", { points, stroke: outline.colour, "stroke-width": 3.6 }),
        ];
      }),
    );
    words = context.draw(overlay.caption, words);
    setChildren(caption, [words.element]);
  }

  async function refresh() {
    if (!target.isConnected) return;
    const overlay = document.hidden ? null : await link.send({ type: "overlay" });
    if (overlay) show(/** @type {Overlay} */ (overlay));
    setTimeout(refresh, REFRESH_MILLISECONDS);
  }

  setTimeout(refresh);
  return { element: target, update: (node) => show(node.overlay) };
}

/** @param {number} share */
function within(share) {
  return Math.min(1, Math.max(0, share));
}
