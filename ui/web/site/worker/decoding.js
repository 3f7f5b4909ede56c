// Reads and writes image files, for `vision/backends/browser.py`.

/** @import { PyBuffer } from "pyodide/ffi" */

import { imageMeta } from "image-meta";
import { blankCanvas, encoded, pixelsOf, withBytes, withPixels } from "./images.js";
import { reduceInto } from "./resampling.js";

const STRIP_PIXELS = 500_000;
/** Of the EXIF orientations. */
const FIRST_SIDEWAYS = 5;

/** One for all photos: a canvas that is left to the garbage collector holds on to its bitmap. */
const strip = blankCanvas(1, 1);

/**
 * An image's upright width and height, from its header alone.
 * @param {PyBuffer} file
 */
export function measure(file) {
  const { width, height, orientation = 1 } = withBytes(file, imageMeta);
  return orientation < FIRST_SIDEWAYS ? [width, height] : [height, width];
}

/**
 * Decodes any image, upright and at its full size.
 * @param {PyBuffer} file
 */
export function decode(file) {
  return createImageBitmap(withBytes(file, (bytes) => new Blob([bytes])));
}

/**
 * Decodes a JPEG straight to a smaller size, in a fraction of the time and memory. Its colours
 * stay as they are stored, as with Pillow.
 * @param {PyBuffer} file
 * @param {number} desiredWidth
 * @param {number} desiredHeight
 * @returns {Promise<ImageBitmap | undefined>} Nothing, if the browser cannot give that size.
 */
export async function decodeJpeg(file, desiredWidth, desiredHeight) {
  if (!("ImageDecoder" in self)) return;
  const options = { type: "image/jpeg", desiredWidth, desiredHeight };
  const decoder = withBytes(
    file,
    (data) => new ImageDecoder({ ...options, data, colorSpaceConversion: "none" }),
  );
  try {
    const { image } = await decoder.decode();
    const fits = image.displayWidth === desiredWidth && image.displayHeight === desiredHeight;
    const bitmap = fits ? await createImageBitmap(image) : undefined;
    image.close();
    return bitmap;
  } finally {
    decoder.close();
  }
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
    Object.assign(strip.canvas, { width, height });
    strip.fillStyle = "white";
    for (let y = 0; y < target.height; y += rows) {
      const size = [target.width * reduction, rows * reduction];
      strip.fillRect(0, 0, width, height);
      strip.drawImage(bitmap, left, top + y * reduction, size[0], size[1], 0, 0, width, height);
      const part = { ...target, data: target.data.subarray(y * target.row) };
      part.height = Math.min(rows, target.height - y);
      reduceInto(pixelsOf(strip.getImageData(0, 0, width, part.height * rest)), part);
    }
  });
}

/**
 * @param {PyBuffer} array
 * @param {number} longest
 * @param {number} quality From 0 to 1.
 */
export function encodeJpeg(array, longest, quality) {
  const canvas = withPixels(array, (source) => {
    const context = blankCanvas(source.width, source.height);
    const image = context.createImageData(source.width, source.height);
    image.data.fill(255);
    reduceInto(source, pixelsOf(image));
    context.putImageData(image, 0, 0);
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
