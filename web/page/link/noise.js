// The initiator of Noise_NKpsk0_25519_ChaChaPoly_SHA256, from revision 34 of the Noise specification.
//
//   <- s
//   ...
//   -> psk, e, es
//   <- e, ee

import { decrypt, encrypt } from './chachapoly.js';
import { hmac, sha256 } from './sha256.js';
import { BASE, x25519 } from './x25519.js';

const PROTOCOL = new TextEncoder().encode('Noise_NKpsk0_25519_ChaChaPoly_SHA256');
const PROLOGUE = new TextEncoder().encode('waxseal phones 1');
const NOTHING = new Uint8Array();

/** One direction of a connection. Each message's number is its nonce, so a sender uses a number once. */
export class Cipher {
  #key;

  /** @param {Uint8Array} key */
  constructor(key) {
    this.#key = key;
  }

  /** @type {(number: number, plaintext: Uint8Array, associated?: Uint8Array) => Uint8Array} */
  encrypt(number, plaintext, associated = NOTHING) {
    return encrypt(this.#key, nonce(number), associated, plaintext);
  }

  /** @type {(number: number, sealed: Uint8Array, associated?: Uint8Array) => Uint8Array} */
  decrypt(number, sealed, associated = NOTHING) {
    return decrypt(this.#key, nonce(number), associated, sealed);
  }
}

/** @type {(number: number) => Uint8Array} */
function nonce(number) {
  const bytes = new Uint8Array(12);
  new DataView(bytes.buffer).setBigUint64(4, BigInt(number), true);
  return bytes;
}

/** @type {(chainingKey: Uint8Array, input: Uint8Array) => Uint8Array[]} */
function hkdf(chainingKey, input) {
  const key = hmac(chainingKey, input);
  const first = hmac(key, Uint8Array.of(1));
  const second = hmac(key, first, Uint8Array.of(2));
  return [first, second, hmac(key, second, Uint8Array.of(3))];
}

export class Handshake {
  #ephemeral = crypto.getRandomValues(new Uint8Array(32));
  #chainingKey = sha256(PROTOCOL);
  #hash = this.#chainingKey;

  /**
   * Makes the first message.
   * @param {Uint8Array} lenderKey
   * @param {Uint8Array} psk
   */
  constructor(lenderKey, psk) {
    this.#mixHash(PROLOGUE);
    this.#mixHash(lenderKey);
    const [chainingKey, hashed] = hkdf(this.#chainingKey, psk);
    this.#chainingKey = chainingKey;
    this.#mixHash(hashed);
    const ownKey = x25519(this.#ephemeral, BASE);
    this.#mixHash(ownKey);
    this.#mixKey(ownKey);
    const sealed = this.#mixKey(x25519(this.#ephemeral, lenderKey)).encrypt(0, NOTHING, this.#hash);
    this.#mixHash(sealed);
    /** @readonly */
    this.message = Uint8Array.of(...ownKey, ...sealed);
  }

  /**
   * Reads the lender's answer, and throws if somebody else made it.
   * @param {Uint8Array} answer
   * @returns {{payload: Uint8Array, send: Cipher, receive: Cipher}}
   */
  finish(answer) {
    const theirKey = answer.subarray(0, 32);
    this.#mixHash(theirKey);
    this.#mixKey(theirKey);
    const payload = this.#mixKey(x25519(this.#ephemeral, theirKey)).decrypt(0, answer.subarray(32), this.#hash);
    const [send, receive] = hkdf(this.#chainingKey, NOTHING);
    return { payload, send: new Cipher(send), receive: new Cipher(receive) };
  }

  /** @type {(data: Uint8Array) => void} */
  #mixHash(data) {
    this.#hash = sha256(this.#hash, data);
  }

  /** @type {(input: Uint8Array) => Cipher} */
  #mixKey(input) {
    const [chainingKey, key] = hkdf(this.#chainingKey, input);
    this.#chainingKey = chainingKey;
    return new Cipher(key);
  }
}
