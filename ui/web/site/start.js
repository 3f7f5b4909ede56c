// Starts the page of the static site, where Python runs in a worker.

import { App } from "../page/app.js";
import { action, cover, hideNotice, progressBar, words } from "../page/notice.js";
import { install } from "./install.js";
import { Keeping } from "./keeping.js";
import { fail, retry, WorkerLink } from "./worker_link.js";

const SLOW_MILLISECONDS = 30_000;

/** @type {WorkerLink | undefined} */
let link;
let isDisplaced = false;
let slowTimer = 0;

/**
 * Takes the app over from any other tab. A newly installed app could not ask for that one to be
 * closed, since its user does not see it. Plain HTTP has no locks: there both tabs run, and
 * `worker/storage.js` keeps them from harm.
 */
function beOnlyTab() {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const hold = () => new Promise(() => resolve(null));
    navigator.locks.request("kingdomino", { steal: true }, hold).catch((error) => {
      if (error.name === "AbortError") giveWay();
      resolve(null); // Where storage is refused, so are locks.
    });
  });
}

function giveWay() {
  if (link?.holdsUnsavedSteps) return; // They can still be taken away as a file.
  isDisplaced = true;
  clearTimeout(slowTimer);
  link?.close();
  cover(
    words.otherTab,
    action(words.useHere, () => location.reload()),
  );
}

/**
 * Shows how the start goes, and a way out once it has stood still for long.
 * @param {string} sentence
 * @param {HTMLProgressElement} bar
 */
function showProgress(sentence, bar) {
  if (isDisplaced) return;
  cover(sentence, bar);
  clearTimeout(slowTimer);
  slowTimer = setTimeout(() => cover(words.slow, bar, retry()), SLOW_MILLISECONDS);
}

async function start() {
  if (!("WebAssembly" in window)) return cover(words.unsupported);
  const keeping = new Keeping();
  showProgress(words.starting, progressBar(words.starting));
  await beOnlyTab();
  const bar = progressBar(words.downloading);
  await install((share) => showProgress(words.downloading, Object.assign(bar, { value: share })));
  if (isDisplaced) return;
  showProgress(words.starting, progressBar(words.starting));
  link = new WorkerLink(keeping);
  const app = new App(link);
  await link.start((screen) => {
    if (slowTimer) hideNotice();
    clearTimeout(slowTimer);
    slowTimer = 0;
    app.show(screen);
  });
}

start().catch((error) => {
  clearTimeout(slowTimer);
  fail(words.failed, error);
});
