// Shows a page: the bar on top, the tabs, the dock under the thumb, and what lies over them.

import { animate, byId, classes, fill, setAttribute, setText, setVariables } from '../dom.js';
import { showExplanation } from '../input.js';
import { art } from '../panel/glyphs.js';
import { showGroups } from '../panel/groups.js';
import { play } from '../sound.js';
import { showMoment, showQuestion, showSheet } from './overlays.js';
import { showTabs } from './tabs.js';

/** The share of the screen's height below which a board is given more room, on a phone held upright and on its side. */
const BOARD_SHARE = { upright: 0.44, sideways: 0.66 };
/** How far a TV enlarges a tab that has no board, and shrinks what would not fit. */
const [LARGEST_ZOOM, SMALLEST_ZOOM] = [1.4, 0.6];

/** @type {[Page, Chat | null, Board | null] | undefined} */
let shown;
/** @type {WeakMap<Element, Element>} The choice that each scrolling part last brought into sight. */
const offered = new WeakMap();
let isTidyScheduled = false;
/** What the ribbons were last chosen afresh for. */
let ribbonsFor = '';

/** @type {(page: Page, chat: Chat | null, board: Board | null, isFresh: boolean) => void} `isFresh` marks a new connection. */
export function showScreen(page, chat, board, isFresh) {
  const before = shown?.[0];
  const isBoardAlone = page === before && chat === shown?.[1];
  shown = [page, chat, board];
  if (isBoardAlone) return showTabs(page, chat, board, redraw);
  redraw();
  if (before && !isFresh && page.calls > before.calls) call();
  if (before && !isFresh && page.won && !before.won) play('good');
  // Only the owner's page copies, and 127.0.0.1 has a clipboard. If the browser refuses it, the text is on screen.
  if (before && !isFresh && page.copied && page.copied[1] !== before.copied?.[1]) navigator.clipboard?.writeText(page.copied[0]).catch(() => {});
  // A screen that is one tab with a field asks for that first, as for a name.
  if (page.front.number !== before?.front.number && page.tabs.length === 1 && !chat) document.querySelector('input')?.focus();
}

function redraw() {
  if (!shown) return;
  const [page, chat, board] = shown;
  setAttribute(document.documentElement, 'lang', page.language);
  document.documentElement.classList.toggle('tv', page.tv);
  if (document.title !== page.title) document.title = page.title;
  byId('app').hidden = false;
  showBar(page.bar);
  showGroups(byId('notices'), [page.notices]);
  showTabs(page, chat, board, redraw);
  showGroups(byId('dock'), page.dock.filter((group) => !isInSight(group)));
  showSheet(page, redraw);
  showMoment(page);
  showQuestion(page);
  showExplanation();
  showTip(page.tip);
  if (!isTidyScheduled) requestAnimationFrame(tidy);
  isTidyScheduled = true;
}

/** @type {(bar: Bar) => void} */
function showBar({ icon, colour, round, sentence, status, urgent, hint, tools }) {
  const [bar, emblem] = [byId('bar'), byId('emblem')];
  setAttribute(bar, 'class', classes('', { urgent, hint }));
  setVariables(emblem, { colour });
  if (emblem.dataset.shows !== icon) fill(emblem, art(icon, '#f1e6cf'));
  emblem.dataset.shows = icon;
  setText(byId('sentence'), sentence);
  setText(byId('round'), round);
  setText(byId('status'), status);
  showGroups(byId('tools'), [tools]);
}

/** @type {(key: string) => string} */
function withKey(key) {
  return `[data-key="${CSS.escape(key)}"]`;
}

/** @type {(key: string | null | undefined) => boolean} Whether a side tab that is in sight holds that element. */
function isAtTheSide(key) {
  return Boolean(key && byId('side').querySelector(`.tab:not([hidden]) ${withKey(key)}`));
}

/** @type {(group: Group) => boolean} The dock repeats what glows in the hand, which is needless beside the hand itself. */
function isInSight({ children }) {
  return children.every((child) => 'hotspot' in child && isAtTheSide(child.hotspot?.key));
}

