// Pans and zooms a camera by dragging, pinching and the wheel.

/** A finger that moves less than this is tapping, in CSS pixels. */
const SLOP = 8;
/** The wheel has stopped when it has been still for this long, in milliseconds. */
const WHEEL_PAUSE = 150;

/**
 * @param {HTMLElement} frame
 * @param {import('./camera.js').Camera} camera
 * @param {(ended: boolean) => void} onMove
 * @returns {void}
 */
export function steer(frame, camera, onMove) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let isDragging = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let wheelStop;

  /** @type {(event: MouseEvent) => Point} */
  const place = (event) => {
    const { left, top } = frame.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** @type {() => {middle: Point, spread: number}} */
  const grip = () => {
    const [one, other = one] = fingers.values();
    const spread = Math.hypot(one[0] - other[0], one[1] - other[1]);
    return { middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], spread };
  };

  frame.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) {
      fingers.clear();
      isDragging = false;
    }
    if (event.button === 0) fingers.set(event.pointerId, place(event));
  });
  addEventListener('pointermove', (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = place(event);
    isDragging ||= fingers.size > 1 || Math.hypot(to[0] - from[0], to[1] - from[1]) > SLOP;
    if (!isDragging) return;
    const before = grip();
    fingers.set(event.pointerId, to);
    const { middle, spread } = grip();
    camera.hold(camera.toBoard(before.middle), middle, camera.scale * (before.spread > 0 ? spread / before.spread : 1));
    onMove(false);
  });
  const lift = (/** @type {PointerEvent} */ event) => {
    if (fingers.delete(event.pointerId) && fingers.size === 0 && isDragging) onMove(true);
  };
  addEventListener('pointerup', lift);
  addEventListener('pointercancel', lift);

  // A drag with a mouse ends in a click, which must choose nothing.
  frame.addEventListener('click', (event) => isDragging && event.detail > 0 && event.stopPropagation(), { capture: true });

  const turn = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const at = place(event);
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    // A pinch on a touchpad arrives as small turns with Ctrl held.
    camera.hold(camera.toBoard(at), at, camera.scale * Math.exp(-pixels / (event.ctrlKey ? 100 : 400)));
    onMove(false);
    clearTimeout(wheelStop);
    wheelStop = setTimeout(() => onMove(true), WHEEL_PAUSE);
  };
  frame.addEventListener('wheel', turn, { passive: false });
}
