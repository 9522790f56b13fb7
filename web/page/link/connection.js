// One connection to the lender: a handshake, and then two lanes of numbered POSTs.
// Inputs take the even numbers, and polls the odd ones. Each lane has one request in flight.

import { openReply, sealRequest } from './envelope.js';
import { Handshake } from './noise.js';
import { sha256 } from './sha256.js';
import { readAll } from './streams.js';

/** How long an answer may take, in milliseconds. */
const PATIENCE = 8000;
/** The lender answers a poll within 25 s, even if it has nothing to say. */
const POLL_PATIENCE = 25000 + PATIENCE;
/** These keep a request within the lender's limits. */
const MOST_INPUTS = 64;
const MOST_BYTES = 15000;

/**
 * @typedef {{role: 'seat' | 'tv' | 'owner', key: Uint8Array, secret: Uint8Array}} Invitation
 * @typedef {{token?: string, end?: 'refused' | 'moved' | 'full' | 'quit'}} Header
 * @typedef {(header: Header, parts: any[]) => void} Receiver
 */

/** The lender does not know the link. Anybody on the network can forge this answer. */
export class Refusal extends Error {}

export class Connection {
  #abort = new AbortController();
  /** @type {ReturnType<Handshake['finish']> | undefined} */
  #keys;
  /** @type {Receiver} */
  #receive = () => {};
  /** @type {unknown[]} */
  #inputs = [];
  #wakeSender = () => {};
  /** @type {Map<number, any[]>} Replies that overtook one in the other lane. */
  #early = new Map();
  #due = 0;

  /**
   * Runs until a request fails or the connection is closed, and then throws.
   * @param {Invitation} invitation
   * @param {() => {token?: string, inputs: unknown[]}} greeting
   * @param {Receiver} receive gets each reply, in the lender's order
   * @returns {Promise<void>}
   */
  async run({ role, key, secret }, greeting, receive) {
    this.#receive = receive;
    try {
      const handshake = new Handshake(key, sha256(secret));
      const answer = await this.#post(`/hello/${role}`, handshake.message, PATIENCE);
      this.#keys = handshake.finish(new Uint8Array(answer));
      await this.#exchange(0, greeting(), PATIENCE);
      await Promise.all([this.#poll(), this.#sendInputs()]);
    } finally {
      this.close();
    }
  }

  /** @type {(input: unknown) => void} An input is dropped until the lender has answered the greeting. */
  send(input) {
    if (this.#due > 0) {
      this.#inputs.push(input);
      this.#wakeSender();
    }
  }

  close() {
    this.#abort.abort();
  }

  async #poll() {
    for (let number = 1; ; number += 2) await this.#exchange(number, {}, POLL_PATIENCE);
  }

  async #sendInputs() {
    for (let number = 2; ; number += 2) {
      if (this.#inputs.length === 0) await new Promise((resolve) => (this.#wakeSender = () => resolve(null)));
      await this.#exchange(number, { inputs: this.#takeInputs() }, PATIENCE);
    }
  }

  /** @returns {unknown[]} as many as fit one request. One that fits none is dropped. */
  #takeInputs() {
    const taken = [];
    for (let room = MOST_BYTES; this.#inputs.length > 0 && taken.length < MOST_INPUTS; this.#inputs.shift()) {
      const size = new TextEncoder().encode(JSON.stringify(this.#inputs[0])).length + 1;
      if (size > MOST_BYTES) continue;
      if (size > room) break;
      room -= size;
      taken.push(this.#inputs[0]);
    }
    return taken;
  }

  /** @type {(number: number, request: object, patience: number) => Promise<void>} */
  async #exchange(number, request, patience) {
    if (!this.#keys) throw new Error('the handshake has not ended');
    const { payload: id, send, receive } = this.#keys;
    const reply = await openReply(receive, await this.#post('/link', sealRequest(send, id, number, request), patience));
    this.#abort.signal.throwIfAborted();
    if (reply.number < this.#due || this.#early.has(reply.number)) throw new Error('the reply came twice');
    this.#early.set(reply.number, reply.parts);
    for (let parts; (parts = this.#early.get(this.#due)); ) {
      this.#early.delete(this.#due++);
      this.#receive(parts[0], parts.slice(1));
    }
  }

  /** @type {(path: string, body: Uint8Array<ArrayBuffer>, patience: number) => Promise<ArrayBuffer>} */
  async #post(path, body, patience) {
    const timer = setTimeout(() => this.close(), patience);
    try {
      const response = await fetch(path, { method: 'POST', body, signal: this.#abort.signal });
      if (response.status === 401) throw new Refusal();
      if (!response.ok || !response.body) throw new Error(`the lender answered ${response.status}`);
      return (await readAll(response.body)).buffer;
    } finally {
      clearTimeout(timer);
    }
  }
}
