// Functions that run inside the page. Each is sent there alone, so none may use another.

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {string} id what finds it again
 * @property {string} place the id of the part of the page that it is in
 * @property {boolean} hinted
 * @property {boolean} selected
 * @property {boolean} lit
 * @property {boolean} main
 */

/**
 * @typedef {object} Sight
 * @property {string} link the connection's state
 * @property {string} sentence
 * @property {boolean} urgent
 * @property {boolean} hint
 * @property {string} cover `question`, `moment`, `sheet` or nothing
 * @property {Control[]} controls the labelled things that can be tapped, and the tabs
 */

/** @returns {Sight} */
export function look() {
  const shown = (/** @type {Element | null} */ node) => Boolean(node && !node.closest('[hidden], [inert], .folded > #sheet-content'));
  const controls = [...document.querySelectorAll('button:not([aria-disabled=true]), input')].filter(shown).map((node) => {
    const owner = node.matches('.cover') ? node.parentElement : node;
    const label = node.ariaLabel ?? node.textContent;
    return {
      label,
      id: node.dataset.key ?? label,
      place: node.parentElement.closest('#dock, #sheet, #strip, #bar, #notices, #tip, #board, #question, #main, #side, #link')?.id ?? '',
      hinted: node.ariaCurrent === 'step',
      selected: node.ariaPressed === 'true' || node.ariaSelected === 'true',
      lit: owner.matches('.lit, .action, .marked'),
      main: node.matches('.main'),
    };
  });
  return {
    link: document.body.dataset.link ?? '',
    sentence: document.getElementById('sentence')?.textContent ?? '',
    urgent: document.querySelector('#bar.urgent') !== null,
    hint: document.querySelector('#bar.hint') !== null,
    cover: ['question', 'moment', 'sheet'].find((id) => shown(document.getElementById(id))) ?? '',
    controls,
  };
}

/**
 * Brings a control into sight, and finds a point at which a finger would hit it. The page may change before the tap
 * arrives. So the next click is held back unless it is still on that control, and `landed` says whether it was.
 * @param {{id: string, place: string}} control
 * @returns {Promise<{x: number, y: number} | null>}
 */
export async function reach({ id, place }) {
  const nodes = [...document.querySelectorAll(`#${place} :is(button, input)`)];
  const isWanted = (/** @type {HTMLElement} */ node) => (node.dataset.key ?? node.ariaLabel ?? node.textContent) === id && !node.closest('[hidden]');
  const node = place === 'moment' ? document.getElementById('moment') : nodes.find(isWanted);
  if (!node) return null;
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const hit = () => {
    const { left, top, width, height } = node.getBoundingClientRect();
    const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
    const points = shares.flatMap((down) => shares.map((across) => [Math.round(left + width * across), Math.round(top + height * down)]));
    return points.find(([x, y]) => node.contains(document.elementFromPoint(x, y)));
  };
  await frame();
  await Promise.allSettled(document.getElementById('world')?.getAnimations().map((glide) => glide.finished) ?? []);
  if (!hit()) {
    // The board pans to what has the keyboard's focus.
    if (node.matches('.spot')) node.focus({ focusVisible: true });
    else node.scrollIntoView({ block: 'center', inline: 'center' });
    await frame();
  }
  const [x, y] = hit() ?? [];
  window.aim?.end.abort();
  if (x === undefined) return null;
  const end = new AbortController();
  const click = new Promise((resolve) => {
    const judge = (/** @type {MouseEvent} */ event) => {
      if (!node.contains(event.target)) event.stopImmediatePropagation();
      resolve(node.contains(event.target));
    };
    addEventListener('click', judge, { capture: true, once: true, signal: end.signal });
  });
  window.aim = { click, end };
  return { x, y };
}

/**
 * Whether the tap after `reach` has hit its control. A tap that stops a scroll makes no click at all.
 * @param {number} patience in milliseconds
 * @returns {Promise<boolean>}
 */
export function landed(patience) {
  const { click, end } = window.aim;
  return Promise.race([click, new Promise((resolve) => setTimeout(resolve, patience, false))]).finally(() => end.abort());
}

/** @returns {number} how many of the page's inputs the lender has yet to answer. It counts from its first call. */
export function unanswered() {
  if (window.inputs) return window.inputs.size;
  const [send, inputs] = [fetch, (window.inputs = new Set())];
  window.fetch = (path, options) => {
    const response = send(path, options);
    // An input's number is even, and ends at the 20th byte.
    if (path === '/link' && options.body[19] % 2 === 0) {
      inputs.add(response);
      response.finally(() => inputs.delete(response)).catch(() => {});
    }
    return response;
  };
  return 0;
}

/**
 * Lists what is wrong with the layout: overflow, text that is cut off or small, and small targets.
 * @returns {string[]}
 */
export function inspect() {
  const faults = new Set();
  const isTv = document.documentElement.classList.contains('tv');
  const name = (/** @type {Element} */ node) => `“${(node.ariaLabel || node.textContent || node.className).trim().slice(0, 40)}”`;
  const shown = (/** @type {Element} */ node) => node.getClientRects().length > 0 && !node.closest('[inert]');

  for (const part of [...document.querySelectorAll('#app, #bar, #strip, #foot, .stack')].filter(shown)) {
    const where = part.id || part.parentElement.dataset.tab;
    if (part.scrollWidth > part.clientWidth + 1) faults.add(`too wide: ${where}`);
    const mayScroll = isTv ? part.closest('#side') : getComputedStyle(part).overflowY === 'auto';
    if (!mayScroll && part.scrollHeight > part.clientHeight + 2) faults.add(`too tall: ${where}`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const [text, owner] = [texts.currentNode, texts.currentNode.parentElement];
    if (!text.data.trim() || !shown(owner)) continue;
    const size = parseFloat(getComputedStyle(owner).fontSize) * (owner.currentCSSZoom ?? 1);
    if (size < (isTv ? 18 : 14) - 0.05) faults.add(`text of ${size.toFixed(0)} px: ${name(owner)}`);
    const box = owner.closest('button, .chip, .line, .band, #bar, #explanation')?.getBoundingClientRect();
    range.selectNodeContents(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const spills = box && (left < box.left - 4 || right > box.right + 4 || top < box.top - size / 2 || bottom > box.bottom + size / 2);
    if (spills && !owner.matches('.corner, .tile, .die')) faults.add(`cut off: ${name(owner)}`);
    for (const word of text.data.matchAll(/\p{L}{4,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.add(`broken word: “${word[0]}”`);
    }
  }

  for (const node of isTv ? [] : [...document.querySelectorAll('button, input')].filter(shown)) {
    // What only explains itself may be as small as WCAG's minimum. The board zooms only to what can be chosen.
    const isChoice = node.ariaDisabled !== 'true' || node.matches('.button');
    if (!isChoice && node.matches('.spot')) continue;
    const { width, height } = node.getBoundingClientRect();
    if (Math.min(width, height) < (isChoice ? 44 : 24) - 0.6) faults.add(`target of ${width.toFixed(0)}×${height.toFixed(0)} px: ${name(node)}`);
    if (!node.ariaLabel && !node.textContent) faults.add(`no label: ${node.className}`);
  }
  return [...faults];
}
