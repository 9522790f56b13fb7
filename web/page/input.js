// Sends taps and typing to the lender, and explains what was tapped.

import { byId, fill, make } from './dom.js';

/** A second tap this soon and this near belongs to the first, in milliseconds and CSS pixels. */
const DOUBLE_TAP = { time: 450, distance: 40 };
const ANSWER_TIME = 300;

/**
 * @typedef {object} Control
 * @property {string} key
 * @property {string} [label]
 * @property {string} [explanation]
 * @property {string} [objection]
 * @property {boolean} [legal]
 * @property {boolean} [commits] whether it may do what cannot be taken back
 */

/** @type {WeakMap<Element, Control>} */
const controls = new WeakMap();
/** @type {Map<HTMLInputElement, string>} The fields that are being typed in, with their keys. */
const typing = new Map();
/** @type {(input: object) => boolean} It returns whether the lender can be reached. */
let send = () => false;
let epoch = 0;
/** @type {number | undefined} The epoch that was on screen when the finger came down. */
let touchedEpoch;
let lastTap = { time: -Infinity, x: 0, y: 0, epoch };
/** @type {Element | undefined} */
let explained;

/** @type {(node: Element, control: Control) => void} Makes a tap on `node` press the control. */
export function bind(node, control) {
  controls.set(node, control);
}

/** @type {(sender: typeof send) => void} */
export function listen(sender) {
  send = sender;
  addEventListener('pointerdown', () => (touchedEpoch = epoch), { capture: true });
  addEventListener('click', tap);
}

/** @type {(current: number) => void} */
export function setEpoch(current) {
  if (current !== epoch) explained = undefined;
  epoch = current;
}

/** @type {(at: Point) => void} Reports a tap on bare board. */
export function point(at) {
  send({ type: 'point', at });
}

/** @type {(event: MouseEvent) => void} */
function tap(event) {
  let node = event.target instanceof Element ? event.target : null;
  while (node && !controls.has(node)) node = node.parentElement;
  const control = node && controls.get(node);
  // A click that a key or a screen reader made has no count.
  const isFinger = event.detail > 0;
  const seen = isFinger ? (touchedEpoch ?? epoch) : epoch;
  if (control && isFinger) {
    const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
    const isDouble = event.timeStamp - lastTap.time < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance;
    if (isDouble && (control.commits || seen !== lastTap.epoch)) return;
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, epoch: seen };
  }
  if (control && send({ type: 'press', key: control.key, epoch: seen })) typing.clear();
  explained = node ?? undefined;
  // The lender's answer may say the same or move on, so a choice is explained when that has had time to come.
  if (control?.legal || control?.commits) setTimeout(showExplanation, ANSWER_TIME);
  else showExplanation();
}

/** Says what the thing that was tapped last is, and why it cannot be chosen. */
export function showExplanation() {
  const line = byId('explanation');
  const control = explained?.isConnected ? controls.get(explained) : undefined;
  const { label = '', explanation = '', objection = '', legal = false } = control ?? {};
  const reason = legal ? '' : objection;
  const letters = (/** @type {string | null | undefined} */ text) => text?.replace(/[^\p{L}\d]/gu, '') ?? '';
  // The dock's cards hide their text, and its lines do not.
  const sayers = [...byId('dock').querySelectorAll('.line'), explained?.closest('#dock') ? null : explained];
  const isNews = explanation && !sayers.some((node) => letters(node?.textContent).includes(letters(explanation)));
  line.hidden = !isNews && !reason;
  if (line.hidden) delete line.dataset.said;
  if (line.hidden || line.dataset.said === label + explanation + reason) return;
  line.dataset.said = label + explanation + reason;
  const title = label && label !== explanation && make('b', '', label, ' ');
  fill(line, title, explanation, reason && make('em', '', ' ', reason));
  // The line takes its room from the tab, which may push what it explains out of sight.
  if (!explained?.closest('#board')) requestAnimationFrame(() => explained?.scrollIntoView({ block: 'nearest' }));
}

/** @type {(node: HTMLInputElement, key: string) => void} Reports what is typed in a field. */
export function bindField(node, key) {
  node.oninput = () => {
    typing.set(node, key);
    send({ type: 'typed', key, text: node.value, entered: false });
  };
  node.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    if (send({ type: 'typed', key, text: node.value, entered: true })) typing.delete(node);
  };
}

/** @type {(node: HTMLInputElement, key: string) => boolean} The lender's copy of a field lags until Enter or a press. */
export function isTyping(node, key) {
  return typing.get(node) === key;
}

/** Sends again what may have been typed while there was no connection. */
export function resendFields() {
  for (const [node, key] of typing) {
    if (node.isConnected && node.dataset.key === key) send({ type: 'typed', key, text: node.value, entered: false });
    else typing.delete(node);
  }
}
