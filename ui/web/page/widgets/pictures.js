// Icons and pictures, as large as fit without distorting them.

/** @import { Context, Icon, Picture, Widget } from "../types.js" */

import { artUrl, element, setVariables } from "../dom.js";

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
  return {
    element: element("div", "", image),
    update({ art, file }) {
      if (file) {
        context.files.show(image, file);
      } else if (art && image.src !== artUrl(art)) {
        delete image.dataset.file;
        image.src = artUrl(art);
      }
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
