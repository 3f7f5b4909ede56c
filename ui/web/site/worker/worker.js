// Runs the app's Python, in `ui/platform/browser`, and gives it what a browser has.

/** @import { PageCalls, WorkerCalls } from "../types.js" */

import { expose } from "comlink";
import { loadPyodide } from "pyodide";
import { painter } from "./canvas.js";
import * as decoding from "./decoding.js";
import { Network } from "./networks.js";
import * as resampling from "./resampling.js";
import { fetchBytes, runtimeUrl } from "./runtime.js";
import { Storage } from "./storage.js";

/** @type {any} A `BrowserApp`. */
let app;
/** @type {() => Promise<void>} */
let loadNumpy;

/** @type {WorkerCalls} */
const calls = {
  async start(page, hasCamera, languages) {
    const storage = new Storage(() => page.askToPersist());
    const [pyodide, code, stored] = await Promise.all([
      loadPyodide({ indexURL: runtimeUrl("") }),
      fetchBytes(new URL("../app.zip", import.meta.url).href),
      storage.load(),
    ]);
    /** @param {ArrayBuffer} zip */
    const unpack = (zip) => {
      pyodide.unpackArchive(zip, "zip"); // Into the working folder, from which Python imports.
      pyodide.pyimport("importlib").invalidate_caches();
    };
    /** @type {Promise<void> | undefined} */
    let numpy;
    loadNumpy = () => {
      numpy ??= fetchBytes(runtimeUrl("numpy.zip")).then(unpack, (error) => {
        numpy = undefined;
        throw error;
      });
      return numpy;
    };
    unpack(code);
    pyodide.registerJsModule("imaging", { ...decoding, ...resampling, Network });
    const device = { ...callsOf(page), hasCamera, languages, loadNumpy, painter, storage };
    app = pyodide.pyimport("ui.platform.browser.app").BrowserApp(device, stored);
    Object.assign(self, { app, loadNumpy, pyodide }); // For the console, tests and benchmarks.
  },
  handle: (event) => app.handle(event),
  receive: (file, purpose) => app.receive(file, purpose),
  file: (id) => app.file(id),
  reportCamera: ({ feed, names, chosen }) => app.report_camera(feed, names, chosen),
  async takeFrame(frame) {
    await loadNumpy();
    app.take_frame(frame);
  },
};

/**
 * The page's calls as plain functions. Python would probe the proxy for attributes.
 * @param {PageCalls} page
 */
function callsOf(page) {
  return {
    show: (/** @type {string} */ screen) => void page.show(screen),
    openCamera: (/** @type {number} */ preferred) => void page.openCamera(preferred),
    closeCamera: () => void page.closeCamera(),
    crash: () => void page.crash(),
  };
}

expose(calls);
