// A canvas that holds a part of the board at one density, and redraws only what has changed.

import { contains, grown, intersection, overlaps, union } from './areas.js';
import { paint } from './paint.js';

const BACKGROUND = '#17141f';
/** More changes than this are redrawn as one. */
const MOST_PATCHES = 120;
/** How far outside its bounds a shape may touch a pixel, in points. */
const BLEED = 2;

export class Layer {
  canvas = document.createElement('canvas');
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', { alpha: false }));
  /** @type {Area} */
  #area = [0, 0, 0, 0];
  #density = 0;
  /** @type {Shape[]} */
  #shapes = [];
  /** @type {{from: Shape[], to: Shape[], areas: Area[]} | undefined} The changes that were last worked out. */
  #changes;

  /** Makes the next `draw` start afresh. */
  forget() {
    this.#density = 0;
  }

  /** @type {(shapes: Shape[], area: Area, density: number) => boolean} Whether `draw` has little to do. */
  isNearly(shapes, area, density) {
    const size = (/** @type {Area} */ [, , width, height]) => width * height;
    const stale = this.#changesTo(shapes).reduce((sum, part) => sum + size(intersection(part, this.#area)), 0);
    return this.#holds(area, density) && stale < size(this.#area);
  }

  /**
   * @param {Shape[]} shapes
   * @param {Area} area what the canvas must hold
   * @param {Area} ample what it is made to hold if it does not
   * @param {number} density pixels to a point
   * @returns {void}
   */
  draw(shapes, area, ample, density) {
    const isPlaced = this.#holds(area, density);
    if (!isPlaced) this.#place(ample, density);
    let stale = isPlaced ? this.#changesTo(shapes).filter((part) => overlaps(part, this.#area)) : [this.#area];
    this.#shapes = shapes;
    if (stale.length === 0) return;
    if (stale.length > MOST_PATCHES) stale = [union(stale)];

    const pen = this.#pen;
    const parts = stale.map((part) => this.#onPixels(part));
    pen.save();
    pen.setTransform(density, 0, 0, density, -this.#area[0] * density, -this.#area[1] * density);
    pen.beginPath();
    for (const part of parts) pen.rect(...part);
    pen.clip();
    pen.fillStyle = BACKGROUND;
    pen.fillRect(...this.#area);
    const reaches = parts.map((part) => grown(part, BLEED));
    const reach = union(reaches);
    for (const shape of shapes) {
      if (overlaps(reach, shape.bounds) && reaches.some((part) => overlaps(part, shape.bounds))) paint(pen, shape, density);
    }
    pen.restore();
  }

  /** @type {(to: Shape[]) => Area[]} */
  #changesTo(to) {
    const from = this.#shapes;
    if (this.#changes?.from !== from || this.#changes.to !== to) this.#changes = { from, to, areas: changes(from, to) };
    return this.#changes.areas;
  }

  /** @type {(area: Area, density: number) => boolean} */
  #holds(area, density) {
    return Math.abs(density - this.#density) < 1e-6 && contains(this.#area, area);
  }

  /** @type {(area: Area, density: number) => void} */
  #place(area, density) {
    this.#density = density;
    const [x, y, width, height] = (this.#area = this.#onPixels(area));
    this.canvas.width = Math.round(width * density);
    this.canvas.height = Math.round(height * density);
    this.canvas.style.transform = `translate(${x}px, ${y}px) scale(${1 / density})`;
  }

  /** @type {(area: Area) => Area} Widens an area to whole pixels, so that its edges leave no seam. */
  #onPixels([x, y, width, height]) {
    const [left, top] = [x, y].map((at) => Math.floor(at * this.#density) / this.#density);
    const [right, bottom] = [x + width, y + height].map((at) => Math.ceil(at * this.#density) / this.#density);
    return [left, top, right - left, bottom - top];
  }
}

/** @type {(old: Shape[], shapes: Shape[]) => Area[]} The areas of the shapes that came, went or changed places. */
function changes(old, shapes) {
  if (old === shapes) return [];
  // Most of a board stays as it is, under what changes.
  let start = 0;
  while (start < old.length && old[start] === shapes[start]) start++;
  const [kept, known] = [new Set(shapes.slice(start)), new Set(old.slice(start))];
  const changed = [];
  for (let before = start, now = start; before < old.length || now < shapes.length; ) {
    if (old[before] === shapes[now]) {
      before++;
      now++;
    } else if (now < shapes.length && (before === old.length || (kept.has(old[before]) && !known.has(shapes[now])))) changed.push(shapes[now++]);
    else changed.push(old[before++]);
  }
  return changed.map((shape) => grown(shape.bounds, BLEED));
}
