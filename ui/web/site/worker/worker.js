// Runs the app's Python, in `ui/platform/browser`, and gives it what a browser has.

/** @import { PageCalls, WorkerCalls } from "../types.js" */

import { expose } from "comlink";
import { rasteriser } from "./canvas.js";
import * as decoding from "./decoding.js";
import { promptCollection } from "./memory.js";
import { Network } from "./networks.js";
import * as resampling from "./resampling.js";
import { fetchBytes, runtimeUrl, untilItSucceeds } from "./runtime.js";
import { Storage } from "./storage.js";
import { WatchedFile } from "./watched_file.js";

const DATA_FILE = "/data/kingdomino.sqlite";

/** @type {any} A `BrowserApp`. */
let app;
/** @type {import("pyodide").PyodideAPI} */
let pyodide;
const loadNumpy = untilItSucceeds(() => fetchBytes(runtimeUrl("numpy.zip")).then(unpack));

/** @type {WorkerCalls} */
const calls = {
  async start(page, facts) {
    const storage = new Storage();
    const [code, { blocks, problem }] = await Promise.all([
      fetchBytes(new URL("../app.zip", import.meta.url).href),
      storage.load(),
      startPython(),
    ]);
    unpack(code);
    pyodide.registerJsModule("imaging", { ...decoding, ...resampling, Network });
    const file = new WatchedFile(pyodide.FS, DATA_FILE, blocks);
    /** @type {(copies: [string, Uint8Array][], dropsEarlier: boolean) => Promise<unknown>} */
    const save = async (copies, dropsEarlier) => {
      const failure = await storage.save(file.takeChanges(), copies, dropsEarlier);
      page.noteSave(!failure);
      return failure;
    };
    const device = { ...callsOf(page), ...facts, loadNumpy, promptCollection, rasteriser, save };
    app = pyodide.pyimport("ui.platform.browser.app").BrowserApp(device, DATA_FILE, problem);
    Object.assign(self, { app, loadNumpy, pyodide }); // For the console, tests and benchmarks.
  },
  ping: () => void pyodide.runPython("None"),
  handle: (event) => app.handle(event),
  receive: (file, purpose) => app.receive(file, purpose),
  file: (id) => app.file(id),
  reportCamera: ({ feed, names, chosen }) => app.report_camera(feed, names, chosen),
  reportKeeping: ({ isPromised, installing }) => app.report_keeping(isPromised, installing),
  async takeFrame(frame) {
    await loadNumpy().catch(() => {}); // Whatever reads the frame says what has failed.
    app.take_frame(frame);
  },
};

async function startPython() {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(runtimeUrl("pyodide.mjs"));
  pyodide = await loadPyodide({ indexURL: runtimeUrl("") });
}

/** @param {ArrayBuffer} zip */
function unpack(zip) {
  pyodide.unpackArchive(zip, "zip"); // Into the working folder, from which Python imports.
  pyodide.pyimport("importlib").invalidate_caches();
}

/**
 * The page's calls as plain functions. Python would probe the proxy for attributes.
 * @param {PageCalls} page
 */
function callsOf(page) {
  return {
    show: (/** @type {string} */ screen) => void page.show(screen),
    openCamera: (/** @type {number} */ preferred) => void page.openCamera(preferred),
    closeCamera: () => void page.closeCamera(),
    install: () => void page.install(),
    crash: () => void page.crash(),
  };
}

expose(calls);
