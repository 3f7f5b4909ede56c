// Icons and pictures, as large as fit without distorting them.

/** @import { Context, Icon, Picture, Point, Widget } from "../types.js" */

import { artUrl, element, setVariables, shape } from "../dom.js";

/** @returns {Widget<Icon>} */
export function icon() {
  const target = element("div", "icon");
  return {
    element: target,
    update: ({ name, tint }) => setVariables(target, { shape: iconShape(name), tint }),
  };
}

/**
 * An icon that is part of another widget, whose style gives it a size and a tint.
 * @param {string} name
 */
export function symbol(name, className = "") {
  const made = element("div", `icon ${className}`);
  setVariables(made, { shape: iconShape(name) });
  return made;
}

/**
 * @param {Context} context
 * @returns {Widget<Picture>}
 */
export function picture(context) {
  const image = Object.assign(element("img", "filling"), { alt: "" });
  const lines = shape("svg", { class: "filling outline", "aria-hidden": "true" });
  /** @type {Point[]} */
  let corners = [];

  // With the picture's own size for its view box, the drawing is fitted just as the picture is.
  function drawOutline() {
    const { naturalWidth: width, naturalHeight: height } = image;
    if (!width || !corners.length) return lines.replaceChildren();
    const points = corners.map(([x, y]) => `${x * width},${y * height}`).join(" ");
    lines.setAttribute("viewBox", `0 0 ${width} ${height}`);
    lines.replaceChildren(shape("polygon", { points }), shape("polygon", { points }));
  }

  image.onload = drawOutline;
  return {
    element: element("div", "", image, lines),
    update({ art, file, outline = [] }) {
      corners = outline;
      if (file) {
        context.files.show(image, file);
      } else if (art && image.src !== artUrl(art)) {
        delete image.dataset.file;
        image.src = artUrl(art);
      }
      drawOutline();
    },
  };
}

/**
 * A node's element, in the middle of which some content of the class `fitted` is as large as fits.
 * @param {string} className
 * @param {HTMLElement} content
 */
export function framed(className, content) {
  return element("div", className, element("div", "frame", content));
}

/** @param {string} name */
function iconShape(name) {
  return `url("${artUrl(`icons/96/${name}.png`)}")`;
}
