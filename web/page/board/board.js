// The board: two canvases, with a real button over each hotspot.
//
// One canvas holds what is in sight, pixel for pixel. The other holds the whole board coarsely, and shows at the edges
// while the camera moves. So memory does not grow with the zoom, and moving draws nothing.

import { arrange, byId, classes, fill, make, setAttribute } from '../dom.js';
import { point } from '../input.js';
import { icon } from '../panel/glyphs.js';
import { lights, wire } from '../panel/pieces.js';
import { gap, grown, intersection } from './areas.js';
import { Camera } from './camera.js';
import { steer } from './gestures.js';
import { Layer } from './layer.js';
import { artLoads, loadArt } from './rasters.js';

/** The least size of a target, in CSS pixels. */
const TARGET = matchMedia('(pointer: fine)').matches ? 24 : 44;
/** A target that is smaller than this, in points, and does not glow, waits for the player to zoom to it. */
const TINY = 22;
/** A target is not widened beyond this, in points. */
const WIDE_ENOUGH = 48;
/** How far below the frame the sharp canvas reaches, in CSS pixels, so that a dock which shrinks draws nothing. */
const OVERSCAN = 140;
/** How far outside its area a board may paint, in points. */
const MARGIN = 3;

const parts = /** @type {HTMLTemplateElement} */ (byId('board-parts')).content;
const [frame, world, spots, pointer, zoom] = ['board', 'world', 'spots', 'pointer', 'zoom'].map(
  (id) => /** @type {HTMLElement} */ (parts.getElementById(id)),
);
const [coarse, sharp] = [new Layer(), new Layer()];
const camera = new Camera();

/** @type {Board | undefined} */
let board;
/** @type {Page | undefined} */
let page;
/** @type {Map<string, {node: HTMLElement, spot: Spot, area: Area}>} */
let buttons = new Map();
/** @type {Spot | undefined} What was tapped last in this decision. */
let tapped;
/** What the camera was last aimed at. */
let aimedAt = '';
/** Whether the player has moved the camera since, and whether they chose to see the whole board. */
let [isSteered, likesWhole] = [false, false];
let [isMoving, hasMoved, isScheduled] = [false, false, false];

export const boardNode = frame;

/** @type {(shown: Board, around: Page) => void} */
export function showBoard(shown, around) {
  const before = board;
  if (around.epoch !== page?.epoch) tapped = undefined;
  [board, page] = [shown, around];
  if (shown.hotspots !== before?.hotspots) showSpots(shown.hotspots);
  pointer.hidden = !around.tip?.area;
  if (around.tip?.area) position(pointer, around.tip.area);
  if (String(shown.area) !== String(before?.area)) {
    camera.board = [shown.area[2], shown.area[3]];
    aimedAt = '';
    forget();
  }
  const legal = shown.hotspots.filter((spot) => spot.legal);
  const target = legal.length > 0 ? legal.map((spot) => spot.key + (spot.hinted ? '!' : '')).join() : `at ${shown.focus}`;
  if (target !== aimedAt) {
    isSteered = false;
    aim(aimedAt !== '');
    aimedAt = target;
  }
  showZoom();
  schedule();
}

/** @type {(hotspots: Spot[]) => void} */
function showSpots(hotspots) {
  const old = buttons;
  const legal = hotspots.filter((spot) => spot.legal);
  buttons = new Map();
  for (const spot of hotspots) {
    const known = old.get(spot.key);
    const node = known?.node ?? make('button', '');
    const area = spot.legal ? widened(spot, legal) : spot.area;
    buttons.set(spot.key, { node, spot, area });
    if (known?.area !== area && String(known?.area) !== String(area)) position(node, area);
    if (known?.spot === spot) continue;
    node.className = classes('spot', lights(spot));
    node.tabIndex = spot.legal ? 0 : -1;
    wire(node, spot);
  }
  arrange(spots, [...buttons.values()].map(({ node }) => node));
}

/** @type {(spot: Spot, legal: Spot[]) => Area} A small target takes half of the free room round it, so the camera need not come so close. */
function widened(spot, legal) {
  const lack = WIDE_ENOUGH - Math.min(spot.area[2], spot.area[3]);
  const room = legal.reduce((least, other) => (other === spot ? least : Math.min(least, gap(spot.area, other.area))), lack);
  return room > 0 ? grown(spot.area, room / 2) : spot.area;
}

/** @type {(node: HTMLElement, area: Area) => void} */
function position(node, area) {
  const [left, top, width, height] = area.map((length) => `${length}px`);
  Object.assign(node.style, { left, top, width, height });
}

