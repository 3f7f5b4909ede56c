// What the page says by itself, while it cannot ask Python. The words come with the HTML.

/** @import { Purpose } from "./types.js" */

import { artUrl, element, setChildren } from "./dom.js";

/**
 * @type {{
 *   words: Record<string, string>,
 *   limits: Record<Purpose, { bytes: number, refusal: string }>,
 *   historySuffixes: string[],
 * }}
 */
const settings = JSON.parse(document.body.dataset.settings ?? "");
export const { words } = settings;

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/**
 * Covers the app with a sentence.
 * @param {string} sentence
 * @param {HTMLElement[]} more
 */
export function cover(sentence, ...more) {
  const emblem = Object.assign(element("img"), { src: artUrl("emblem.png"), alt: "" });
  show("cover", emblem, said(sentence), ...more);
  app.inert = true;
}

/**
 * Shows a sentence above the app, which stays usable.
 * @param {string} sentence
 * @param {HTMLElement[]} more
 */
export function banner(sentence, ...more) {
  show("banner", said(sentence), ...more);
  app.inert = false;
}

export function hideNotice() {
  notice.hidden = true;
  app.inert = false;
}

/**
 * Says so if a file is over the limit.
 * @param {File} file
 * @param {Purpose} purpose
 */
export function refusesAsTooLarge(file, purpose) {
  const { bytes, refusal } = settings.limits[purpose];
  if (file.size > bytes) banner(refusal, action(words.close, hideNotice));
  return file.size > bytes;
}

/**
 * What a file that was dropped is taken for.
 * @param {File} file
 * @returns {Purpose}
 */
export function purposeOf(file) {
  const name = file.name.toLowerCase();
  return settings.historySuffixes.some((suffix) => name.endsWith(suffix)) ? "history" : "photos";
}

/** @param {string} label */
export function progressBar(label) {
  return Object.assign(element("progress"), { ariaLabel: label });
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function action(label, onclick) {
  return Object.assign(element("button", "", label), { onclick });
}

/** @param {string} sentence */
function said(sentence) {
  return Object.assign(element("p", "", sentence), { role: "alert" });
}

/**
 * @param {string} className
 * @param {HTMLElement[]} parts
 */
function show(className, ...parts) {
  const isShown = parts.map((part) => part.textContent).join("") === notice.textContent;
  // The same sentence is left in place, or a screen reader would repeat it at every try.
  if (isShown && !notice.hidden) parts[0] = /** @type {HTMLElement} */ (notice.firstElementChild);
  notice.className = className;
  setChildren(notice, parts);
  notice.hidden = false;
}
