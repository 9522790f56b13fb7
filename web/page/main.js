// The page's entry: keeps the lender's documents up to date, and shows them.

import { addArt, fetchIcons } from './art.js';
import { lessMotion } from './dom.js';
import { clickEarly } from './early-click.js';
import { listen, resendFields, setEpoch } from './input.js';
import { connect } from './link.js';
import { patched } from './patch.js';
import { showConnection } from './screen/connection.js';
import { showScreen } from './screen/screen.js';
import { mute } from './sound.js';

const CHOSEN_LANGUAGE = 'waxseal-language';
const MUTED = 'waxseal-muted';

/** @type {Documents} */
let documents = { page: null, chat: null, board: null };
let hasIcons = false;
let isFresh = false;
let isOpen = false;

/** @type {(key: string) => string | null} */
function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string) => void} */
function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The lender remembers the choice for this evening.
  }
}

/** @returns {string[]} the languages to ask for, best first */
function languages() {
  const chosen = recall(CHOSEN_LANGUAGE);
  return chosen ? [chosen, ...navigator.languages] : [...navigator.languages];
}

function show() {
  const { page, chat, board } = documents;
  if (!page || !hasIcons) return;
  setEpoch(page.epoch);
  showScreen(page, chat, board, isFresh);
  if (isFresh) resendFields();
  isFresh = false;
}

/** @type {(messages: Record<string, any>[], fresh: boolean) => void} */
function receive(messages, fresh) {
  const before = documents.page;
  if (fresh) documents = { page: null, chat: null, board: null };
  for (const { art, ...patches } of messages) {
    if (art) addArt(art);
    documents = patched(documents, patches);
  }
  const { page } = documents;
  if (page?.language_chosen && !(before?.language_chosen && before.language === page.language)) {
    remember(CHOSEN_LANGUAGE, page.language);
  }
  if (page && before && page.muted !== before.muted) remember(MUTED, String(page.muted));
  mute(page?.muted ?? false);
  isFresh ||= fresh;
  show();
}

const link = connect({
  greeting: () => [
    { type: 'languages', tags: languages() },
    ...(lessMotion.matches ? [{ type: 'less-motion' }] : []),
    ...(recall(MUTED) === 'true' ? [{ type: 'muted' }] : []),
  ],
  onState(state) {
    isOpen = state === 'open';
    showConnection(state, documents.page ? [documents.page.language] : languages(), link.reconnect);
  },
  onMessage: receive,
});

clickEarly();
listen((input) => {
  link.send(input);
  return isOpen;
});

fetchIcons().then(() => {
  hasIcons = true;
  show();
});
