// Keeps the page connected to the lender, and keeps the token that opens its seat.

import { Connection, Refusal } from './link/connection.js';

/** The pauses before each new attempt, in milliseconds. The last one repeats. */
const PAUSES = [0, 250, 500, 1000, 2000];
const PAUSE_AFTER_REFUSAL = 5000;
/** A new connection that takes less than this goes unnoticed. */
const GRACE = 700;
/** What the page's address is for. */
export const ROLE = /** @type {const} */ (['tv', 'owner']).find((role) => location.pathname === `/${role}`) ?? 'seat';

/**
 * @typedef {'connecting' | 'open' | 'lost' | 'refused' | 'moved' | 'full' | 'quit'} State
 * @typedef {import('./link/connection.js').Invitation} Invitation
 * @typedef {object} Page
 * @property {() => unknown[]} greeting the inputs that go first on every connection
 * @property {(state: State) => void} onState
 * @property {(parts: any[], fresh: boolean) => void} onMessage `fresh` marks a connection's first message
 */

/**
 * Connects to the lender that the page's address names, and connects again whenever that fails.
 * @param {Page} page
 * @returns {{send: (input: unknown) => void, reconnect: () => void}}
 */
export function connect(page) {
  const invitation = readInvitation();
  // A second code from the same lender changes only the part after `#`, which loads nothing.
  addEventListener('hashchange', () => location.reload());
  if (!invitation) {
    queueMicrotask(() => page.onState('refused'));
    return { send() {}, reconnect() {} };
  }
  const link = new Link(page, invitation);
  // A locked phone or another Wi-Fi can leave a request hanging, so these start afresh.
  document.addEventListener('visibilitychange', () => link.wake());
  addEventListener('online', () => link.wake());
  queueMicrotask(() => link.start());
  return { send: (input) => link.send(input), reconnect: () => link.start() };
}

/** @returns {Invitation | undefined} */
function readInvitation() {
  const text = location.hash.slice(1);
  if (!/^[\w-]{64}$/.test(text)) return undefined;
  const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
  return { role: ROLE, key: bytes.slice(0, 32), secret: bytes.slice(32) };
}

class Link {
  #page;
  #invitation;
  #token;
  /** @type {State | undefined} */
  #state;
  /** @type {Connection | undefined} */
  #connection;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #grace;

  /**
   * @param {Page} page
   * @param {Invitation} invitation
   */
  constructor(page, invitation) {
    this.#page = page;
    this.#invitation = invitation;
    this.#token = new StoredToken(invitation);
  }

  /** @type {(input: unknown) => void} */
  send(input) {
    this.#connection?.send(input);
  }

  /** Connects again, unless the tab is hidden: it would take the seat from the tab that is in use. */
  wake() {
    if (!document.hidden && this.#state !== 'quit') this.start();
  }

  async start() {
    this.#stop();
    if (this.#state === 'open') this.#grace ??= setTimeout(() => this.#show('lost'), GRACE);
    else if (!this.#state || this.#state === 'moved') this.#show('connecting');
    const connection = (this.#connection = new Connection());
    const greeting = () => ({ token: this.#token.read(), inputs: this.#page.greeting() });
    let fresh = true;
    try {
      await connection.run(this.#invitation, greeting, ({ token, end }, parts) => {
        if (token) this.#token.write(token);
        if (end) return this.#end(end);
        this.#show('open');
        // A lender that fails right after each greeting is not asked again at once.
        if (!fresh) this.#failures = 0;
        if (parts.length > 0) queueMicrotask(this.#page.onMessage.bind(null, parts, fresh));
        fresh = false;
      });
    } catch (error) {
      if (connection !== this.#connection) return;
      if (error instanceof Refusal) return this.#end('refused');
      this.#stop();
      if (this.#failures > 0) this.#show('lost');
      this.#retry = setTimeout(() => this.wake(), PAUSES[Math.min(this.#failures++, PAUSES.length - 1)]);
    }
  }

  /** @type {(state: 'refused' | 'moved' | 'full' | 'quit') => void} */
  #end(state) {
    this.#stop();
    this.#show(state);
    if (state !== 'moved') this.#retry = setTimeout(() => this.wake(), PAUSE_AFTER_REFUSAL);
  }

  #stop() {
    clearTimeout(this.#retry);
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** @type {(state: State) => void} */
  #show(state) {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    if (state !== this.#state) this.#page.onState((this.#state = state));
  }
}

/** A token that tabs share. It is stored with its lender's key, so that no other lender is shown it. */
class StoredToken {
  #name;
  #prefix;
  /** A browser may refuse storage. The token then lasts until the page is loaded again. */
  #own = '';

  /** @param {Invitation} invitation */
  constructor({ role, key }) {
    this.#name = `waxseal-${role}-token`;
    this.#prefix = `${btoa(String.fromCharCode(...key))} `;
  }

  /** @returns {string | undefined} */
  read() {
    try {
      const stored = localStorage.getItem(this.#name);
      if (stored?.startsWith(this.#prefix)) this.#own = stored.slice(this.#prefix.length);
    } catch {}
    return this.#own || undefined;
  }

  /** @type {(token: string) => void} */
  write(token) {
    this.#own = token;
    try {
      localStorage.setItem(this.#name, this.#prefix + token);
    } catch {}
  }
}
