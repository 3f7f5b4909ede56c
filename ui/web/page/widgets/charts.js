// A lying bar. Its figure stands beside it as text.

/** @import { Meter, Widget } from "../types.js" */

import { element, setVariables } from "../dom.js";

/** @returns {Widget<Meter>} */
export function meter() {
  const target = element("div", "meter");
  return {
    element: target,
    update: ({ fraction, colour }) => setVariables(target, { fraction, colour }),
  };
}
