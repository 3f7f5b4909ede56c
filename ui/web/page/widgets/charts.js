// Bars, lying and standing. Their figures stand beside them as text.

/** @import { Bars, Meter, Widget } from "../types.js" */

import { element, setVariables } from "../dom.js";

/** @returns {Widget<Meter>} */
export function meter() {
  const target = element("div", "meter");
  return {
    element: target,
    update: ({ fraction, colour }) => setVariables(target, { fraction, colour }),
  };
}

/** @returns {Widget<Bars>} */
export function bars() {
  const target = element("div", "bars");
  return {
    element: target,
    update({ fractions, places, colour }) {
      setVariables(target, { places, colour });
      target.replaceChildren(
        ...fractions.map((fraction, at) => {
          const bar = element("div");
          setVariables(bar, { fraction, at });
          return bar;
        }),
      );
    },
  };
}
