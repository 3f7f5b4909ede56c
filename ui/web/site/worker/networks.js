// Runs the reader's networks, for `vision/backends/browser.py`.

/** @import { InferenceSession } from "onnxruntime-web/wasm" */
/** @import { PyBuffer } from "pyodide/ffi" */

import { fetchBytes, runtimeUrl, untilItSucceeds } from "./runtime.js";

/** Batches come in every size, so what is set aside for one would only pile up. */
const FRUGAL = { enableCpuMemArena: false, enableMemPattern: false };

/** @type {Promise<unknown>} The runtime does one thing at a time. */
let queue = Promise.resolve();
/** @type {typeof import("onnxruntime-web/wasm") | undefined} Once it has started. */
let started;
let attempts = 0;

export class Network {
  /** @type {() => Promise<InferenceSession>} */
  #session;

  /** @param {string} file */
  constructor(file) {
    this.#session = untilItSucceeds(async () => {
      const runtime = started ?? (await freshRuntime());
      const weights = await fetchBytes(runtimeUrl(file));
      const session = await runtime.InferenceSession.create(weights, FRUGAL);
      started = runtime;
      return session;
    });
    inTurn(this.#session).catch(() => {}); // The first batch tries again, and says what failed.
  }

  /** @param {PyBuffer} batch */
  run(batch) {
    return inTurn(async () => {
      const session = await this.#session();
      const { Tensor } = /** @type {NonNullable<typeof started>} */ (started);
      const view = batch.getBuffer("f32");
      const input = new Tensor("float32", /** @type {Float32Array} */ (view.data), view.shape);
      const running = session.run({ [session.inputNames[0]]: input });
      return (await running.finally(() => view.release()))[session.outputNames[0]];
    });
  }
}

/** A new copy of the runtime, since one that has failed to start never tries again. */
async function freshRuntime() {
  const wasmBinary = await fetchBytes(runtimeUrl("ort-wasm-simd-threaded.wasm"));
  /** @type {typeof import("onnxruntime-web/wasm")} */
  const runtime = await import(`${runtimeUrl("ort.wasm.bundle.min.mjs")}?${attempts++}`);
  // One thread, since a static host cannot send the headers that more would need.
  Object.assign(runtime.env.wasm, { numThreads: 1, wasmBinary });
  return runtime;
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
