// The tabs and their strip. A phone shows one tab, a large screen the main one beside one other, and a TV all.

import { artAddress } from '../art.js';
import { boardNode, showBoard } from '../board/board.js';
import { arrange, byId, classes, fill, make, setAttribute } from '../dom.js';
import { icon } from '../panel/glyphs.js';
import { keyOf, showGroups } from '../panel/groups.js';

const [BOARD, CHAT] = ['board', 'chat'];
/** `style/sizes.css` has the same query. */
const wide = matchMedia('(min-width: 900px) and (min-height: 560px) and (min-aspect-ratio: 1/1)');

/** @typedef {{section: HTMLElement, content: HTMLElement, foot: HTMLElement, button: HTMLElement}} TabView */

/** @type {Map<string, TabView>} */
const views = new Map();
let chosen = '';
let frontNumber = NaN;
/** The count of chat lines that has been seen. */
let read = NaN;
/** What the strip's labels were last fitted for. */
let fittedFor = '';

/** @type {(key: string, redraw: () => void) => TabView} */
function viewOf(key, redraw) {
  let view = views.get(key);
  if (!view) {
    const [content, foot, button] = [make('div', 'content stack'), make('div', 'foot stack'), make('button', '')];
    const section = make('section', 'tab', content, foot);
    section.role = 'tabpanel';
    section.dataset.tab = key;
    button.role = 'tab';
    button.addEventListener('click', () => {
      chosen = key;
      redraw();
    });
    views.set(key, (view = { section, content, foot, button }));
  }
  return view;
}

/**
 * @param {Page} page
 * @param {Chat | null} chat
 * @param {Board | null} board
 * @param {() => void} redraw shows the same documents again
 * @returns {void}
 */
export function showTabs(page, chat, board, redraw) {
  const tabs = [...page.tabs];
  if (chat) tabs.push({ key: CHAT, name: chat.name, icon: chat.icon, groups: [chat.lines], board: false, backdrop: null, lit: false });
  const main = tabs.find((tab) => tab.key === BOARD) ?? tabs.at(0);
  const others = tabs.filter((tab) => tab !== main);
  const isSplit = (page.tv || wide.matches) && others.length > 0;
  const choices = isSplit ? others : tabs;
  const has = (/** @type {string} */ key) => choices.some((tab) => tab.key === key);
  // A turn that begins does not pull the field from under somebody who is typing.
  const isWriting = document.activeElement instanceof HTMLInputElement && document.activeElement.value !== '' && chosen === CHAT;
  if (page.front.number !== frontNumber && has(page.front.tab) && !isWriting) chosen = page.front.tab;
  frontNumber = page.front.number;
  if (!has(chosen)) chosen = choices[0]?.key ?? '';
  if (!chat || chosen === CHAT || Number.isNaN(read) || chat.count < read) read = chat?.count ?? NaN;

  const isShown = (/** @type {Tab} */ tab) => page.tv || tab.key === chosen || (isSplit && tab === main);
  const view = (/** @type {Tab} */ tab) => viewOf(tab.key, redraw);
  const app = byId('app');
  app.className = classes('', { split: isSplit, chatting: !isSplit && chosen === CHAT });
  arrange(byId('main'), [...(main ? [view(main).section] : []), byId('sheet')]);
  arrange(byId('side'), others.map((tab) => view(tab).section));
  byId('main').hidden = !main || !isShown(main);
  byId('side').hidden = !others.some(isShown);
  for (const tab of tabs) {
    const { section, content, foot } = view(tab);
    const wasHidden = section.hidden;
    section.hidden = !isShown(tab);
    setAttribute(section, 'aria-label', tab.name);
    if (section.hidden) continue;
    section.style.backgroundImage = tab.backdrop ? `url(${artAddress(tab.backdrop)})` : '';
    section.classList.toggle('with-board', tab.board && board !== null);
    arrange(section, tab.board && board ? [content, boardNode] : [content, foot]);
    if (tab.board && board) showBoard(board, page);
    const follows = tab.key === CHAT && (wasHidden || content.scrollHeight - content.scrollTop - content.clientHeight < 40);
    showGroups(content, tab.groups);
    showGroups(foot, tab.key === CHAT ? [chat?.field] : []);
    if (follows) content.scrollTop = content.scrollHeight;
  }

  const strip = byId('strip');
  strip.hidden = page.tv || choices.length < 2;
  for (const tab of choices) showButton(view(tab).button, tab, tab.key === CHAT && chat && chat.count > read ? page.words.unread : '');
  // A tip about something on another tab outlines that tab's button.
  const tipped = page.tip?.key && choices.find((tab) => !isShown(tab) && holds(tab.groups, page.tip?.key));
  for (const tab of choices) view(tab).button.classList.toggle('tipped', tab === tipped);
  arrange(strip, choices.map((tab) => view(tab).button));
  fitLabels(strip, `${choices.map((tab) => tab.name)} ${chosen}`);
}

/** @type {(items: Item[], key: string | null | undefined) => boolean} */
function holds(items, key) {
  return items.some((item) => keyOf(item) === key || ('children' in item && holds(item.children, key)));
}

/** @type {(button: HTMLElement, tab: Tab, unread: string) => void} */
function showButton(button, tab, unread) {
  setAttribute(button, 'class', classes('tab-button', { marked: tab.lit, unread }));
  setAttribute(button, 'aria-selected', tab.key === chosen);
  setAttribute(button, 'aria-label', tab.name);
  setAttribute(button, 'aria-description', unread || undefined);
  if (button.dataset.shows === tab.icon + tab.name) return;
  button.dataset.shows = tab.icon + tab.name;
  fill(button, icon(tab.icon), make('span', 'label', tab.name));
}

/** @type {(strip: HTMLElement, state: string) => void} Names every tab if there is room, or the chosen one, or none. */
function fitLabels(strip, state) {
  if (state === fittedFor) return;
  fittedFor = state;
  for (const labels of ['all', 'chosen', 'none']) {
    strip.dataset.labels = labels;
    if (strip.scrollWidth <= strip.clientWidth) break;
  }
}

// To read the width or the fonts' state would lay out a half-updated page at every tap. These run before the redraw.
addEventListener('resize', () => (fittedFor = ''));
document.fonts.addEventListener('loadingdone', () => (fittedFor = ''));
