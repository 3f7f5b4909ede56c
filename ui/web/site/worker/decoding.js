// Reads and writes image files, for `vision/backends/browser.py`.

/** @import { PyBuffer } from "pyodide/ffi" */

import { imageMeta } from "image-meta";
import { blankCanvas, encoded, pixelsOf, rowsOf, withBytes, withPixels } from "./images.js";
import { promptCollection } from "./memory.js";
import { reduceInto } from "./resampling.js";

const STRIP_PIXELS = 500_000;
const BAND_ROWS = 32;
/** Pillow ignores colour profiles too. */
const AS_STORED = /** @type {const} */ ({ colorSpaceConversion: "none" });

/**
 * An image's stored width and height, and its EXIF orientation, from its header alone.
 * @param {PyBuffer} file
 */
export function measure(file) {
  const { width, height, orientation = 1 } = withBytes(file, imageMeta);
  return [width, height, orientation];
}

/**
 * Decodes any image, upright and at its full size.
 * @param {PyBuffer} file
 */
export function decode(file) {
  const blob = withBytes(file, (bytes) => new Blob([bytes]));
  return createImageBitmap(blob, AS_STORED);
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
      const part = rowsOf(target, y, rows);
      reduceInto(pixelsOf(strip.getImageData(0, 0, width, part.height * rest)), part);
    }
    strip.canvas.width = 0;
  });
  if (bitmap.width * bitmap.height > 4 * STRIP_PIXELS) promptCollection();
}

/**
 * @param {PyBuffer} array
 * @param {number} longest
 * @param {number} quality From 0 to 1.
 */
export function encodeJpeg(array, longest, quality) {
  const canvas = withPixels(array, (source) => {
    const context = blankCanvas(source.width, source.height);
    const band = context.createImageData(source.width, BAND_ROWS);
    band.data.fill(255);
    for (let y = 0; y < source.height; y += BAND_ROWS) {
      const rows = rowsOf(source, y, BAND_ROWS);
      reduceInto(rows, rowsOf(pixelsOf(band), 0, rows.height));
      context.putImageData(band, 0, y);
    }
    return context.canvas;
  });
  const scale = longest / Math.max(canvas.width, canvas.height);
  return encoded(scale < 1 ? scaled(canvas, scale) : canvas, { type: "image/jpeg", quality });
}

/**
 * A smaller copy of a canvas, which is freed.
 * @param {OffscreenCanvas} canvas
 * @param {number} scale
 */
function scaled(canvas, scale) {
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.ceil(side * scale));
  const context = blankCanvas(width, height);
  context.drawImage(canvas, 0, 0, width, height);
  canvas.width = 0;
  return context.canvas;
}
