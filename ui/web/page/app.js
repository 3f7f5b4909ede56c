// Joins the browser to Python: its size, languages, keys, Back button and dropped files.

/** @import { Link, Screen } from "./types.js" */

import { BackButton } from "./back_button.js";
import { Chime } from "./chime.js";
import { onResize } from "./dom.js";
import { purposeOf, speak } from "./notice.js";
import { Shell } from "./shell.js";
import { Speech } from "./speech.js";
import { WakeLock } from "./wake_lock.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const darkMode = matchMedia("(prefers-color-scheme: dark)");

export class App {
  #link;
  #shell;
  #backButton;
  #wakeLock = new WakeLock();
  #chime = new Chime();
  #speech = new Speech(() => this.#sendVoices());

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    this.#shell = new Shell(root, link);
    this.#backButton = new BackButton(() => link.send({ type: "back" }));
    addEventListener("languagechange", () => this.sendLanguages());
    darkMode.addEventListener("change", () => this.sendSize());
    onResize(root, () => this.sendSize());
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      for (const purpose of new Set(files.map(purposeOf))) {
        const own = files.filter((file) => purposeOf(file) === purpose);
        link.sendFiles(own, purpose);
      }
    });
  }

  sendLanguages() {
    return this.#link.send({ type: "languages", tags: [...navigator.languages] });
  }

  sendSize() {
    if (this.#speech.languages.length) this.#sendVoices();
    const [width, height] = [root.clientWidth, root.clientHeight];
    return this.#link.send({ type: "resize", width, height, dark: darkMode.matches });
  }

  #sendVoices() {
    this.#link.send({ type: "voices", tags: this.#speech.languages });
  }

  /** @param {Screen} screen */
  show(screen) {
    speak(screen.language);
    this.#shell.show(screen);
    this.#backButton.follow(screen.depth);
    this.#wakeLock.set(screen.keepAwake);
    this.#chime.follow(screen.chimes);
    this.#speech.follow(screen.speech);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, target, ctrlKey, metaKey, altKey, repeat }) {
    if (ctrlKey || metaKey || altKey || repeat) return;
    if (key === "Escape") {
      this.#link.send({ type: "back" });
    } else if (/^[0-9]$/.test(key) && !(target instanceof HTMLInputElement)) {
      this.#link.send({ type: "digit", digit: Number(key), revision: this.#shell.revision });
    }
  }
}