/** @type {(glides: boolean) => void} Moves the camera to where the player can act, or else to rest. */
function aim(glides) {
  if (!board || camera.widest <= 0 || isMoving) return;
  const legal = board.hotspots.filter((spot) => spot.legal);
  const hinted = legal.find((spot) => spot.hinted)?.area;
  camera.settle(0);
  if (page?.tv) camera.rest(null);
  else if (legal.length === 0) camera.rest(likesWhole ? null : board.focus);
  else {
    const anchor = hinted ?? tapped?.area ?? legal.findLast((spot) => spot.selected)?.area ?? board.focus;
    const main = legal.filter(({ unlit, hinted, area }) => !unlit || hinted || Math.min(area[2], area[3]) >= TINY);
    camera.aim((main.length > 0 ? main : legal).map((spot) => buttons.get(spot.key)?.area ?? spot.area), anchor, TARGET);
  }
  move(glides);
}

/** @type {(glides: boolean) => void} Shows what the camera sees. */
function move(glides) {
  const [x, y] = camera.offset.map((at) => Math.round(at * devicePixelRatio) / devicePixelRatio);
  const transform = `translate(${x}px, ${y}px) scale(${camera.scale})`;
  if (world.dataset.transform !== transform) {
    world.classList.toggle('gliding', glides);
    world.style.transform = world.dataset.transform = transform;
    hasMoved ||= glides || isMoving;
  }
  showZoom();
  schedule();
}

function showZoom() {
  const [name, words] = camera.isWhole ? ['plus', page?.words.zoom_in] : ['minus', page?.words.zoom_out];
  if (!words || zoom.ariaLabel === words) return;
  setAttribute(zoom, 'aria-label', words);
  fill(zoom, icon(name));
}

function forget() {
  coarse.forget();
  sharp.forget();
  schedule();
}

function schedule() {
  if (!isScheduled) requestAnimationFrame(drawSoon);
  isScheduled = true;
}

/** Draws a small change in this frame. A large one follows the frame, so that it does not hold up the panels. */
function drawSoon() {
  const sight = board && intersection(camera.sight, grown(board.area, MARGIN));
  if (isMoving || (board && sight && sharp.isNearly(board.shapes, sight, camera.scale * devicePixelRatio))) draw();
  else setTimeout(draw);
}

function draw() {
  isScheduled = false;
  if (!board || camera.widest <= 0 || !loadArt(board.shapes)) return;
  const whole = grown(board.area, MARGIN);
  const needsCoarse = hasMoved;
  hasMoved = false;
  if (needsCoarse) coarse.draw(board.shapes, whole, whole, Math.min(devicePixelRatio, 1200 / whole[2]));
  // Once the coarse canvas is out of date, it must not show beside the sharp one.
  if (needsCoarse || !isMoving) coarse.canvas.hidden = !needsCoarse && world.getAnimations().length === 0;
  if (isMoving) return;
  const [x, y, width, height] = camera.sight;
  const ample = intersection([x, y, width, height + OVERSCAN / camera.scale], whole);
  sharp.draw(board.shapes, intersection(camera.sight, whole), ample, camera.scale * devicePixelRatio);
}

world.prepend(coarse.canvas, sharp.canvas);
artLoads.addEventListener('load', schedule);
artLoads.addEventListener('sharpen', () => {
  sharp.forget();
  schedule();
});
document.fonts.addEventListener('loadingdone', forget);
// A browser that is short of memory may blank a canvas.
for (const { canvas } of [coarse, sharp]) canvas.addEventListener('contextrestored', forget);

new ResizeObserver(([{ contentRect }]) => {
  // A hidden tab keeps its view.
  if (contentRect.width === 0 || contentRect.height === 0) return;
  const hasTurned = contentRect.width !== camera.frame[0];
  camera.frame = [contentRect.width, contentRect.height];
  if (hasTurned) {
    camera.rest(null);
    isSteered = false;
  }
  if (!isSteered) return aim(!hasTurned && world.getAnimations().length > 0);
  camera.settle();
  move(false);
}).observe(frame);

steer(frame, camera, (ended) => {
  [isMoving, isSteered, likesWhole] = [!ended, true, camera.isWhole];
  move(false);
});

zoom.addEventListener('click', () => {
  likesWhole = !camera.isWhole;
  isSteered = true;
  if (likesWhole) camera.rest(null);
  else aim(true);
  if (!likesWhole && camera.scale < Math.max(1, camera.widest * 1.2)) {
    const [x, y, width, height] = board?.focus ?? camera.sight;
    camera.centreOn([x + width / 2, y + height / 2], Math.max(1.2, camera.widest * 1.8));
  }
  move(true);
});

frame.addEventListener('click', (event) => {
  if (event.target instanceof HTMLButtonElement) {
    tapped = buttons.get(event.target.dataset.key ?? '')?.spot;
    return;
  }
  const { left, top } = frame.getBoundingClientRect();
  point(camera.toBoard([event.clientX - left, event.clientY - top]));
});

// The keyboard and screen readers reach hotspots that are out of sight.
frame.addEventListener('focusin', ({ target }) => {
  const spot = target instanceof HTMLElement && target.matches(':focus-visible') && buttons.get(target.dataset.key ?? '')?.spot;
  if (!spot) return;
  isSteered = true;
  camera.reveal(spot.area);
  move(false);
});
