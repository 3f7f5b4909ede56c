// Paints the shapes of `ui/shared/picture/shapes.py`, for `ui/platform/browser/rasteriser.py`.

import { blankCanvas, encoded } from "./images.js";
import { fetchBytes } from "./runtime.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{ width: number, height: number, colour: string, shapes: Shape[] }} Drawing
 * @typedef {{ kind: "Segment", start: Point, end: Point, colour: string, width: number }
 *   | { kind: "Polygon", corners: Point[], colour: string }
 *   | { kind: "Plate", box: number[], radius: number, colour: string, rim: string | null,
 *       rim_width: number }
 *   | { kind: "Words", text: string, start: Point, size: number, colour: string }
 *   | { kind: "Pixels", source: string, left: number, top: number, width: number, height: number }
 *   | { kind: "Inset", drawing: Drawing, left: number, top: number, scale: number }} Shape
 */

export const rasteriser = {
  /**
   * @param {string} text
   * @param {number} size
   */
  textWidth(text, size) {
    const context = blankCanvas(1, 1);
    context.font = fontOf(size);
    return context.measureText(text).width;
  },

  /**
   * @param {string} json A drawing.
   * @param {number} scale
   */
  async png(json, scale) {
    /** @type {Drawing} */
    const drawing = JSON.parse(json);
    const context = blankCanvas(
      Math.floor(drawing.width * scale),
      Math.floor(drawing.height * scale),
    );
    context.scale(scale, scale);
    context.lineCap = "round";
    context.imageSmoothingQuality = "high";
    await paintDrawing(context, drawing);
    return encoded(context.canvas, { type: "image/png" });
  },
};

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {Drawing} drawing
 */
async function paintDrawing(context, { width, height, colour, shapes }) {
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
  for (const shape of shapes) await paint(context, shape);
}

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {Shape} shape
 */
async function paint(context, shape) {
  context.beginPath();
  if ("colour" in shape) context.fillStyle = context.strokeStyle = shape.colour;
  switch (shape.kind) {
    case "Segment":
      context.lineWidth = shape.width;
      context.moveTo(...shape.start);
      context.lineTo(...shape.end);
      return context.stroke();
    case "Polygon":
      for (const corner of shape.corners) context.lineTo(...corner);
      return context.fill();
    case "Plate": {
      const [left, top, right, bottom] = shape.box;
      context.roundRect(left, top, right - left, bottom - top, shape.radius);
      context.fill();
      context.lineWidth = shape.rim_width;
      context.strokeStyle = shape.rim ?? "transparent";
      return context.stroke();
    }
    case "Words":
      context.font = fontOf(shape.size);
      return context.fillText(shape.text, ...shape.start);
    case "Pixels": {
      const file = await fetchBytes(new URL(`../art/${shape.source}`, import.meta.url).href);
      const art = await createImageBitmap(new Blob([file]));
      context.drawImage(art, shape.left, shape.top, shape.width, shape.height);
      return art.close();
    }
    case "Inset":
      context.save();
      context.transform(shape.scale, 0, 0, shape.scale, shape.left, shape.top);
      await paintDrawing(context, shape.drawing);
      return context.restore();
  }
}

/** @param {number} size */
function fontOf(size) {
  return `bold ${size}px Roboto, system-ui, sans-serif`;
}
