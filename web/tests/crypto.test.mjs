// Checks the page's cryptography against Node's own, on random and edge inputs: `node --test web/tests`.

import assert from 'node:assert/strict';
import * as reference from 'node:crypto';
import { test } from 'node:test';
import { decrypt, encrypt, poly1305 } from '../page/link/chachapoly.js';
import { hmac, sha256 } from '../page/link/sha256.js';
import { BASE, x25519 } from '../page/link/x25519.js';

const P = 2n ** 255n - 19n;
const stream = reference.createCipheriv('aes-128-ctr', 'a seed for tests', Buffer.alloc(16));

/** @type {(length: number) => Uint8Array} Seeded bytes, which do not start where their buffer does. */
const random = (length) => new Uint8Array(stream.update(Buffer.alloc(length + 3))).subarray(3);
/** @type {(length: number) => Uint8Array[]} */
const samples = (length) => [random(length), new Uint8Array(length), new Uint8Array(length).fill(255)];
/** @type {(bytes: Uint8Array) => string} */
const hex = (bytes) => Buffer.from(bytes).toString('hex');
/** @type {(number: bigint, length?: number) => Uint8Array} */
const littleEndian = (number, length = 32) => Buffer.from(number.toString(16).padStart(2 * length, '0'), 'hex').reverse();
/** Every length round the first blocks, and the longest that Noise allows. */
const LENGTHS = [...Array(200).keys(), 1023, 1024, 1025, 65519];

test('SHA-256 and HMAC agree with Node', () => {
  for (const message of LENGTHS.flatMap(samples)) {
    const pieces = [message.subarray(0, 7), message.subarray(7)];
    const key = random(message.length % 131);
    assert.equal(hex(sha256(...pieces)), reference.createHash('sha256').update(message).digest('hex'));
    assert.equal(hex(hmac(key, ...pieces)), reference.createHmac('sha256', key).update(message).digest('hex'));
  }
});

test('ChaCha20-Poly1305 agrees with Node', () => {
  for (const length of LENGTHS) {
    for (const [kind, plaintext] of samples(length).entries()) {
      const [key, nonce, associated] = [32, 12, length % 35].map((size) => samples(size)[kind]);
      const cipher = reference.createCipheriv('chacha20-poly1305', key, nonce, { authTagLength: 16 });
      cipher.setAAD(associated, { plaintextLength: length });
      const sealed = Buffer.concat([cipher.update(plaintext), cipher.final(), cipher.getAuthTag()]);
      assert.equal(hex(encrypt(key, nonce, associated, plaintext)), hex(sealed));
      assert.equal(hex(decrypt(key, nonce, associated, sealed)), hex(plaintext));
    }
  }
});

test('a message is refused if any bit is changed, or it is cut short', () => {
  const [key, nonce, associated] = [32, 12, 5].map(random);
  const sealed = encrypt(key, nonce, associated, random(20));
  for (const bytes of [key, nonce, associated, sealed]) {
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      bytes[bit >> 3] ^= 1 << (bit & 7);
      assert.throws(() => decrypt(key, nonce, associated, sealed), /altered/);
      bytes[bit >> 3] ^= 1 << (bit & 7);
    }
  }
  for (let length = 0; length < sealed.length; length++) {
    assert.throws(() => decrypt(key, nonce, associated, sealed.subarray(0, length)), /altered|no tag/);
  }
});

test('Poly1305 reduces at the edges of its prime and of its tag', () => {
  const full = 2n ** 128n - 1n;
  /** @type {(r: bigint, s: bigint, block: bigint) => string} */
  const tag = (r, s, block) => hex(poly1305(littleEndian(r | (s << 128n)), littleEndian(block, 16)));
  // 2 × (2^129 − 1) is 3 above the prime, and 2 × (2^129 − 3) is 1 below it.
  assert.equal(tag(2n, 0n, full), hex(littleEndian(3n, 16)));
  assert.equal(tag(2n, 0n, full - 2n), hex(littleEndian(full - 5n, 16)));
  assert.equal(tag(2n, full, 2n), hex(littleEndian(3n, 16)));
});

/** @type {(scalar: Uint8Array, point: Uint8Array) => Uint8Array} */
function nodeX25519(scalar, point) {
  /** @type {(prefix: string, bytes: Uint8Array) => Buffer} */
  const der = (prefix, bytes) => Buffer.from(prefix + hex(bytes), 'hex');
  return reference.diffieHellman({
    privateKey: reference.createPrivateKey({ key: der('302e020100300506032b656e04220420', scalar), format: 'der', type: 'pkcs8' }),
    publicKey: reference.createPublicKey({ key: der('302a300506032b656e032100', point), format: 'der', type: 'spki' }),
  });
}

test('X25519 agrees with Node, also on the twist and past the prime', () => {
  const edges = [2n, 3n, P - 2n, P + 2n, P + 9n, 2n ** 255n - 1n, 2n ** 255n + 9n, 2n ** 256n - 1n];
  const points = [BASE, ...edges.map((u) => littleEndian(u)), ...Array.from({ length: 40 }, () => random(32))];
  for (const point of points) {
    for (const scalar of samples(32)) assert.equal(hex(x25519(scalar, point)), hex(nodeX25519(scalar, point)));
  }
});

test('X25519 refuses the points of small order, as Node does', () => {
  const orderEight = [
    0x00b8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0n,
    0x57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5fn,
  ];
  for (const u of [0n, 1n, P - 1n, P, P + 1n, 2n ** 255n, ...orderEight]) {
    assert.throws(() => nodeX25519(random(32), littleEndian(u)));
    assert.throws(() => x25519(random(32), littleEndian(u)), /small order/);
  }
});
