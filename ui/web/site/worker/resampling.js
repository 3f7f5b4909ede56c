// Resizes and warps images as OpenCV does, for `vision/backends/browser.py`.

/** @import { PyBuffer } from "pyodide/ffi" */
/** @import { Pixels } from "./images.js" */

import { withPixels } from "./images.js";

/**
 * @param {PyBuffer} source
 * @param {PyBuffer} target
 */
export function resize(source, target) {
  withPixels(source, (from) => withPixels(target, (to) => reduceInto(from, to)));
}

/**
 * @param {PyBuffer} source
 * @param {PyBuffer} homography From the target's pixels to the source's.
 * @param {number} outside
 * @param {PyBuffer} target
 */
export function warp(source, homography, outside, target) {
  const view = homography.getBuffer("f64");
  const matrix = Array.from(view.data);
  view.release();
  withPixels(source, (from) => withPixels(target, (to) => warpInto(from, matrix, outside, to)));
}

/**
 * Gives each pixel of the target the average of the area that it covers in the source.
 * @param {Pixels} from
 * @param {Pixels} to
 */
export function reduceInto(from, to) {
  const factor = from.width / to.width;
  const isWhole = Number.isInteger(factor) && from.height === to.height * factor;
  if (isWhole) averageBlocks(from, factor, to);
  else averageAreas(from, to);
}

/**
 * @param {Pixels} from
 * @param {number} factor
 * @param {Pixels} to
 */
function averageBlocks({ data, row, pixel }, factor, to) {
  const share = 1 / factor ** 2;
  const out = to.data;
  for (let y = 0; y < to.height; y++) {
    for (let x = 0, at = y * to.row; x < to.width; x++, at += to.pixel) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let down = 0; down < factor; down++) {
        let source = (y * factor + down) * row + x * factor * pixel;
        for (let across = 0; across < factor; across++, source += pixel) {
          red += data[source];
          green += data[source + 1];
          blue += data[source + 2];
        }
      }
      out[at] = (red * share + 0.5) | 0;
      out[at + 1] = (green * share + 0.5) | 0;
      out[at + 2] = (blue * share + 0.5) | 0;
    }
  }
}

/**
 * @param {Pixels} from
 * @param {Pixels} to
 */
function averageAreas({ data, width, height, row, pixel }, to) {
  const [stepX, stepY] = [width / to.width, height / to.height];
  const out = to.data;
  for (let y = 0; y < to.height; y++) {
    const top = y * stepY;
    const bottom = Math.min(height, top + stepY);
    for (let x = 0, at = y * to.row; x < to.width; x++, at += to.pixel) {
      const left = x * stepX;
      const right = Math.min(width, left + stepX);
      let red = 0.5;
      let green = 0.5;
      let blue = 0.5;
      for (let down = top | 0; down < bottom; down++) {
        const rowShare = (Math.min(down + 1, bottom) - Math.max(down, top)) / (stepX * stepY);
        for (let across = left | 0; across < right; across++) {
          const share = rowShare * (Math.min(across + 1, right) - Math.max(across, left));
          const source = down * row + across * pixel;
          red += share * data[source];
          green += share * data[source + 1];
          blue += share * data[source + 2];
        }
      }
      out[at] = red | 0;
      out[at + 1] = green | 0;
      out[at + 2] = blue | 0;
    }
  }
}

/**
 * @param {Pixels} from
 * @param {number[]} matrix
 * @param {number} outside
 * @param {Pixels} to
 */
function warpInto({ data, width, height, row, pixel }, [a, b, c, d, e, f, g, h, i], outside, to) {
  const out = to.data;
  for (let y = 0; y < to.height; y++) {
    for (let x = 0, at = y * to.row; x < to.width; x++, at += to.pixel) {
      const scale = 1 / (g * x + h * y + i);
      const sourceX = (a * x + b * y + c) * scale;
      const sourceY = (d * x + e * y + f) * scale;
      if (!(sourceX > -1 && sourceX < width && sourceY > -1 && sourceY < height)) {
        out[at] = out[at + 1] = out[at + 2] = outside;
        continue;
      }
      const left = ((sourceX + 1) | 0) - 1;
      const top = ((sourceY + 1) | 0) - 1;
      const right = sourceX - left;
      const down = sourceY - top;
      const hasLeft = left >= 0;
      const hasTop = top >= 0;
      const hasRight = left + 1 < width;
      const hasBottom = top + 1 < height;
      for (let channel = 0; channel < 3; channel++) {
        const corner = top * row + left * pixel + channel;
        const topLeft = hasTop && hasLeft ? data[corner] : outside;
        const topRight = hasTop && hasRight ? data[corner + pixel] : outside;
        const bottomLeft = hasBottom && hasLeft ? data[corner + row] : outside;
        const bottomRight = hasBottom && hasRight ? data[corner + row + pixel] : outside;
        const upper = topLeft + (topRight - topLeft) * right;
        const lower = bottomLeft + (bottomRight - bottomLeft) * right;
        out[at + channel] = (upper + (lower - upper) * down + 0.5) | 0;
      }
    }
  }
}
