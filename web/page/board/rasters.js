// Pictures of art for the canvas. SVG is slow to draw, so each is drawn once for a size and a tint.

import { artAddress } from '../art.js';

/** The most pixels in one picture, and in all that are kept. */
const LARGEST = 6e6;
const BUDGET = 2e7;
/** A picture is drawn again when it is wanted this many times smaller, since shrinking it further looks grainy. */
const MOST_SHRINKING = 2.2;

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();
/** @type {Set<string>} */
const loading = new Set();
/** @type {Map<string, HTMLCanvasElement[]>} By art and tint, with the one that was used last at the end. */
const rasters = new Map();
let pixels = 0;

/** Fires `load` when art that was missing can be drawn. */
export const artLoads = new EventTarget();

/** @type {(shapes: Shape[]) => boolean} Whether all their art has loaded. It starts to load what has not. */
export function loadArt(shapes) {
  for (const shape of shapes) {
    if (shape.type !== 'art' || images.has(shape.art)) continue;
    const image = new Image();
    images.set(shape.art, image);
    loading.add(shape.art);
    image.onload = image.onerror = () => {
      loading.delete(shape.art);
      if (loading.size === 0) artLoads.dispatchEvent(new Event('load'));
    };
    image.src = artAddress(shape.art);
  }
  return loading.size === 0;
}

/**
 * A picture of the art that is at least that large, within the limit.
 * @type {(art: string, tint: string, width: number, height: number) => HTMLCanvasElement | undefined}
 */
export function raster(art, tint, width, height) {
  const image = images.get(art);
  if (!image?.naturalWidth) return undefined;
  const limit = Math.min(1, Math.sqrt(LARGEST / (width * height)));
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * limit)));
  const key = `${art} ${tint}`;
  const sizes = rasters.get(key) ?? [];
  rasters.delete(key);
  rasters.set(key, sizes);
  const serves = (/** @type {number} */ have, /** @type {number} */ want) => have >= want * 0.95 && have <= want * MOST_SHRINKING;
  const known = sizes.find((canvas) => serves(canvas.width, across) && serves(canvas.height, down));
  if (known) return known;

  const canvas = draw(image, tint, across, down);
  pixels += across * down;
  for (const [oldest, canvases] of rasters) {
    if (pixels <= BUDGET) break;
    for (const old of canvases.splice(0)) pixels -= old.width * old.height;
    if (oldest !== key) rasters.delete(oldest);
  }
  sizes.push(canvas);
  return canvas;
}

/** @type {(image: HTMLImageElement, tint: string, width: number, height: number) => HTMLCanvasElement} */
function draw(image, tint, width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.drawImage(image, 0, 0, width, height);
  if (tint !== '#ffffff') {
    pen.globalCompositeOperation = 'multiply';
    pen.fillStyle = tint;
    pen.fillRect(0, 0, width, height);
    pen.globalCompositeOperation = 'destination-in';
    pen.drawImage(image, 0, 0, width, height);
  }
  return canvas;
}
