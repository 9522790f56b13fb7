// Clicks a button as soon as the finger leaves it. A browser's own click comes a frame later, and is then dropped.

/** A touch that lasts longer or moves further is left to the browser, in milliseconds and CSS pixels. */
const TAP = { time: 400, distance: 8 };
/** So is one that begins this soon after anything has scrolled, since it may only be meant to stop that. */
const SCROLL_TIME = 200;

/** @type {PointerEvent | undefined} The start of a touch that can still be a tap. */
let down;
let scrolled = -Infinity;
let hasClicked = false;

/** @type {(event: Event) => Element | null} */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest('button, #moment') : null);

/** @type {(event: PointerEvent) => void} */
function begin(event) {
  down = event.pointerType === 'touch' && event.isPrimary && event.timeStamp - scrolled > SCROLL_TIME ? event : undefined;
  hasClicked = false;
}

/** @type {(event: PointerEvent) => void} */
function follow(event) {
  if (down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > TAP.distance) down = undefined;
}

/** @type {(event: PointerEvent) => void} */
function end(event) {
  follow(event);
  const button = down && event.timeStamp - down.timeStamp < TAP.time && buttonOf(down);
  down = undefined;
  if (!button || button !== buttonOf(event)) return;
  hasClicked = true;
  button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX: event.clientX, clientY: event.clientY }));
}

/** @type {(event: MouseEvent) => void} A click that a key or a screen reader made has no count, and always goes through. */
function dropLateClick(event) {
  if (!hasClicked || !event.isTrusted || event.detail === 0) return;
  hasClicked = false;
  event.stopImmediatePropagation();
}

/** @returns {void} */
export function clickEarly() {
  addEventListener('scroll', (event) => (scrolled = event.timeStamp), { capture: true });
  addEventListener('pointerdown', begin, { capture: true });
  addEventListener('pointermove', follow, { capture: true });
  addEventListener('pointercancel', () => (down = undefined), { capture: true });
  addEventListener('pointerup', end);
  addEventListener('click', dropLateClick, { capture: true });
}
