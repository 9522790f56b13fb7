// Arithmetic on rectangles.

/** @type {(areas: Area[]) => Area} The smallest area that holds them all. There must be at least one. */
export function union(areas) {
  const left = Math.min(...areas.map(([x]) => x));
  const top = Math.min(...areas.map(([, y]) => y));
  const right = Math.max(...areas.map(([x, , width]) => x + width));
  const bottom = Math.max(...areas.map(([, y, , height]) => y + height));
  return [left, top, right - left, bottom - top];
}

/** @type {(one: Area, other: Area) => Area} Its width or height is zero if they do not overlap. */
export function intersection([x, y, width, height], [otherX, otherY, otherWidth, otherHeight]) {
  const [left, top] = [Math.max(x, otherX), Math.max(y, otherY)];
  const [right, bottom] = [Math.min(x + width, otherX + otherWidth), Math.min(y + height, otherY + otherHeight)];
  return [left, top, Math.max(0, right - left), Math.max(0, bottom - top)];
}

/** @type {(one: Area, other: Area) => boolean} */
export function overlaps(one, other) {
  return one[0] < other[0] + other[2] && other[0] < one[0] + one[2] && one[1] < other[1] + other[3] && other[1] < one[1] + one[3];
}

/** @type {(outer: Area, inner: Area) => boolean} It forgives rounding. */
export function contains(outer, inner) {
  const [, , width, height] = intersection(outer, inner);
  return width > inner[2] - 0.5 && height > inner[3] - 0.5;
}

/** @type {(area: Area, margin: number) => Area} */
export function grown([x, y, width, height], margin) {
  return [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
}

/** @type {(one: Area, other: Area) => number} How far they are apart, across or down. It is negative if they overlap. */
export function gap(one, other) {
  const along = (/** @type {number} */ axis) => Math.max(one[axis] - other[axis] - other[axis + 2], other[axis] - one[axis] - one[axis + 2]);
  return Math.max(along(0), along(1));
}

/** @type {(area: Area) => Point} */
export function centre([x, y, width, height]) {
  return [x + width / 2, y + height / 2];
}
