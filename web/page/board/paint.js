// Draws one of the lender's shapes, which `src/frame/shapes.rs` describes.

import { splitColour } from '../art.js';
import { raster } from './rasters.js';

/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {(pen: Pen, shape: Shape, density: number) => void} `density` is the canvas's pixels to a point. */
export function paint(pen, shape, density) {
  pen.save();
  if (shape.clip) {
    pen.beginPath();
    pen.rect(...shape.clip);
    pen.clip();
  }
  if (shape.type === 'rect') rect(pen, shape, density);
  else if (shape.type === 'ellipse') ellipse(pen, shape);
  else if (shape.type === 'path') path(pen, shape);
  else if (shape.type === 'text') text(pen, shape);
  else if (shape.type === 'art') art(pen, shape, density);
  else gradient(pen, shape, density);
  pen.restore();
}

/** @type {(pen: Pen, paint: Paint, trace: (outset: number) => void) => void} */
function fillAndStroke(pen, { fill, stroke }, trace) {
  if (fill) {
    pen.beginPath();
    trace(0);
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.beginPath();
    trace(stroke.outset ?? 0);
    pen.lineWidth = stroke.width;
    pen.strokeStyle = stroke.colour;
    pen.stroke();
  }
}

/** @type {(pen: Pen, shape: RectShape, density: number) => void} */
function rect(pen, shape, density) {
  const [x, y, width, height] = shape.area;
  const blur = Math.min(shape.blur ?? 0, width, height);
  pen.translate(x + width / 2, y + height / 2);
  pen.rotate(shape.angle ?? 0);
  const trace = (/** @type {number} */ outset) => {
    const [across, down] = [width, height].map((side) => Math.max(0, side + 2 * outset));
    const radii = shape.radii.map((radius) => (radius + blur > 0 ? Math.max(0, radius + blur / 2 + outset) : 0));
    pen.roundRect(-across / 2, -down / 2, across, down, radii);
  };
  if (blur <= 0 || !shape.fill) return fillAndStroke(pen, shape, trace);

  // A canvas's own blur is slow, so the edge fades in a few steps. Each adds an equal share of the opacity.
  const [fill, opacity] = splitColour(shape.fill);
  const steps = Math.max(2, Math.min(8, Math.round((blur * density) / 3)));
  for (let step = 0; step < steps; step++) {
    pen.globalAlpha = opacity / (steps - opacity * step);
    fillAndStroke(pen, { fill }, () => trace(blur * (0.5 - (step + 0.5) / steps)));
  }
}

/** @type {(pen: Pen, shape: EllipseShape) => void} */
function ellipse(pen, shape) {
  fillAndStroke(pen, shape, (outset) => {
    const [across, down] = shape.radii.map((radius) => Math.max(0, radius + outset));
    pen.ellipse(...shape.centre, across, down, shape.angle ?? 0, 0, 2 * Math.PI);
  });
}

/** @type {(pen: Pen, shape: PathShape) => void} */
function path(pen, shape) {
  pen.lineJoin = 'round';
  fillAndStroke(pen, shape, () => {
    for (const point of shape.points) pen.lineTo(...point);
    if (shape.closed) pen.closePath();
  });
}

/** @type {(pen: Pen, shape: TextShape) => void} */
function text(pen, { at, angle, font, size, runs }) {
  pen.translate(...at);
  pen.rotate(angle ?? 0);
  pen.font = `${size}px waxseal-${font}, waxseal-plain, sans-serif`;
  for (const run of runs) {
    pen.fillStyle = run.colour;
    pen.fillText(run.text, ...run.at, run.width + 1);
  }
}

/** @type {(pen: Pen, shape: ArtShape, density: number) => void} */
function art(pen, { art: name, transform, tint, cut }, density) {
  const [colour, opacity] = splitColour(tint);
  const [a, b, c, d] = transform;
  const picture = raster(name, colour, Math.hypot(a, b) * density, Math.hypot(c, d) * density);
  if (!picture) return;
  if (cut) {
    pen.beginPath();
    for (const corners of cut) {
      pen.moveTo(...corners[0]);
      for (const corner of corners) pen.lineTo(...corner);
    }
    pen.clip();
  }
  pen.globalAlpha = opacity;
  pen.transform(...transform);
  pen.drawImage(picture, 0, 0, 1, 1);
}

/** @type {(pen: Pen, shape: GradientShape, density: number) => void} */
function gradient(pen, { area: [x, y, width, height], across, from, to }, density) {
  // Neighbours meet on whole pixels, or a seam would show between them.
  const [left, top, right, bottom] = [x, y, x + width, y + height].map((at) => Math.round(at * density) / density);
  const wash = (/** @type {(colour: number[]) => string} */ css) => {
    const blend = pen.createLinearGradient(left, top, across ? right : left, across ? top : bottom);
    blend.addColorStop(0, css(from));
    blend.addColorStop(1, css(to));
    pen.fillStyle = blend;
    pen.fillRect(left, top, right - left, bottom - top);
  };
  // A premultiplied colour darkens by its opacity, and then adds its light.
  wash((colour) => `rgb(0 0 0 / ${colour[3] / 255})`);
  pen.globalCompositeOperation = 'lighter';
  wash(([red, green, blue]) => `rgb(${red} ${green} ${blue})`);
}
