// Which part of the board is in sight, and where it should go by itself.

import { centre, contains, grown, union } from './areas.js';

/** The most CSS pixels to a point, unless the whole board fits at more. */
const CLOSEST = 3;
/** A board at rest is cropped only if that enlarges it by this much. */
const WORTH_CROPPING = 1.3;
/** A view that is closer than the one at rest by less than this is kept, since each move draws the board anew. */
const WORTH_ZOOMING = 1.15;
/** How far a board that does not fit can be pulled from the frame's edge, to clear the zoom button. */
const SLACK = 52;

export class Camera {
  /** CSS pixels to a point. */
  scale = 1;
  /** @type {Point} Where the board's corner lies in the frame. */
  offset = [0, 0];
  /** @type {Point} The frame's size. */
  frame = [0, 0];
  /** @type {Point} The board's size. */
  board = [1, 1];

  /** @returns {number} the scale at which the whole board fits */
  get widest() {
    return Math.min(this.frame[0] / this.board[0], this.frame[1] / this.board[1]);
  }

  /** @returns {boolean} */
  get isWhole() {
    return this.scale < this.widest * 1.02;
  }

  /** @returns {Area} what is in sight, in points */
  get sight() {
    return [...this.toBoard([0, 0]), this.frame[0] / this.scale, this.frame[1] / this.scale];
  }

  /** @type {(at: Point) => Point} */
  toBoard([x, y]) {
    return [(x - this.offset[0]) / this.scale, (y - this.offset[1]) / this.scale];
  }

  /** @type {(point: Point, at: Point, scale: number, slack?: number) => void} Puts a point of the board at a place in the frame. */
  hold(point, at, scale, slack = SLACK) {
    this.scale = Math.max(this.widest, Math.min(scale, CLOSEST));
    const place = (/** @type {number} */ axis) => {
      const spare = this.frame[axis] - this.board[axis] * this.scale;
      if (spare > -1) return spare / 2;
      return Math.max(spare - slack, Math.min(slack, at[axis] - point[axis] * this.scale));
    };
    this.offset = [place(0), place(1)];
  }

  /** @type {(point: Point, scale: number) => void} */
  centreOn(point, scale) {
    this.hold(point, [this.frame[0] / 2, this.frame[1] / 2], scale, 0);
  }

  /** @type {(slack?: number) => void} Keeps the view within its limits after the frame or the board has changed size. */
  settle(slack) {
    this.hold(this.toBoard([0, 0]), [0, 0], this.scale, slack);
  }

  /** @type {(area: Area) => void} Pans as little as it can to show the area. */
  reveal(area) {
    const [sight, wanted] = [this.sight, grown(area, SLACK / this.scale)];
    if (contains(sight, area)) return;
    const corner = (/** @type {number} */ axis) => {
      if (wanted[axis + 2] > sight[axis + 2]) return centre(area)[axis] - sight[axis + 2] / 2;
      return Math.min(wanted[axis], Math.max(sight[axis], wanted[axis] + wanted[axis + 2] - sight[axis + 2]));
    };
    this.hold([corner(0), corner(1)], [0, 0], this.scale, 0);
  }

  /**
   * Shows where the player can act, so that each target is at least `finger` CSS pixels wide. If the targets do not all
   * fit, it keeps `anchor` in sight. It leaves a view alone that serves already.
   * @type {(targets: Area[], anchor: Area | null, finger: number) => void}
   */
  aim(targets, anchor, finger) {
    const smallest = Math.min(...targets.map(([, , width, height]) => Math.min(width, height)));
    const scale = Math.max(this.widest, Math.min(CLOSEST, (finger + 0.5) / smallest));
    const all = union(targets);
    const fits = all[2] * scale <= this.frame[0] && all[3] * scale <= this.frame[1];
    const isClose = this.scale >= scale - 1e-6;
    const seesOne = () => targets.some((target) => contains(this.sight, target));
    if (isClose && (fits ? contains(this.sight, all) : seesOne() && (!anchor || contains(this.sight, anchor)))) return;

    this.centreOn(centre(all), scale);
    if (!fits && anchor) this.reveal(anchor);
    if (seesOne()) return;
    const middle = centre(this.sight);
    const distance = (/** @type {Area} */ area) => Math.hypot(centre(area)[0] - middle[0], centre(area)[1] - middle[1]);
    this.reveal(targets.reduce((nearest, target) => (distance(target) < distance(nearest) ? target : nearest)));
  }

  /** @type {(focus: Area | null) => void} Fills the frame round `focus`, or shows the whole board if there is none. */
  rest(focus) {
    const filling = Math.max(this.frame[0] / this.board[0], this.frame[1] / this.board[1]);
    const scale = Math.min(1, filling);
    if (!focus || scale <= this.widest * WORTH_CROPPING) this.centreOn([0, 0], this.widest);
    else if (this.scale < scale || this.scale > scale * WORTH_ZOOMING) this.centreOn(centre(focus), scale);
    else if (!contains(this.sight, grown(focus, SLACK / this.scale))) this.centreOn(centre(focus), this.scale);
  }
}
