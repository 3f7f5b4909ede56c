// Joins the browser to Python: its size, languages, keys, Back button and dropped files.

/** @import { Link, Screen } from "./types.js" */

import { BackButton } from "./back_button.js";
import { Chime } from "./chime.js";
import { onResize } from "./dom.js";
import { purposeOf, speak } from "./notice.js";
import { Shell } from "./shell.js";
import { WakeLock } from "./wake_lock.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

export class App {
  #link;
  #shell;
  #backButton;
  #wakeLock = new WakeLock();
  #chime = new Chime();

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    this.#shell = new Shell(root, link);
    this.#backButton = new BackButton(() => link.send({ type: "back" }));
    addEventListener("languagechange", () => this.sendLanguages());
    onResize(root, () => this.sendSize());
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      for (const file of event.dataTransfer?.files ?? []) link.sendFile(file, purposeOf(file));
    });
  }

  sendLanguages() {
    return this.#link.send({ type: "languages", tags: [...navigator.languages] });
  }

  sendSize() {
    return this.#link.send({ type: "resize", width: root.clientWidth, height: root.clientHeight });
  }

  /** @param {Screen} screen */
  show(screen) {
    speak(screen.language);
    this.#shell.show(screen);
    this.#backButton.follow(screen.depth);
    this.#wakeLock.set(screen.keepAwake);
    this.#chime.follow(screen.chimes);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, target, ctrlKey, metaKey, altKey, repeat }) {
    if (ctrlKey || metaKey || altKey || repeat) return;
    if (key === "Escape") {
      this.#link.send({ type: "back" });
    } else if (/^[1-9]$/.test(key) && !(target instanceof HTMLInputElement)) {
      this.#link.send({ type: "digit", digit: Number(key), turn: this.#shell.turn });
    }
  }
}
