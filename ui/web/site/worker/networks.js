// Runs the reader's networks, for `vision/backends/browser.py`.

/** @import { PyBuffer } from "pyodide/ffi" */

import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { runtimeUrl } from "./runtime.js";

env.wasm.numThreads = 1; // A static host cannot send the headers that threads need.
env.wasm.wasmPaths = { wasm: runtimeUrl("ort-wasm-simd-threaded.wasm") };

/** Batches come in every size, so what is set aside for one would only pile up. */
const FRUGAL = { enableCpuMemArena: false, enableMemPattern: false };

/** @type {Promise<unknown>} The runtime does one thing at a time. */
let queue = Promise.resolve();

export class Network {
  #session;

  /** @param {string} file */
  constructor(file) {
    this.#session = inTurn(() => InferenceSession.create(runtimeUrl(file), FRUGAL));
  }

  /** @param {PyBuffer} batch */
  run(batch) {
    return inTurn(async () => {
      const session = await this.#session;
      const view = batch.getBuffer("f32");
      const input = new Tensor("float32", /** @type {Float32Array} */ (view.data), view.shape);
      const running = session.run({ [session.inputNames[0]]: input });
      return (await running.finally(() => view.release()))[session.outputNames[0]];
    });
  }
}

/**
 * @template Value
 * @param {() => Promise<Value>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}