/** @type {(tip: Page['tip']) => void} A tip takes no room from a tab that it is not about. */
function showTip(tip) {
  showGroups(byId('tip'), [!byId('main').hidden || isAtTheSide(tip?.key) ? tip?.content : null]);
  for (const node of document.querySelectorAll('[data-tipped]')) node.removeAttribute('data-tipped');
  for (const node of tip?.key ? document.querySelectorAll(withKey(tip.key)) : []) node.setAttribute('data-tipped', '');
}

/** Asks for the player's attention. */
function call() {
  // A browser refuses to buzz until the page has been touched, and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 60, 90]);
  play('call');
  animate(byId('bar'), { backgroundColor: ['#d9a441', '#3d3130'] }, 900);
}

/** Does what needs the layout, once for each frame. */
function tidy() {
  isTidyScheduled = false;
  if (!shown?.[0].tv) makeRoomForBoard();
  for (const table of document.querySelectorAll('html:not(.tv) .content .table > .items')) stackIfWide(table);
  const parts = document.querySelectorAll('#main .content, #sheet-content, #dock, #moment-content');
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (parts)) {
    if (shown?.[0].tv) zoomToFit(part);
    else offerChoice(part);
  }
}

/** Turns the status, and then the dock's cards, into ribbons while the board has too little of the screen, or the dock is clipped. */
function makeRoomForBoard() {
  const status = document.querySelector('#main:not([hidden]) .with-board > .content');
  // Trying without them lays the page out again, so a ribbon stays until the decision is made.
  const situation = `${shown?.[0].epoch} ${Boolean(shown?.[0].tip)} ${Boolean(shown?.[0].notices)} ${Boolean(status)}`;
  if (situation !== ribbonsFor) for (const part of [status, byId('dock')]) part?.classList.remove('ribbon');
  ribbonsFor = situation;
  const isClipped = [...byId('dock').children].some((part) => part.scrollHeight > part.clientHeight + 1);
  if (isClipped) byId('dock').classList.add('ribbon');
  if (!status) return;
  // The explanation is left out of the sum, or a tap would move the board under the finger.
  const isCramped = () => byId('board').offsetHeight + byId('explanation').offsetHeight < BOARD_SHARE.upright * innerHeight;
  const isSideways = byId('foot').offsetLeft > byId('main').offsetLeft;
  const isTooTall = isSideways ? byId('board').offsetHeight < BOARD_SHARE.sideways * innerHeight : isCramped();
  if (isTooTall || status.scrollHeight > status.clientHeight + 1) status.classList.add('ribbon');
  if (!isSideways && isCramped()) byId('dock').classList.add('ribbon');
}

/** @type {(table: Element) => void} Puts each row's name above its cells, if the table would scroll sideways. */
function stackIfWide(table) {
  const { scrollTop } = table;
  table.removeAttribute('data-stacked');
  table.toggleAttribute('data-stacked', table.scrollWidth > table.clientWidth + 1);
  table.scrollTop = scrollTop;
}

/** @type {(part: HTMLElement) => void} Scrolls to the hint's choice, or the first that glows, whenever that is a new one. */
function offerChoice(part) {
  const choice = part.querySelector('.hinted') ?? part.querySelector('.lit:not(.selected)');
  if (!choice || offered.get(part) === choice || !part.offsetParent) return;
  offered.set(part, choice);
  choice.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** @type {(part: HTMLElement) => void} Nobody can scroll a TV. */
function zoomToFit(part) {
  const overflows = () => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
  let zoom = part.matches('.tab:not(.with-board) > .content') ? LARGEST_ZOOM : 1;
  do setVariables(part, { zoom });
  while (overflows() && (zoom -= 0.05) > SMALLEST_ZOOM);
}

function refit() {
  ribbonsFor = '';
  redraw();
}

addEventListener('resize', refit);
document.fonts.addEventListener('loadingdone', refit);
