// Pictures of art for the canvas. SVG is slow to draw, so each is drawn once for a size and a tint.

import { artAddress } from '../art.js';

/** The most pixels in one picture, and in all that are kept. */
const LARGEST = 5e6;
const BUDGET = 2.4e7;
/** A picture is drawn again when it is wanted this many times smaller, since shrinking it further looks grainy. */
const MOST_SHRINKING = 2.5;
/** A picture of this many pixels is drawn again only once the camera has come to rest, after so many milliseconds. */
const [HEAVY, SHARPENING_DELAY] = [2e5, 400];

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();
/** @type {Set<string>} */
const loading = new Set();
/** @type {Map<string, HTMLCanvasElement[]>} By art and tint, with the one that was used last at the end. */
const rasters = new Map();
let pixels = 0;
/** @type {Map<string, () => void>} What draws each better picture that is wanted. */
const wanted = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let sharpening;

/** Fires `load` when art that was missing can be drawn, and `sharpen` when there are better pictures. */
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
 * A picture of the art for that size. Heavy art that has a picture already makes do with it, until a better is drawn.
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
  const serves = (/** @type {number} */ have, /** @type {number} */ want) => have >= want * 0.9 && have <= want * MOST_SHRINKING;
  const known = sizes.find((canvas) => serves(canvas.width, across) && serves(canvas.height, down));
  if (known) return known;
  if (sizes.length === 0 || across * down < HEAVY) return keep(key, draw(image, tint, across, down));

  wanted.set(key, () => keep(key, draw(image, tint, across, down)));
  clearTimeout(sharpening);
  sharpening = setTimeout(sharpen, SHARPENING_DELAY);
  return sizes.at(-1);
}

function sharpen() {
  for (const make of wanted.values()) make();
  wanted.clear();
  artLoads.dispatchEvent(new Event('sharpen'));
}

/** @type {(key: string, canvas: HTMLCanvasElement) => HTMLCanvasElement} Drops the oldest pictures to make room. */
function keep(key, canvas) {
  pixels += canvas.width * canvas.height;
  for (const [oldest, canvases] of rasters) {
    if (pixels <= BUDGET) break;
    for (const old of canvases) pixels -= old.width * old.height;
    rasters.delete(oldest);
  }
  rasters.set(key, [...(rasters.get(key) ?? []), canvas]);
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
