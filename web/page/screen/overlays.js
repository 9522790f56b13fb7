// What lies over the tabs: a sheet, a big moment, and a question.

import { animate, byId, fill, make, setAttribute, setText } from '../dom.js';
import { bind } from '../input.js';
import { icon } from '../panel/glyphs.js';
import { showGroups } from '../panel/groups.js';
import { play } from '../sound.js';

/** @type {string | undefined} The key of the sheet that was put aside. */
let folded;
/** @type {Element | null} What had the focus before the question. */
let asker = null;

/** @type {(node: HTMLElement, key: string | undefined) => boolean} Shows `node` if there is a key. Returns whether that is new. */
function present(node, key) {
  const isNew = key !== undefined && key !== node.dataset.shows;
  node.hidden = key === undefined;
  setAttribute(node, 'data-shows', key);
  return isNew;
}

/** @type {(page: Page, redraw: () => void) => void} */
export function showSheet({ sheet, words }, redraw) {
  const [node, content, fold] = ['sheet', 'sheet-content', 'fold'].map(byId);
  if (sheet?.key !== folded) folded = undefined;
  showGroups(content, [sheet]);
  if (present(node, sheet?.key)) {
    content.scrollTop = 0;
    animate(node, { opacity: [0, 1] }, 200);
  }
  node.classList.toggle('folded', folded !== undefined);
  const label = folded ? words.unfold : words.fold;
  if (fold.ariaLabel !== label) fill(fold, icon(folded ? 'undo' : 'eye'), make('span', '', label));
  fold.ariaLabel = label;
  fold.onclick = () => {
    folded = folded ? undefined : sheet?.key;
    redraw();
  };
}

/** @type {(page: Page) => void} */
export function showMoment({ moment }) {
  const [node, content] = ['moment', 'moment-content'].map(byId);
  showGroups(content, [moment?.content]);
  if (!present(node, moment?.content.key) || !moment) return;
  node.className = moment.mood;
  bind(node, { key: moment.content.key });
  animate(node, { opacity: [0, 1] }, 200);
  const shakes = ['scale(1.3)', 'translateX(-4%) rotate(-2deg)', 'translateX(3%) rotate(1deg)', 'translateX(-1%)', 'none'];
  const rises = ['translateY(25%) scale(.6)', 'scale(1.05)', 'none'];
  animate(content, { transform: moment.mood === 'bad' ? shakes : rises }, 480);
  if (moment.sound) play(moment.sound);
}

/** @type {(page: Page) => void} */
export function showQuestion({ question, words }) {
  const [node, dialog, close, content, buttons] = ['question', 'dialog', 'close', 'question-content', 'question-buttons'].map(byId);
  const wasOpen = !node.hidden;
  const isNew = present(node, question?.title);
  showGroups(content, [question?.content]);
  showGroups(buttons, [question?.buttons]);
  if (question) {
    setText(byId('question-title'), question.title);
    if (close.ariaLabel !== words.close) fill(close, icon('close'));
    close.ariaLabel = words.close;
    bind(close, { key: question.close });
  }
  if (wasOpen !== Boolean(question)) {
    if (question) asker = document.activeElement;
    byId('app').inert = Boolean(question);
    (question ? buttons : byId('dock')).before(byId('explanation'));
    if (!question && asker instanceof HTMLElement) asker.focus({ preventScroll: true });
  }
  if (isNew) {
    content.scrollTop = 0;
    (content.querySelector('input') ?? dialog).focus();
    animate(dialog, { opacity: [0, 1] }, 200);
  }
}

byId('question').addEventListener('click', (event) => event.target === event.currentTarget && byId('close').click());
addEventListener('keydown', (event) => {
  const cover = ['question', 'moment'].map(byId).find((node) => !node.hidden);
  if (event.key === 'Escape' && cover) (cover.id === 'question' ? byId('close') : cover).click();
});
