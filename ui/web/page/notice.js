// What the page says by itself, while it cannot ask Python. The words come with the HTML.

/** @import { Purpose } from "./types.js" */

import { artUrl, element, setChildren } from "./dom.js";

/**
 * @type {{
 *   words: Record<string, Record<string, string>>,
 *   limits: Record<Purpose, number>,
 *   version: string,
 *   mostFiles: number,
 *   historySuffixes: string[],
 * }}
 */
const settings = JSON.parse(document.body.dataset.settings ?? "");

export const appVersion = settings.version;

/** In the language of the latest screen or, before there is one, of the browser. */
export const words = { ...settings.words.en };

/** @param {string} code */
export function speak(code) {
  Object.assign(words, settings.words[code]);
  document.documentElement.lang = code.replace("_", "-");
  document.title = words.title;
}

const wished = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
speak(wished.find((code) => code in settings.words) ?? "en");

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
 * Says so if there are too many files, or if one is too large.
 * @param {File[]} files
 * @param {Purpose} purpose
 */
export function isRefused(files, purpose) {
  const isTooLarge = files.some((file) => file.size > settings.limits[purpose]);
  const isTooMany = files.length > settings.mostFiles;
  const reason = isTooMany ? words.tooMany : isTooLarge && words[`${purpose}TooLarge`];
  if (reason) tell(reason);
  return Boolean(reason);
}

/**
 * Shows a sentence above the app until it is closed, or the app is touched.
 * @param {string} sentence
 */
export function tell(sentence) {
  banner(sentence, action(words.close, hideNotice));
  const hide = () => notice.textContent?.startsWith(sentence) && hideNotice();
  app.addEventListener("pointerdown", hide, { once: true });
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
