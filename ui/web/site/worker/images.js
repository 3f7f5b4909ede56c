// Lends JavaScript Python's bytes and numpy's pixels, without copying them.

/** @import { PyBuffer } from "pyodide/ffi" */

/**
 * @typedef {object} Pixels Red, green and blue come first in each pixel.
 * @property {Uint8Array} data
 * @property {number} width
 * @property {number} height
 * @property {number} row The bytes from one row to the next.
 * @property {number} pixel The bytes from one pixel to the next.
 */

/**
 * The bytes are valid during the call only.
 * @template Value
 * @param {PyBuffer} bytes
 * @param {(bytes: Uint8Array<ArrayBuffer>) => Value} use
 */
export function withBytes(bytes, use) {
  const view = bytes.getBuffer("u8");
  try {
    return use(/** @type {Uint8Array<ArrayBuffer>} */ (view.data));
  } finally {
    view.release();
  }
}

/**
 * The pixels are valid during the call only.
 * @template Value
 * @param {PyBuffer} array Height × width × 3.
 * @param {(pixels: Pixels) => Value} use
 */
export function withPixels(array, use) {
  const view = array.getBuffer("u8");
  try {
    const [[height, width], [row, pixel]] = [view.shape, view.strides];
    const data = /** @type {Uint8Array} */ (view.data).subarray(view.offset);
    return use({ data, width, height, row, pixel });
  } finally {
    view.release();
  }
}

/**
 * @param {ImageData} image
 * @returns {Pixels}
 */
export function pixelsOf({ data, width, height }) {
  // One kind of array throughout keeps the loops quick.
  return { data: new Uint8Array(data.buffer), width, height, row: 4 * width, pixel: 4 };
}

/**
 * So many of an image's rows, or as many as it has from there on.
 * @param {Pixels} image
 * @param {number} first
 * @param {number} count
 * @returns {Pixels}
 */
export function rowsOf(image, first, count) {
  const height = Math.min(count, image.height - first);
  return { ...image, data: image.data.subarray(first * image.row), height };
}

/**
 * A canvas that stays in ordinary memory, since its pixels are read back.
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas");
  return context;
}

/**
 * Encodes a canvas, and frees it without waiting for the garbage collector.
 * @param {OffscreenCanvas} canvas
 * @param {ImageEncodeOptions} options
 */
export async function encoded(canvas, options) {
  const file = await canvas.convertToBlob(options);
  canvas.width = canvas.height = 0;
  return file.arrayBuffer();
}
