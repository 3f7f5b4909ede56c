// Gives the user a file or a text. A browser allows each of these only during a tap.

import { element } from "./dom.js";
import { tell, words } from "./notice.js";

const DOWNLOAD_MILLISECONDS = 60_000;

/** @param {string} name */
export function canShare(name, type = "text/plain") {
  return Boolean(navigator.canShare?.({ files: [new File([], name, { type })] }));
}

/**
 * Shares a file, or downloads it if that fails. Android takes only some endings, and does not
 * say so beforehand.
 * @param {File} file
 * @returns {Promise<boolean | null>} Whether it was shared. Null if the user thought better of it.
 */
export async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    // The second is for a tap while the sheet of the first is still opening.
    const name = error instanceof Error ? error.name : "";
    if (name === "AbortError" || name === "InvalidStateError") return null;
    tell(words.notShared);
    download(file);
    return false;
  }
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(element("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard but this old one, which takes what is selected.
    const field = Object.assign(element("textarea"), { value: text, readOnly: true });
    document.body.append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    return isCopied;
  }
}
