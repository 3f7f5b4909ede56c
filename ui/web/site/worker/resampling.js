// Resizes and warps images as OpenCV does, for `vision/backends/browser.py`.

/** @import { PyBuffer } from "pyodide/ffi" */
/** @import { Pixels } from "./images.js" */

import { withPixels } from "./images.js";

/** The precision of a position between two pixels. */
const BITS = 11;
const WHOLE = 1 << BITS;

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
  const factor = from.height / to.height === from.width / to.width && from.width / to.width;
  if (factor === 1) copy(from, to);
  else if (factor === 2) halve(from, to);
  else averageAreas(from, to);
}

/**
 * @param {Pixels} from
 * @param {Pixels} to
 */
function copy({ data, row, pixel }, { data: out, width, height, row: outRow, pixel: outPixel }) {
  for (let y = 0; y < height; y++) {
    const end = y * row + width * pixel;
    for (let source = y * row, at = y * outRow; source < end; source += pixel, at += outPixel) {
      out[at] = data[source];
      out[at + 1] = data[source + 1];
      out[at + 2] = data[source + 2];
    }
  }
}

/**
 * @param {Pixels} from
 * @param {Pixels} to
 */
function halve({ data, row, pixel }, { data: out, width, height, row: outRow, pixel: outPixel }) {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        const upper = 2 * (y * row + x * pixel) + channel;
        const lower = upper + row;
        const sum = data[upper] + data[upper + pixel] + data[lower] + data[lower + pixel];
        out[y * outRow + x * outPixel + channel] = (sum + 2) >> 2;
      }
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
function warpInto(from, [a, b, c, d, e, f, g, h, i], outside, to) {
  const { data, width, height, row, pixel } = from;
  const out = to.data;
  for (let y = 0; y < to.height; y++) {
    for (let x = 0, at = y * to.row; x < to.width; x++, at += to.pixel) {
      const scale = 1 / (g * x + h * y + i);
      const across = (a * x + b * y + c) * scale;
      const down = (d * x + e * y + f) * scale;
      if (across >= 0 && across < width - 1 && down >= 0 && down < height - 1) {
        // In whole numbers, which is quicker.
        const right = ((across - (across | 0)) * WHOLE + 0.5) | 0;
        const below = ((down - (down | 0)) * WHOLE + 0.5) | 0;
        let source = (down | 0) * row + (across | 0) * pixel;
        for (let channel = 0; channel < 3; channel++, source++) {
          const upper = data[source] * (WHOLE - right) + data[source + pixel] * right;
          const lower = data[source + row] * (WHOLE - right) + data[source + row + pixel] * right;
          const sum = upper * (WHOLE - below) + lower * below;
          out[at + channel] = (sum + (WHOLE * WHOLE) / 2) >> (2 * BITS);
        }
      } else if (across > -1 && across < width && down > -1 && down < height) {
        for (let channel = 0; channel < 3; channel++) {
          out[at + channel] = atEdge(from, across, down, channel, outside);
        }
      } else {
        out[at] = out[at + 1] = out[at + 2] = outside;
      }
    }
  }
}

/**
 * One channel at a point that has some of its four pixels outside the image.
 * @param {Pixels} image
 * @param {number} across
 * @param {number} down
 * @param {number} channel
 * @param {number} outside
 */
function atEdge({ data, width, height, row, pixel }, across, down, channel, outside) {
  let sum = 0;
  for (let y = Math.floor(down); y < down + 1; y++) {
    for (let x = Math.floor(across); x < across + 1; x++) {
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      const share = (1 - Math.abs(x - across)) * (1 - Math.abs(y - down));
      sum += share * (isInside ? data[y * row + x * pixel + channel] : outside);
    }
  }
  return Math.round(sum);
}
