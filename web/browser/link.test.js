// Runs the page's link against the lender's `snow`, with no browser, on a network that loses, alters and reorders replies.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { patched } from '../page/patch.js';
import { Computer } from './computer.js';
import { until } from './wait.js';

const lender = new Computer().start('host --game judgement --seats 2 --phones 2 --player none --web-listen 127.0.0.1:0'.split(' '));
const link = new URL((await lender.event('phones')).join);
const realFetch = fetch;
const storage = new Map();
const document = Object.assign(new EventTarget(), { hidden: false });

/** @type {(reply: Uint8Array<ArrayBuffer>) => Promise<Uint8Array<ArrayBuffer>>} What befalls the next reply to an input. */
let fault = async (reply) => reply;
const noFault = fault;

Object.assign(globalThis, {
  document,
  location: link,
  addEventListener() {},
  localStorage: { getItem: storage.get.bind(storage), setItem: storage.set.bind(storage) },
  /** @type {(path: string, options: RequestInit & {body: Uint8Array}) => Promise<Response>} */
  async fetch(path, options) {
    const response = await realFetch(link.origin + path, { ...options, headers: { origin: link.origin } });
    if (path !== '/link' || options.body[19] % 2 === 1 || !response.ok) return response;
    const befall = fault;
    fault = noFault;
    return new Response(await befall(new Uint8Array(await response.arrayBuffer())));
  },
});

// The page reads its address as it loads.
const { connect } = await import('../page/link.js');

/** A tab, which counts its connections. */
function openTab() {
  const tab = { state: '', connections: 0, documents: /** @type {any} */ ({}) };
  const { send, reconnect } = connect({
    greeting: () => [{ type: 'languages', tags: ['en'] }],
    onState: (state) => (tab.state = state),
    onMessage(parts, fresh) {
      if (fresh) Object.assign(tab, { documents: {}, connections: tab.connections + 1 });
      for (const part of parts) if (!part.art) tab.documents = patched(tab.documents, part);
    },
  });
  /** @type {(name: string, text: string) => Promise<void>} Types in a document's field. */
  async function enter(name, text) {
    /** @type {(value: any) => any} */
    const field = (value) => (value?.type === 'field' ? value : typeof value === 'object' && Object.values(value ?? {}).map(field).find(Boolean));
    const { key } = await until('a field', () => field(tab.documents[name]));
    send({ type: 'typed', key, text, entered: true });
  }
  /** @type {(text: string) => Promise<unknown>} */
  const reads = (text) => until(text, () => JSON.stringify(tab.documents.chat?.lines)?.includes(text));
  return Object.assign(tab, { send, reconnect, enter, reads });
}

const tab = openTab();
after(() => {
  // A hidden tab does not try again.
  document.hidden = true;
  return lender.close();
});

test('the page and the lender agree on keys, and inputs of any size are split or dropped', async () => {
  await tab.enter('page', 'Ann');
  await until('the lobby', () => tab.documents.chat);
  for (const size of [...Array(100).fill(200), 20_000, 9000, 9000]) tab.send({ junk: 'я'.repeat(size / 2) });
  await tab.enter('chat', 'Hello');
  await tab.reads('Hello');
  assert.deepEqual([tab.state, tab.connections], ['open', 1]);
});

test('a reply that is overtaken is still applied in its turn', async () => {
  fault = (reply) => sleep(1000, reply);
  await tab.enter('chat', 'Overtaken');
  await tab.reads('Overtaken');
  assert.equal(tab.connections, 1);
});

/** @type {Record<string, typeof fault>} */
const FAULTS = {
  lost: () => Promise.reject(new TypeError('no network')),
  altered: async (reply) => reply.map((byte, at) => (at === 100 ? byte ^ 1 : byte)),
  shortened: async (reply) => reply.slice(0, 4),
};
for (const [name, befall] of Object.entries(FAULTS)) {
  test(`after a reply is ${name}, the page shakes hands again and its input counts once`, async () => {
    const before = tab.connections;
    fault = befall;
    await tab.enter('chat', `It was ${name}`);
    await until('a new connection', () => tab.connections > before);
    await tab.reads(`It was ${name}`);
    assert.equal(JSON.stringify(tab.documents.chat.lines).split(`It was ${name}`).length, 2);
    assert.equal(lender.all('lobby').at(-1)?.free, 1);
  });
}

test('a second tab takes the seat, until the first asks for it', async () => {
  const second = openTab();
  await second.reads('Hello');
  await until('the first tab to hear', () => tab.state === 'moved');
  tab.reconnect();
  await until('the seat to move back', () => tab.state === 'open' && second.state === 'moved');
});

test('a link with another secret, or one that is cut short, is refused', async () => {
  for (const hash of [link.hash.slice(0, -8) + 'A'.repeat(8), link.hash.slice(0, -1)]) {
    link.hash = hash;
    const stranger = openTab();
    await until('a refusal', () => stranger.state === 'refused');
  }
});
