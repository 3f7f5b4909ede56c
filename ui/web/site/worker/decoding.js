// Reads and writes image files, for `vision/backends/browser.py`.

/** @import { PyBuffer } from "pyodide/ffi" */

import { blankCanvas, encoded, pixelsOf, withPixels } from "./images.js";
import { reduceInto } from "./resampling.js";

const STRIP_PIXELS = 500_000;

/** @param {PyBuffer} bytes */
export function blobOf(bytes) {
  const view = bytes.getBuffer("u8");
  const blob = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (view.data)]);
  view.release();
  return blob;
}

/**
 * Upright, and with the colours as they are stored, as Pillow gives them.
 * @param {Blob} file
 */
export function decode(file) {
  return createImageBitmap(file, { colorSpaceConversion: "none" });
}

/**
 * Fills an array from a bitmap, with the average of so many pixels each way. It goes in strips,
 * so that a large photo is never in memory twice.
 * @param {ImageBitmap} bitmap
 * @param {number} left
 * @param {number} top
 * @param {number} reduction
 * @param {PyBuffer} array
 */
export function copyPixels(bitmap, left, top, reduction, array) {
  withPixels(array, (target) => {
    // Every browser halves by averaging, but each reduces further in its own way.
    const rest = reduction % 2 ? reduction : reduction / 2;
    const rows = Math.min(target.height, Math.ceil(STRIP_PIXELS / target.width / rest ** 2));
    const [width, height] = [target.width * rest, rows * rest];
    const strip = blankCanvas(width, height);
    strip.fillStyle = "white";
    for (let y = 0; y < target.height; y += rows) {
      const size = [target.width * reduction, rows * reduction];
      strip.fillRect(0, 0, width, height);
      strip.drawImage(bitmap, left, top + y * reduction, size[0], size[1], 0, 0, width, height);
      const part = { ...target, data: target.data.subarray(y * target.row) };
      part.height = Math.min(rows, target.height - y);
      reduceInto(pixelsOf(strip.getImageData(0, 0, width, part.height * rest)), part);
    }
    strip.canvas.width = 0;
  });
}

/**
 * @param {PyBuffer} array
 * @param {number} quality From 0 to 1.
 */
export function encodeJpeg(array, quality) {
  const canvas = withPixels(array, (source) => {
    const context = blankCanvas(source.width, source.height);
    const image = context.createImageData(source.width, source.height);
    image.data.fill(255);
    reduceInto(source, pixelsOf(image));
    context.putImageData(image, 0, 0);
    return context.canvas;
  });
  return encoded(canvas, { type: "image/jpeg", quality });
}
