// Small helpers for making elements. Words only ever become text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  return made;
}

/**
 * Sets attributes, and removes those whose value is null.
 * @param {Element} target
 * @param {Record<string, string | number | boolean | null>} attributes
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/**
 * Sets CSS variables, which the style sheets make use of.
 * @param {HTMLElement} target
 * @param {Record<string, string | number>} values
 */
export function setVariables(target, values) {
  for (const [name, value] of Object.entries(values)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Makes these the children. Those that stay are not moved, so they keep focus and scrolling.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/** @param {string} name A file in `ui/art`. */
export function artUrl(name) {
  return new URL(`../art/${name}`, import.meta.url).href;
}

/**
 * Calls back whenever an element's size changes, and once when it is first laid out.
 * @param {Element} target
 * @param {() => void} changed
 */
export function onResize(target, changed) {
  const observer = new ResizeObserver(() => {
    if (target.isConnected) changed();
    else observer.disconnect();
  });
  observer.observe(target);
}
